"""Writes the static site."""

import gzip
import json
import re
from functools import cache
from pathlib import Path

from muggins.engine import tables
from muggins.referee.errors import MugginsError

from . import BuildError, licences, runtime
from .markup import (
    BOOT_SCRIPTS,
    IN_THE_PAGE,
    SQUEEZED,
    Site,
    boot_script,
    effects_script,
    index,
    integrity,
    lean,
    stylesheet,
)
from .runtime import SOURCES
from .single_file import single_file

_NOT_CACHED = ("licences.txt", "static/icon-512.png")
_PLACED_ELSEWHERE = ("icon.svg", "interpreter.mjs", "sw.js", "unpack.js", *BOOT_SCRIPTS)
_BIG_MODULES = ("pyodide/pyodide.asm.mjs", "pyscript/core-")
# PyScript's script holds the source of its Python package, which app.zip has already compiled.
_PYSCRIPT_SOURCE = re.compile(rb'\{pyscript:\{(?:"\w+\.py":"(?:[^"\\]|\\.)*",?)+\}\}')
# A module cannot be inflated on import, so this one stands in for it, and loads it from a blob.
# A blob has no neighbours, so its imports are given their whole addresses.
_STAND_IN = b"""const packed = await (await fetch(import.meta.url + ".js")).text();
const text = packed.replaceAll('import("./', () => `import("${new URL(".", import.meta.url)}`);
const address = URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
const loaded = await import(address);
URL.revokeObjectURL(address);
export default loaded.default;
export const { %b } = loaded;
"""


def build_site(folder: Path) -> None:
    """Write the site into a new or empty folder, or over an earlier build."""
    try:
        if folder.exists() and not folder.is_dir():
            raise MugginsError(f"{folder} is a file. Name a folder.")
        ours = (folder / "sw.js").exists() and (folder / "pyscript.toml").exists()
        if not ours and any(not path.name.startswith(".") for path in folder.glob("*")):
            raise MugginsError(f"{folder} holds other files. Name a new or empty folder.")
        parts = gather()
        write(finish(parts) | {"muggins.html": single_file(parts)}, folder)
    except OSError as error:
        raise BuildError(f"Cannot write the site: {error}") from None


def write(site: Site, folder: Path) -> None:
    for name, data in site.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def gather() -> Site:
    """Every file but those that list or hold the others: index.html, sw.js and muggins.html."""
    modules, static = runtime.install(), SOURCES / "static"
    compiled = runtime.compile_python(modules)
    lock = json.loads((modules / "pyodide" / "pyodide-lock.json").read_bytes())
    site = {
        "app.zip": compiled["app.zip"],
        "licences.txt": licences.notices(modules).encode("utf-8-sig"),
        "main.py": (SOURCES / "py" / "main.py").read_bytes(),
        "pyodide/interpreter.mjs": lean(static / "interpreter.mjs"),
        "pyodide/pyodide-lock.json": json.dumps(lock | {"packages": {}}).encode(),
        "pyodide/python_stdlib.zip": compiled["python_stdlib.zip"],
        "pyscript.toml": (SOURCES / "pyscript.toml").read_bytes(),
        "static/boot.js": boot_script(static).encode(),
        "static/effects.js": effects_script(static / "effects").encode(),
        "static/muggins.css": stylesheet(static / "css").encode(),
    }
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"):
        site[f"pyodide/{name}"] = (modules / "pyodide" / name).read_bytes()
    dist = modules / "@pyscript" / "core" / "dist"
    chunks = [*dist.glob("core*.js"), *dist.glob("error-*.js")]
    # Of the two TOML parsers, only the one that the core imports.
    toml = {name for path in chunks for name in re.findall(rb"toml-[\w-]+\.js", path.read_bytes())}
    for path in [*chunks, *(dist / name.decode() for name in toml)]:
        site[f"pyscript/{path.name}"] = _PYSCRIPT_SOURCE.sub(b"{}", path.read_bytes())
    for path in tables.folder.glob("*.json"):
        site[f"tables/{path.name}"] = path.read_bytes()
    for path in static.iterdir():
        if path.is_file() and path.name not in _PLACED_ELSEWHERE:
            site[f"static/{path.name}"] = lean(path) if path.suffix == ".js" else path.read_bytes()
    return dict(sorted(site.items()))


@cache
def _gzipped(data: bytes) -> bytes:
    return gzip.compress(data, mtime=0)


def _squeezed(name: str, data: bytes) -> Site:
    """Large files are shipped gzipped, since not every host compresses them.

    They are not called .gz, which some hosts would inflate on the way.
    """
    if name.startswith(_BIG_MODULES):
        exports = b",".join(re.findall(rb"\bexport\{(.*?)\}", data)[-1:])
        names = b",".join(export.split()[-1] for export in exports.split(b",") if export)
        return {name: _STAND_IN % names, f"{name}.js{SQUEEZED}": _gzipped(data)}
    if name.endswith((".zip", ".wasm", ".json")):
        return {name + SQUEEZED: _gzipped(data)}
    return {name: data}


def finish(parts: Site) -> Site:
    site = {new: data for file in parts.items() for new, data in _squeezed(*file).items()}
    site |= {"index.html": index(site).encode()}
    site = {name: data for name, data in site.items() if name not in IN_THE_PAGE}
    hashes = {name: integrity(data) for name, data in site.items() if name not in _NOT_CACHED}
    worker = lean(SOURCES / "static" / "sw.js").decode()
    return site | {"sw.js": worker.replace("FILES = {}", f"FILES = {json.dumps(hashes)}").encode()}
