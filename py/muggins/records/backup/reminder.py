"""What is in a backup, so that the page can say what is in none."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, NamedTuple

from muggins.records.storage.codec import as_object, codec_for
from muggins.records.storage.documents import Write
from muggins.records.storage.store import Store, kind_of

_KEY = "exported"
# The kinds are spelt out, so that Count can start without loading them. A test holds them to it.
_GAMES, _CARDS, _PROGRESS = ("game", "solo", "friends"), ("event",), ("lesson", "practice")


class AtRisk(NamedTuple):
    games: int
    cards: int  # score cards of any kind
    progress: bool  # in lessons or drills


class _Note(NamedTuple):
    games: int  # how many documents are in a backup
    keys: Annotated[frozenset[str], codec_for(list[str]).converted(frozenset, sorted)] = frozenset()

    @property
    def unnamed(self) -> int:
        """The number of games that have no key here, since a release only counted them."""
        return max(0, self.games - len(self.keys))


_CODEC = as_object(_Note, may_lack=("keys",))


def _saved(keys: frozenset[str], unnamed: int) -> Write:
    return Write(_KEY, _CODEC.encode(_Note(len(keys) + unnamed, keys)), _CODEC.decode)


def _note(store: Store) -> _Note:
    return store.get(_KEY, _CODEC.decode) or _Note(0)


def in_no_backup(store: Store) -> AtRisk:
    note = _note(store)
    kinds = Counter(kind_of(key) for key in store.keys("") if key not in note.keys)
    games, cards, progress = (sum(kinds[k] for k in some) for some in (_GAMES, _CARDS, _PROGRESS))
    return AtRisk(max(0, games - note.unnamed), cards, progress > 0)


def after_export(keys: frozenset[str]) -> Write:
    return _saved(keys, 0)


def after_import(store: Store, new_keys: Iterable[str]) -> list[Write]:
    """Return the write that notes that the imported documents are in a backup."""
    note = _note(store)
    keys = note.keys.union(new_keys)
    return [_saved(keys, note.unnamed)] if keys != note.keys else []


def after_deleting(store: Store, key: str) -> list[Write]:
    """Return the write that lowers the count, if the game may be one that was only counted."""
    note = _note(store)
    is_counted = note.unnamed and key not in note.keys
    return [_saved(note.keys, note.unnamed - 1)] if is_counted else []
