"""What is in a backup, so that the page can say what is in none.

Each document is noted with the stamp of its text, so a game that is played further is in none.
"""

from collections.abc import Mapping
from itertools import chain, repeat
from typing import NamedTuple

from muggins.records.storage.codec import as_object
from muggins.records.storage.documents import Write
from muggins.records.storage.store import Store

_KEY = "exported"
# The kinds are spelt out, so that Count can start without loading them. A test holds them to it.
_GAMES, _CARDS, _PROGRESS = ("game", "solo", "friends"), ("event",), ("lesson", "practice")


class AtRisk(NamedTuple):
    games: int
    cards: int  # score cards of any kind
    progress: bool  # in lessons or drills


class _Note(NamedTuple):
    stamps: Mapping[str, int | None]  # by key. It is None where a release noted only the key.
    unnamed: int = 0  # how many more games there are, from a release that only counted them

    def holds(self, key: str, stamp: int) -> bool:
        return key in self.stamps and self.stamps[key] in (stamp, None)


class _Stored(NamedTuple):
    games: int  # how many documents are in a backup
    keys: tuple[str, ...] = ()
    stamps: tuple[int | None, ...] = ()  # in the order of the keys


def _from_stored(stored: _Stored) -> _Note:
    stamps = dict(zip(stored.keys, chain(stored.stamps, repeat(None)), strict=False))
    return _Note(stamps, max(0, stored.games - len(stamps)))


def _as_stored(note: _Note) -> _Stored:
    keys = tuple(sorted(note.stamps))
    return _Stored(len(keys) + note.unnamed, keys, tuple(note.stamps[key] for key in keys))


_CODEC = as_object(_Stored, may_lack=("keys", "stamps")).converted(_from_stored, _as_stored)


def _saved(note: _Note) -> Write:
    return Write(_KEY, _CODEC.encode(note), _CODEC.decode)


def _note(store: Store) -> _Note:
    return store.get(_KEY, _CODEC.decode) or _Note({})


def in_no_backup(store: Store) -> AtRisk:
    # Every document is hashed for this, and some screens ask at each tap.
    return store.cached(AtRisk, store.revision, lambda: _at_risk(store))


def _at_risk(store: Store) -> AtRisk:
    note = _note(store)

    def missing(kinds: tuple[str, ...]) -> int:
        return sum(
            not note.holds(f"{kind}:{identity}", stamp)
            for kind in kinds
            for identity, stamp in store.stamps(kind).items()
        )

    return AtRisk(max(0, missing(_GAMES) - note.unnamed), missing(_CARDS), missing(_PROGRESS) > 0)


def after_export(stamps: Mapping[str, int]) -> Write:
    return _saved(_Note(stamps))


def after_import(store: Store, stamps: Mapping[str, int]) -> list[Write]:
    """Return the write that notes that these imported documents are in a backup."""
    note = _note(store)
    return [_saved(note._replace(stamps={**note.stamps, **stamps}))] if stamps else []


def after_deleting(store: Store, key: str) -> list[Write]:
    """Return the write that lowers the count, if the game may be one that was only counted."""
    note = _note(store)
    is_counted = note.unnamed and key not in note.stamps
    return [_saved(note._replace(unnamed=note.unnamed - 1))] if is_counted else []
