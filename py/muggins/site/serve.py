"""Serves a built site on loopback."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from . import BuildError


class Handler(SimpleHTTPRequestHandler):
    # Some systems' own tables get these wrong, and a browser is strict about them.
    extensions_map = {  # noqa: RUF012 - the base class's own form
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """A line for every request would bury the address."""


def open_server(folder: Path, port: int) -> ThreadingHTTPServer:
    try:
        return ThreadingHTTPServer(("127.0.0.1", port), partial(Handler, directory=str(folder)))
    except OSError as error:
        raise BuildError(f"Cannot use port {port}: {error.strerror}. Try another --port.") from None
