"""The browser's storage."""

import asyncio
import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from muggins.records.kinds import settings
from muggins.records.storage.store import INDEX_PREFIX


@contextmanager
def _refusals() -> Iterator[None]:
    try:
        yield
    except (JsException, AttributeError) as error:  # some web views have no storage at all
        raise OSError(str(error)) from None


class SessionStorage:
    """It lasts as long as the browser's tab, through any reload."""

    is_persistent = False
    _name = "sessionStorage"

    # These are kept, since fetching an object from JavaScript costs more than calling it.
    @cached_property
    def _storage(self) -> Any:
        return getattr(window, self._name)

    @cached_property
    def _get_item(self) -> Any:
        return self._storage.getItem

    def read(self, key: str) -> str | None:
        with _refusals():
            text = self._get_item(key)
        return text if isinstance(text, str) else None

    def write(self, key: str, text: str | None) -> None:
        with _refusals():
            if text is None:
                self._storage.removeItem(key)
            else:
                self._storage.setItem(key, text)

    def keys(self, start: str) -> list[str]:
        with _refusals():
            return list(json.loads(window.muggins.keys(self._storage, start)))

    def stamp(self, text: str) -> int:
        return int(window.muggins.stamp(text))

    def stamps(self, start: str) -> dict[str, int]:
        with _refusals():
            return dict(json.loads(window.muggins.stamps(self._storage, start)))


class LocalStorage(SessionStorage):
    """It is synchronous, so an entry is saved before it is shown."""

    _name = "localStorage"
    _asked_to_persist = False

    def __init__(self) -> None:
        # iOS does not clear a Home Screen app's storage.
        self.is_persistent = bool(getattr(window.navigator, "standalone", False))
        self._asking = asyncio.ensure_future(self._ask("persisted"))

    async def _ask(self, question: str) -> None:
        with suppress(JsException, AttributeError):
            if await getattr(window.navigator.storage, question)():
                self.is_persistent = True

    def write(self, key: str, text: str | None) -> None:
        super().write(key, text)
        # Not for settings or an index, since Firefox puts the question to the player.
        is_minor = key.endswith(settings.KEY) or key.startswith(INDEX_PREFIX)
        if not (self._asked_to_persist or is_minor):
            self._asked_to_persist = True
            self._asking = asyncio.ensure_future(self._ask("persist"))
