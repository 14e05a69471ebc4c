"""A summary of each stored document of one kind, so that a list needs no replay.

Saving a document does nothing to its index. Each summary carries the stamp of the text that it was
made from, and every reading compares the stamps. So it does not matter who changed the store.

Reading an index changes only what is in memory. The app saves it later, with `save_indexes`.
"""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar
from zlib import crc32

from muggins.records.migrations.versions import Document, latest
from muggins.work import Work, finish

from .codec import Codec, FieldError, as_row
from .store import Store

S = TypeVar("S")

_EDITION = 2  # raise this when a summary changes its meaning but keeps its fields
_AT_ONCE = 12  # documents: reading more than this would hold up the page


@dataclass
class _Known:
    """An index as it stands in memory."""

    stamps: dict[str, int] = field(default_factory=dict)  # also of those that cannot be read
    summaries: dict[str, Any] = field(default_factory=dict)
    unsaved: set[str] = field(default_factory=set)  # the ids whose rows the stored index lacks
    needs_saving: bool = False
    is_awaited: bool = False  # a screen had to do without it, since there was too much to read


@dataclass(frozen=True)
class Index(Generic[S]):
    kind: str
    decode: Callable[[Document], Any]
    summarise: Callable[[Any], S]
    row: type[S]  # the summary's type, which is a named tuple

    @cached_property
    def _codec(self) -> Codec[S]:
        return as_row(self.row)

    def read(self, store: Store) -> Work[dict[str, S]]:
        """Return the summary of each document that can be read, by its id."""
        known, stale = self._compared(store)
        yield from self._renew(store, known, stale)
        return dict(known.summaries)

    def at_once(self, store: Store) -> dict[str, S] | None:
        """Return what `read` would, or None if that would hold up the page. See `take_awaited`."""
        known, stale = self._compared(store)
        if len(stale) > _AT_ONCE:
            known.is_awaited = True
            return None
        finish(self._renew(store, known, stale))
        return dict(known.summaries)

    def _compared(self, store: Store) -> tuple[_Known, list[str]]:
        """Forget what has been deleted. Return the rest, and the ids that are new or changed."""
        if self not in store.derived:
            store.derived[self] = self._load(store)
        known, stamps = store.derived[self], store.stamps(self.kind)
        if stamps == known.stamps:
            return known, []
        for identity in known.stamps.keys() - stamps.keys():
            del known.stamps[identity]
            known.summaries.pop(identity, None)
            known.unsaved.add(identity)
        return known, [key for key, stamp in stamps.items() if known.stamps.get(key) != stamp]

    def _renew(self, store: Store, known: _Known, stale: list[str]) -> Work[None]:
        for done, identity in enumerate(stale):
            yield done / len(stale)
            key = f"{self.kind}:{identity}"
            stamp = store.stamp(key)
            if known.stamps.get(identity) == stamp:
                continue  # another job has been here
            if (value := store.peek(key, self.decode)) is None:
                known.summaries.pop(identity, None)
            else:
                known.summaries[identity] = self.summarise(value)
                known.unsaved.add(identity)
            known.stamps[identity] = stamp
        known.is_awaited = False
        # The game in play changes at every move, so one row is not worth saving.
        known.needs_saving = len(known.unsaved) > 1

    def save(self, store: Store) -> None:
        known = store.derived[self]
        if known.needs_saving:
            known.needs_saving, known.unsaved = False, set()
            store.write_index(self.kind, self._text(store, known))

    def _seal(self, rows: str) -> str:
        """Return the stored text's checksum, which fails for damaged rows or another layout."""
        layout = _EDITION, latest(self.kind), tuple(self.row.__annotations__)
        return f"[{crc32(f'{layout}{rows}'.encode(errors='replace'))}"

    def _text(self, store: Store, known: _Known) -> str:
        """Return the text to store. It omits unreadable documents, so each visit reports them."""
        sound = {
            identity: [known.stamps[identity], self._codec.encode(summary)]
            for identity, summary in known.summaries.items()
            if f"{self.kind}:{identity}" not in store.unreadable
        }
        rows = json.dumps(sound, separators=(",", ":"))
        return f"{self._seal(rows)},{rows}]"

    def _load(self, store: Store) -> _Known:
        seal, _, rows = store.read_index(self.kind).removesuffix("]").partition(",")
        if seal == self._seal(rows):
            stored, decode = json.loads(rows), self._codec.decode
            with suppress(FieldError):  # another release gave a field another type
                summaries = {key: decode(row) for key, (_, row) in stored.items()}
                return _Known({key: stamp for key, (stamp, _) in stored.items()}, summaries)
        return _Known()


def _in_memory(store: Store) -> list[Index[Any]]:
    return [key for key in store.derived if isinstance(key, Index)]


def save_indexes(store: Store) -> None:
    """Save what has been summarised, so that the next visit need not do it again."""
    for index in _in_memory(store):
        index.save(store)


def take_awaited(store: Store) -> Index[Any] | None:
    """Return an index that a screen has had to do without, for the caller to read in a job."""
    for index in _in_memory(store):
        if (known := store.derived[index]).is_awaited:
            known.is_awaited = False
            return index
    return None


class Checked(NamedTuple):
    """The summary that says only that a document can be read."""


def _checked(_: object) -> Checked:
    return Checked()


def checker(kind: str, decode: Callable[[Document], Any]) -> Index[Checked]:
    """Return an index that only lists the documents that can be read."""
    return Index(kind, decode, _checked, Checked)
