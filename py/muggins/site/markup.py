"""The page itself: its markup and its stylesheet."""

import base64
import hashlib
import json
import re
from pathlib import Path

from ..ui.first_paint import first_view
from ..ui.nodes import to_html
from .runtime import SOURCES

Site = dict[str, bytes]

SQUEEZED = ".packed"
# What the runtime asks for with fetch(). The boot script gets these at once, and shows progress.
_FETCHED = (".wasm", SQUEEZED, ".json", ".toml", ".py")


def integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def stylesheet(folder: Path) -> str:
    css = "\n".join(path.read_text(encoding="utf-8") for path in sorted(folder.glob("*.css")))
    dark = re.findall(r":root:has\(#app\.dark\) (\{.*?\})", css, re.DOTALL)
    auto = "".join(f":root:not(:has(#app.light)) {block}" for block in dark)
    css += f"\n@media (prefers-color-scheme: dark) {{{auto}}}"
    return re.sub(r"\s*/\*.*?\*/|(?<=\n) +", "", css, flags=re.DOTALL)


def index(site: Site) -> str:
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
    """index.html, with the Count screen drawn and the named regions replaced."""
    parts["app"] = to_html(first_view())
    # Inline, since Chromium asks for the icon again whenever the link changes: at every tap.
    icon = base64.b64encode((SOURCES / "static" / "icon.svg").read_bytes()).decode()
    parts["icon"] = f'<link rel="icon" href="data:image/svg+xml;base64,{icon}">'
    page = (SOURCES / "index.html").read_text(encoding="utf-8")
    region = re.compile(r"<!-- build:(\w+) -->.*?<!-- /build:\1 -->", re.DOTALL)
    return region.sub(lambda found: parts.get(found[1], found[0]), page)
