"""Writes the static site."""

import base64
import hashlib
import json
import re
from pathlib import Path

from ..analysis import tables
from ..referee.errors import MugginsError
from ..ui.first_paint import first_view
from ..ui.nodes import to_html
from . import BuildError, licences, runtime
from .runtime import SOURCES

Site = dict[str, bytes]

# What the runtime asks for with fetch(). The boot script gets these at once, and shows progress.
_FETCHED = (".wasm", ".zip", ".json", ".toml", ".py")
_NOT_CACHED = ("licences.txt", "static/icon-512.png")


def build_site(folder: Path) -> None:
    """Write the site into a new or empty folder, or over an earlier build."""
    try:
        if folder.exists() and not folder.is_dir():
            raise MugginsError(f"{folder} is a file. Name a folder.")
        ours = (folder / "sw.js").exists() and (folder / "app.zip").exists()
        if not ours and any(not path.name.startswith(".") for path in folder.glob("*")):
            raise MugginsError(f"{folder} holds other files. Name a new or empty folder.")
        write(finish(gather()), folder)
    except OSError as error:
        raise BuildError(f"Cannot write the site: {error}") from None


def write(site: Site, folder: Path) -> None:
    for name, data in site.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def gather() -> Site:
    """Every file but the two that list the others: index.html and sw.js."""
    modules, static = runtime.install(), SOURCES / "static"
    compiled = runtime.compile_python(modules)
    lock = json.loads((modules / "pyodide" / "pyodide-lock.json").read_bytes())
    site = {
        "app.zip": compiled["app.zip"],
        "licences.txt": licences.notices(modules).encode("utf-8-sig"),
        "main.py": (SOURCES / "py" / "main.py").read_bytes(),
        "pyodide/pyodide-lock.json": json.dumps(lock | {"packages": {}}).encode(),
        "pyodide/python_stdlib.zip": compiled["python_stdlib.zip"],
        "pyscript.toml": (SOURCES / "pyscript.toml").read_bytes(),
        "static/muggins.css": _stylesheet(static / "css").encode(),
    }
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"):
        site[f"pyodide/{name}"] = (modules / "pyodide" / name).read_bytes()
    dist = modules / "@pyscript" / "core" / "dist"
    chunks = [*dist.glob("core*.js"), *dist.glob("error-*.js")]
    # Of the two TOML parsers, only the one that the core imports.
    toml = {name for path in chunks for name in re.findall(rb"toml-[\w-]+\.js", path.read_bytes())}
    for path in [*chunks, *(dist / name.decode() for name in toml)]:
        site[f"pyscript/{path.name}"] = path.read_bytes()
    for path in tables.folder.glob("*.json"):
        site[f"tables/{path.name}"] = path.read_bytes()
    for path in static.iterdir():
        if path.is_file() and path.name != "sw.js":
            site[f"static/{path.name}"] = path.read_bytes()
    return dict(sorted(site.items()))


def finish(site: Site) -> Site:
    site = site | {"index.html": _index(site).encode()}
    hashes = {name: integrity(data) for name, data in site.items() if name not in _NOT_CACHED}
    worker = (SOURCES / "static" / "sw.js").read_text(encoding="utf-8")
    return site | {"sw.js": worker.replace("FILES = {}", f"FILES = {json.dumps(hashes)}").encode()}


def integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def _stylesheet(folder: Path) -> str:
    css = "\n".join(path.read_text(encoding="utf-8") for path in sorted(folder.glob("*.css")))
    dark = re.findall(r":root:has\(#app\.dark\) (\{.*?\})", css, re.DOTALL)
    auto = "".join(f":root:not(:has(#app.light)) {block}" for block in dark)
    css += f"\n@media (prefers-color-scheme: dark) {{{auto}}}"
    return re.sub(r"\s*/\*.*?\*/|(?<=\n) +", "", css, flags=re.DOTALL)


def _index(site: Site) -> str:
    downloads = [
        # A checked download arrives in one piece, so the largest goes unchecked, to show progress.
        {"url": name, "size": len(data), "integrity": "" if ".wasm" in name else integrity(data)}
        for name, data in site.items()
        if name.endswith(_FETCHED)
    ]
    modules = [name for name in site if name.endswith((".js", ".mjs")) and "boot" not in name]
    return fill_page(
        head='<link rel="stylesheet" href="static/muggins.css">\n'
        + "\n".join(f'<link rel="modulepreload" href="{name}">' for name in modules),
        boot='<script id="downloads" type="application/json" data-start="static/start.js">'
        f'{json.dumps(downloads)}</script>\n<script src="static/boot.js"></script>',
    )


def fill_page(**parts: str) -> str:
    """index.html, with the Count screen drawn and its other marked regions replaced."""
    parts["app"] = to_html(first_view())
    page = (SOURCES / "index.html").read_text(encoding="utf-8")
    region = re.compile(r"<!-- build:(\w+) -->.*?<!-- /build:\1 -->", re.DOTALL)
    return region.sub(lambda found: parts[found[1]], page)
