"""The whole app as one HTML file that runs from file://, where modules and fetch() do not."""

import base64
import gzip
import json
import re
from html import escape
from pathlib import PurePosixPath

from .markup import WORKER, Site, allowed, fill_page
from .runtime import SOURCES

_IN_THE_PAGE = ("boot.js", "muggins.css", "licences.txt")
_NOT_NEEDED = (".png", ".webmanifest", WORKER)


def _packed(name: str, data: bytes) -> str:
    if name.endswith((".js", ".mjs")):
        data = re.sub(rb"(?<![\w.$])import\(", b"globalThis.importPacked(", data)
    return base64.b64encode(gzip.compress(data, 6, mtime=0)).decode()


def single_file(site: Site) -> bytes:
    files = {PurePosixPath(path).name: data for path, data in site.items()}
    packed = {
        name: _packed(name, data)
        for name, data in files.items()
        if name not in _IN_THE_PAGE and not name.endswith(_NOT_NEEDED)
    }
    unpack = (SOURCES / "static" / "unpack.js").read_text(encoding="utf-8")
    scripts = [unpack, files["boot.js"].decode().replace("\r\n", "\n")]
    style = files["muggins.css"].decode() + ".site-only { display: none; }"
    policy = (
        f"default-src 'none'; script-src {allowed(*scripts)} blob: 'wasm-unsafe-eval'; "
        f"img-src data:; style-src {allowed(style)}; base-uri 'none'; form-action 'none'"
    )
    notices = escape(files["licences.txt"].decode("utf-8-sig"))
    return fill_page(
        links=f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        head=f"<style>{style}</style>",
        boot=f"<aside id=licences aria-label=Licences><details><summary>Licences</summary>"
        f"<pre>{notices}</pre>"
        '</details></aside>\n<script id="downloads" type="application/json">[]</script>\n'
        f'<script id="packed" type="application/json">{json.dumps(packed)}</script>\n'
        + "\n".join(f"<script>{script}</script>" for script in scripts),
    ).encode()
