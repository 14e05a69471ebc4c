"""The page itself: its markup and its stylesheet."""

import base64
import hashlib
import json
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from muggins.records.kinds import settings
from muggins.records.migrations.versions import latest
from muggins.ui import british
from muggins.ui.first_paint import first_view
from muggins.ui.runtime.nodes import to_html

from .count_table import count_table
from .frames import frames
from .runtime import SOURCES

Site = dict[str, bytes]

BOOT_SCRIPTS = (
    "taps.js",
    "typing.js",
    "early-count.js",
    "early-frame.js",
    "early-words.js",
    "boot.js",
)
IN_THE_PAGE = ("static/boot.js", "static/muggins.css")
SQUEEZED = ".packed"
WORKER = "-worker.js"  # the page itself runs no script whose name ends so
# What the runtime asks for with fetch(). The boot script gets these at once, and shows progress.
_FETCHED = (SQUEEZED, ".toml", ".py")


def integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def stylesheet(folder: Path) -> str:
    css = "\n".join(path.read_text(encoding="utf-8") for path in sorted(folder.glob("*.css")))
    dark = re.findall(r":root:has\(#app\.dark\) (\{.*?\})", css, re.DOTALL)
    auto = "".join(f":root:not(:has(#app.light)) {block}" for block in dark)
    css += f"\n@media (prefers-color-scheme: dark) {{{auto}}}"
    return re.sub(r"\s*/\*.*?\*/|(?<=\n) +", "", css, flags=re.DOTALL)


def boot_script(folder: Path) -> str:
    """The scripts that run before anything else has arrived."""
    script = _joined(folder / name for name in BOOT_SCRIPTS)
    script = script.replace(
        "FRAMES = {}", f"FRAMES = {json.dumps(frames(), separators=(',', ':'))}"
    )
    wording = {
        "language": british.LANGUAGE,
        "pattern": british.PATTERN,
        "phrases": [phrase for _, phrase in british.PHRASES],
        "attributes": british.WORDED_ATTRIBUTES,
    }
    script = script.replace("BRITISH = {}", f"BRITISH = {json.dumps(wording)}")
    return script.replace("SETTINGS_VERSION = 0", f"SETTINGS_VERSION = {latest(settings.KEY)}")


def effects_script(folder: Path) -> str:
    """The scripts that move, sound and speak. Counting a hand does not wait for them."""
    return _joined(sorted(folder.glob("*.js")))


def lean(script: Path) -> bytes:
    return _joined([script]).encode()


def _joined(scripts: Iterable[Path]) -> str:
    """Comments and indentation are left out, since the phone would load them for nothing."""
    text = "\n".join(path.read_text(encoding="utf-8") for path in scripts)
    return re.sub(r"^ *(//.*\n)?", "", text, flags=re.MULTILINE)


def allowed(*texts: str) -> str:
    """How a Content-Security-Policy names scripts or styles that are in the page."""
    return " ".join(f"'{integrity(text.encode())}'" for text in texts)


def index(site: Site) -> str:
    """The styles and the first scripts are in the page, so that one request can count a hand."""
    downloads = [
        {"url": name, "size": len(data), "hash": integrity(data)}
        for name, data in site.items()
        if name.endswith(_FETCHED)
    ]
    scripts = [name for name in site if name.endswith((".js", ".mjs"))]
    modules = [name for name in scripts if name not in IN_THE_PAGE and not name.endswith(WORKER)]
    build = integrity("".join(map(integrity, site.values())).encode())
    script, style = (site[name].decode() for name in IN_THE_PAGE)
    page = fill_page(
        head=f"<style>{style}</style>",
        boot='<script id="downloads" type="application/json" data-start="static/start.js" '
        f'data-build="{build}">{json.dumps(downloads)}</script>\n<script>{script}</script>\n'
        + "\n".join(f'<link rel="modulepreload" href="{name}">' for name in modules),
    )
    page = page.replace("script-src 'self'", f"script-src 'self' {allowed(script)}", 1)
    return page.replace("style-src 'self'", f"style-src {allowed(style)}", 1)


@cache
def _count_table() -> str:
    text = json.dumps(count_table(), separators=(",", ":")).replace("</", "<\\/")
    text = text.replace("<!", "<\\u0021")  # either of these two could end the script element
    return f'<script id="count-table" type="application/json">{text}</script>'


def fill_page(**parts: str) -> str:
    """index.html, with the Count screen drawn and the named regions replaced."""
    parts |= {"app": to_html(first_view()), "table": _count_table()}
    # Inline, since Chromium asks for the icon again whenever the link changes: at every tap.
    icon = base64.b64encode((SOURCES / "static" / "icon.svg").read_bytes()).decode()
    parts["icon"] = f'<link rel="icon" href="data:image/svg+xml;base64,{icon}">'
    page = (SOURCES / "index.html").read_text(encoding="utf-8")
    region = re.compile(r"<!-- build:(\w+) -->.*?<!-- /build:\1 -->", re.DOTALL)
    return region.sub(lambda found: parts.get(found[1], found[0]), page)
