"""What is in a backup, so that the page can say what is in none."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from muggins.records.migrations.versions import Document
from muggins.records.storage.documents import Write, expect, take
from muggins.records.storage.store import Store, kind_of

_KEY = "exported"
# The kinds are spelt out, so that Count can start without loading them. A test holds them to it.
_GAMES, _CARDS, _PROGRESS = ("game", "solo", "friends"), ("event",), ("lesson", "practice")


class AtRisk(NamedTuple):
    games: int
    cards: int  # score cards of any kind
    progress: bool  # in lessons or drills


class _Note(NamedTuple):
    keys: frozenset[str] = frozenset()  # of the documents that are in a backup
    unnamed: int = 0  # how many more games are, from a release that only counted them


def _decode(document: Document) -> _Note:
    listed = take({"keys": []} | document, "keys", list)
    keys = frozenset(expect(key, str, "A key") for key in listed)
    return _Note(keys, max(0, take(document, "games", int) - len(keys)))


def _saved(note: _Note) -> Write:
    return Write(_KEY, {"games": len(note.keys) + note.unnamed, "keys": sorted(note.keys)}, _decode)


def _note(store: Store) -> _Note:
    return store.get(_KEY, _decode) or _Note()


def in_no_backup(store: Store) -> AtRisk:
    note = _note(store)
    kinds = Counter(kind_of(key) for key in store.keys("") if key not in note.keys)
    games, cards, progress = (sum(kinds[k] for k in some) for some in (_GAMES, _CARDS, _PROGRESS))
    return AtRisk(max(0, games - note.unnamed), cards, progress > 0)


def after_export(keys: frozenset[str]) -> Write:
    return _saved(_Note(keys))


def after_import(store: Store, new_keys: Iterable[str]) -> list[Write]:
    """What a backup brought is in that backup."""
    note = _note(store)
    keys = note.keys.union(new_keys)
    return [_saved(note._replace(keys=keys))] if keys != note.keys else []


def after_deleting(store: Store, key: str) -> list[Write]:
    """The game may have been one of those that were only counted."""
    note = _note(store)
    is_counted = note.unnamed and key not in note.keys
    return [_saved(note._replace(unnamed=note.unnamed - 1))] if is_counted else []
