"""The browser's storage."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from pyodide.ffi import JsException
from pyscript import window

from ...records import settings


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

    def read(self, key: str) -> str | None:
        with _refusals():
            text = getattr(window, self._name).getItem(key)
        return text if isinstance(text, str) else None

    def write(self, key: str, text: str | None) -> None:
        with _refusals():
            if text is None:
                getattr(window, self._name).removeItem(key)
            else:
                getattr(window, self._name).setItem(key, text)

    def keys(self) -> list[str]:
        with _refusals():
            return list(window.Object.keys(getattr(window, self._name)))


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
        # Not for settings alone, since Firefox puts the question to the player.
        if not self._asked_to_persist and not key.endswith(settings.KEY):
            self._asked_to_persist = True
            self._asking = asyncio.ensure_future(self._ask("persist"))
