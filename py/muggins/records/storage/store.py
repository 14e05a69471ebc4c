"""Documents in a key-value store that may be full, blocked, damaged or shared with another tab."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import count
from typing import Any, Protocol, TypeVar
from zlib import crc32

from muggins.records.migrations.versions import Document
from muggins.referee.errors import MugginsError
from muggins.work import Work, within

from . import documents
from .documents import Write

T = TypeVar("T")

# Sites on GitHub Pages share one origin, and so one store.
PREFIX = "muggins:"
# What cannot be read is never overwritten. Its successor is saved under the key plus this.
_SUCCESSOR = "~"
INDEX_PREFIX = "muggins-index:"  # an index is no document: it can always be made again
_SPARE = 50_000  # characters: room for about ten more games with their cards
_PREPARING = 0.7  # its share of the progress of `put_all`


def kind_of(key: str) -> str:
    return key.partition(":")[0].rstrip(_SUCCESSOR)


def _text_of(key: str, document: Document | None) -> str | None:
    return None if document is None else documents.dump(kind_of(key), document)


class Storage(Protocol):
    """Raw storage. Each method raises OSError when the browser refuses."""

    is_persistent: bool  # the browser has promised not to clear it

    def read(self, key: str) -> str | None: ...
    def write(self, key: str, text: str | None) -> None: ...
    def keys(self, start: str) -> list[str]: ...
    def stamp(self, text: str) -> int:
        """Return a number that changes when the text does."""

    def stamps(self, start: str) -> dict[str, int]:
        """Return the stamp under each key with this start, by the rest of the key."""


class MemoryStorage:
    is_persistent = False

    def __init__(self) -> None:
        self.texts: dict[str, str] = {}

    def read(self, key: str) -> str | None:
        return self.texts.get(key)

    def write(self, key: str, text: str | None) -> None:
        if text is None:
            self.texts.pop(key, None)
        else:
            self.texts[key] = text

    def keys(self, start: str) -> list[str]:
        return [key for key in self.texts if key.startswith(start)]

    def stamp(self, text: str) -> int:
        return crc32(text.encode(errors="replace"))

    def stamps(self, start: str) -> dict[str, int]:
        return {key[len(start) :]: self.stamp(self.texts[key]) for key in self.keys(start)}


class Store:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._decoded: dict[str, tuple[str, Any]] = {}
        self._replaces: dict[str, str | None] = {}  # what the storage held for each unsaved key
        self.revision = 0  # rises whenever something may have changed
        self.unsaved: dict[str, str | None] = {}  # held in memory until the storage takes it
        self.unreadable: dict[str, tuple[str, MugginsError]] = {}  # key: its text, and the fault
        self.derived: dict[object, Any] = {}  # what has been worked out from the documents

    def cached(self, key: object, version: object, work_out: Callable[[], T]) -> T:
        """Return what is worked out from the documents, afresh only when the version changes."""
        if key not in self.derived or self.derived[key][0] != version:
            self.derived[key] = version, work_out()
        value: T = self.derived[key][1]
        return value

    @property
    def in_memory(self) -> list[object]:
        """The documents that have been read, and what has been worked out from them."""
        return [*(value for _, value in self._decoded.values()), *self.derived.values()]

    def _text(self, key: str) -> str | None:
        if key in self.unsaved:
            return self.unsaved[key]
        try:
            return self._storage.read(PREFIX + key)
        except OSError:
            return None

    def _is_readable(self, key: str, text: str, decode: Callable[[Document], object]) -> bool:
        """Return whether the text decodes. It is decoded again only if it has changed."""
        if key in self.unreadable and self.unreadable[key][0] == text:
            return False
        self.unreadable.pop(key, None)
        if key not in self._decoded or self._decoded[key][0] != text:
            try:
                self._decoded[key] = text, decode(documents.load(kind_of(key), text))
            except MugginsError as error:
                self.unreadable[key] = text, error
        return key not in self.unreadable

    def _readable(self, key: str, decode: Callable[[Document], T]) -> Iterator[tuple[str, T]]:
        """Yield the key and value of this document and of each successor, if they can be read.

        This always reads, since another tab may have written.
        """
        for depth in count():
            place = key + _SUCCESSOR * depth
            if (text := self._text(place)) is None:
                self.unreadable.pop(place, None)
                if depth:  # a successor may outlast the first document
                    return
            elif self._is_readable(place, text, decode):
                yield place, self._decoded[place][1]

    def get(self, key: str, decode: Callable[[Document], T]) -> T | None:
        return next((value for _, value in self._readable(key, decode)), None)

    def peek(self, key: str, decode: Callable[[Document], T]) -> T | None:
        """Return what `get` would, without caching it."""
        was_kept, value = key in self._decoded, self.get(key, decode)
        if not was_kept:
            self._decoded.pop(key, None)
        return value

    def document(self, key: str) -> Document:
        """Return the document undecoded. An index must have just found that it can be read."""
        while key in self.unreadable:
            key += _SUCCESSOR
        return documents.load(kind_of(key), self._text(key) or self._text(key + _SUCCESSOR) or "")

    def stamp(self, key: str) -> int:
        """Return a number that changes when this document or a successor does."""
        total = 0
        for depth in count():
            if (text := self._text(key + _SUCCESSOR * depth)) is not None:
                total += self._storage.stamp(text)
            elif depth:
                break
        return total

    def stamp_after(self, write: Write) -> int:
        """Return the stamp that a document will have once it is saved."""
        return self._storage.stamp(_text_of(write.key, write.document) or "")

    def stamps(self, kind: str) -> dict[str, int]:
        """Return the stamp of each id of one kind, without bringing the texts into Python."""
        start, found = f"{kind}:", {}
        with suppress(OSError):
            found = self._storage.stamps(PREFIX + start)
        for key, text in self.unsaved.items():
            if key.startswith(start):
                found.pop(key[len(start) :], None)
                found |= {} if text is None else {key[len(start) :]: self._storage.stamp(text)}
        for place in [place for place in found if _SUCCESSOR in place]:
            stamp, identity = found.pop(place), place.rstrip(_SUCCESSOR)
            found[identity] = found.get(identity, 0) + stamp
        return found

    def read_index(self, kind: str) -> str:
        with suppress(OSError):
            return self._storage.read(INDEX_PREFIX + kind) or ""
        return ""

    def write_index(self, kind: str, text: str) -> None:
        with suppress(OSError):
            self._storage.write(INDEX_PREFIX + kind, text)

    def _write(self, key: str, text: str | None) -> None:
        """Write the text, and delete the indexes if it needs their room."""
        try:
            self._storage.write(key, text)
        except OSError:
            for index in self._storage.keys(INDEX_PREFIX):
                self._storage.write(index, None)
            self._storage.write(key, text)

    def get_all(self, key: str, decode: Callable[[Document], T]) -> dict[str, T]:
        """Return the document and then its successors, which older tabs saved, by their keys."""
        return dict(self._readable(key, decode))

    def successors(self, start: str, decode: Callable[[Document], T]) -> dict[str, T]:
        """Return the successors that `get` passes over, under the keys with this start."""
        crowded = {key.rstrip(_SUCCESSOR) for key in self._keys(start) if key.endswith(_SUCCESSOR)}
        return dict(
            successor
            for key in sorted(crowded)
            for successor in list(self._readable(key, decode))[1:]
        )

    def _place_for(self, key: str, decode: Callable[[Document], object]) -> str:
        """Return the key that `get` reads, or else the first that holds nothing."""
        for place, _ in self._readable(key, decode):
            return place
        while key in self.unreadable:
            key += _SUCCESSOR
        return key

    def put(
        self, key: str, document: Document | None, decode: Callable[[Document], object]
    ) -> None:
        """Save a document, or delete it. One that cannot be read is left alone."""
        key = self._place_for(key, decode)
        if key not in self.unsaved:
            self._replaces[key] = self._text(key)
        self.unsaved[key] = _text_of(key, document)
        self.revision += 1
        for waiting in dict.fromkeys([key, *self.unsaved]):
            with suppress(OSError):
                # If another tab has saved it meanwhile, ours stays in memory, to be exported.
                if self._storage.read(PREFIX + waiting) == self._replaces[waiting]:
                    self._write(PREFIX + waiting, self.unsaved[waiting])
                    del self.unsaved[waiting], self._replaces[waiting]

    @property
    def is_persistent(self) -> bool:
        return self._storage.is_persistent

    def put_all(self, prepare: Callable[[], Work[tuple[Sequence[Write], T]]]) -> Work[T]:
        """Save every document that `prepare` gives, or none, and return what it gave with them.

        If anything is saved while it works, here or in another tab, it starts again.
        """
        while True:
            before, texts = self._state(), {}
            writes, outcome = yield from within(prepare(), 0, _PREPARING)
            for done, (key, document, decode) in enumerate(writes):
                yield _PREPARING + (1 - _PREPARING) * done / len(writes)
                texts[PREFIX + self._place_for(key, decode)] = _text_of(key, document)
            if self._state() == before:
                self._write_all(texts)
                return outcome

    def _state(self) -> object:
        with suppress(OSError):
            return self._storage.stamps(PREFIX), dict(self.unsaved)
        return dict(self.unsaved)

    def _write_all(self, texts: dict[str, str | None]) -> None:
        """Write all the texts, or none if that would leave no room for the game in play."""
        if not texts:
            return
        replaced: dict[str, str | None] = {}
        try:
            for key, text in {PREFIX + "spare": " " * _SPARE, **texts}.items():
                old = self._storage.read(key)
                self._write(key, text)
                replaced[key] = old
        except OSError:
            for key, old in reversed(replaced.items()):
                self._storage.write(key, old)
            sizes = {key: len(text or "") for key, text in texts.items()}
            needed, room = sum(sizes.values()), sum(sizes.get(key, 0) for key in replaced)
            raise MugginsError(
                f"That needs {needed // 1000 + 1:,} kB, and the browser has room for about "
                f"{room // 1000:,} kB, so nothing was changed. Delete some games, and try again."
            ) from None
        self._storage.write(PREFIX + "spare", None)
        for key in texts:
            self.unsaved.pop(key.removeprefix(PREFIX), None)
        self.revision += 1

    def _keys(self, start: str) -> list[str]:
        saved = []
        with suppress(OSError):
            saved = [key[len(PREFIX) :] for key in self._storage.keys(PREFIX + start)]
        return saved + [key for key in self.unsaved if key.startswith(start)]

    def mentions(self, key: str, text: str) -> bool:
        """Return whether the document may hold this text. One with a successor always may."""
        return text in (self._text(key) or "") or self._text(key + _SUCCESSOR) is not None

    def keys(self, start: str) -> list[str]:
        return sorted({key.rstrip(_SUCCESSOR) for key in self._keys(start)})
