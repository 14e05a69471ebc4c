"""The empty Count screen, which the build draws into index.html and the page then takes over."""

from functools import cache
from random import Random

from muggins.records.storage.store import MemoryStorage

from .app import App
from .runtime.nodes import Node


class NoBrowser:
    def set_link(self, fragment: str, fresh: bool) -> None:
        """There is no address bar."""

    def perform(self, effect: object) -> None:
        """Nothing is tapped, so nothing is asked for."""

    def log(self, fault: Exception) -> None:
        raise fault


@cache  # a snapshot then holds it, and a return visit need not draw it
def first_view() -> Node:
    app = App(NoBrowser(), MemoryStorage(), Random(0), lambda: 0, MemoryStorage())
    app.open("")
    return app.view()
