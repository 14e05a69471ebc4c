"""Which games are in a backup, so that the page can say when many are in none."""

from collections.abc import Iterable
from typing import NamedTuple

from .archive import GAME_SHELVES
from .documents import Write, expect, take
from .store import Store
from .versions import Document

_KEY = "exported"


class _Note(NamedTuple):
    keys: frozenset[str] = frozenset()  # of the games that are in a backup
    unnamed: int = 0  # how many more there are, from a release that only counted them


def _decode(document: Document) -> _Note:
    listed = take({"keys": []} | document, "keys", list)
    keys = frozenset(expect(key, str, "A key") for key in listed)
    return _Note(keys, max(0, take(document, "games", int) - len(keys)))


def _saved(note: _Note) -> Write:
    return Write(_KEY, {"games": len(note.keys) + note.unnamed, "keys": sorted(note.keys)}, _decode)


def _note(store: Store) -> _Note:
    return store.get(_KEY, _decode) or _Note()


def games_in_no_backup(store: Store) -> int:
    shelves = [shelf for shelf in GAME_SHELVES if shelf.holds_games]
    here = {shelf.key(identity) for shelf in shelves for identity in shelf.identities(store)}
    note = _note(store)
    return max(0, len(here - note.keys) - note.unnamed)


def after_export(keys: frozenset[str]) -> Write:
    return _saved(_Note(keys))


def after_import(store: Store, new_keys: Iterable[str]) -> list[Write]:
    """The games that a backup brought are in that backup."""
    note = _note(store)
    keys = note.keys.union(new_keys)
    return [_saved(note._replace(keys=keys))] if keys != note.keys else []


def after_deleting(store: Store, key: str) -> list[Write]:
    """The game may have been one of those that were only counted."""
    note = _note(store)
    is_counted = note.unnamed and key not in note.keys
    return [_saved(note._replace(unnamed=note.unnamed - 1))] if is_counted else []
