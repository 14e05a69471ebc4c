"""A stand-in for GitHub Pages, for tests and benchmarks: a sub-path, gzip, and no other headers."""

import gzip
import mimetypes
import os
import shutil
import threading
from functools import cache
from http.server import ThreadingHTTPServer
from pathlib import Path, PurePath
from typing import Any, Self

from muggins.site.markup import SQUEEZED, Site
from muggins.site.serve import Handler
from tools.dev import BROWSERS

PREFIX = "/some/repo/"


def chromium_options(preferred: str | None = None) -> dict[str, Any]:
    """The Chromium on PATH, or else Playwright's own, kept off the network."""
    flags = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    found = preferred or next(filter(None, map(shutil.which, BROWSERS)), None)
    return {"executable_path": os.environ.get("CHROMIUM", found), "args": flags}


def site_in(folder: Path) -> Site:
    files = [path for path in folder.rglob("*") if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@cache
def _gzipped(data: bytes) -> bytes:
    return gzip.compress(data, 6)


class Pages:
    """Serves `files`, which a test may change while it runs, and logs what was sent."""

    def __init__(self, files: Site, max_age: int = 600, compresses: bool = True) -> None:
        self.files = dict(files)
        self.cut_short: set[str] = set()  # the connection drops half way through these
        self.sent: list[tuple[str, int]] = []
        pages = self

        class Serve(Handler):
            def do_GET(self) -> None:
                name = self.path.partition("?")[0].removeprefix(PREFIX) or "index.html"
                if name not in pages.files:
                    self.send_error(404)
                    return
                data, suffix = pages.files[name], PurePath(name).suffix
                kind = self.extensions_map.get(suffix) or mimetypes.types_map.get(suffix)
                self.send_response(200)
                self.send_header("Content-Type", kind or "application/octet-stream")
                self.send_header("Cache-Control", f"max-age={max_age}")
                if compresses and suffix not in (SQUEEZED, ".png"):
                    data = _gzipped(data)
                    self.send_header("Content-Encoding", "gzip")
                self.send_header("Content-Length", str(len(data)))
                super(Handler, self).end_headers()
                pages.sent.append((name, len(data)))
                self.wfile.write(data[: len(data) // 2] if name in pages.cut_short else data)

        self._handler = Serve
        self._listen(0)

    def _listen(self, port: int) -> None:
        self._server = ThreadingHTTPServer(("127.0.0.1", port), self._handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}{PREFIX}"
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self) -> None:
        self._server.shutdown()
        self._server.server_close()

    def resume(self) -> None:
        """Serve again at the same address, if there has been a stop."""
        if self._server.fileno() < 0:
            self._listen(self._server.server_port)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()
