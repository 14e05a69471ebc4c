"""Everything that a player has saved, as one JSON file."""

import json
from os import PathLike
from typing import Any, NamedTuple

from muggins.coach.drills.learner import Attempt
from muggins.records.kinds import (
    events,
    friends,
    games,
    lessons,
    practice,
    reviews,
    saved_settings,
    settings,
    table_games,
)
from muggins.records.kinds.settings import Settings
from muggins.records.migrations import versions
from muggins.records.migrations.versions import Document
from muggins.records.storage import documents
from muggins.records.storage.documents import expect, take
from muggins.records.storage.game_shelf import GameShelf
from muggins.records.storage.index import Index, checker
from muggins.records.storage.merging_shelf import M, MergingShelf
from muggins.records.storage.store import Store
from muggins.referee.errors import MugginsError, NotationError, quoted
from muggins.work import Work, finish, within

MOST_BYTES = 20 * 1024 * 1024
# Whatever is on these shelves is exported, checked and merged.
SHELVES: tuple[MergingShelf[Any], ...] = (
    games.SHELF,
    table_games.SHELF,
    friends.SHELF,
    lessons.SHELF,
    events.SHELF,
)
_KINDS = ("settings", "practice", "review", *(shelf.kind for shelf in SHELVES))


class Archive(NamedTuple):
    shelved: dict[str, list[Any]]  # by the shelf's kind
    current: dict[str, str]  # likewise: the id of the game that was open
    settings: Settings | None
    attempts: list[Attempt]
    reviews: dict[str, reviews.Stored]  # by the game's id

    def on(self, shelf: MergingShelf[M]) -> list[M]:
        return self.shelved[shelf.kind]


class Exported(NamedTuple):
    text: str
    stamps: dict[str, int]  # by key: of the games, lessons and days of practice in it


def export(store: Store) -> Work[Exported]:
    """Write the backup. The indexes have checked each game and review, so none is replayed."""
    parts: dict[str, dict[str, Document]] = {}
    # The stamps are taken first, so that a move made meanwhile does not count as backed up.
    before = {shelf.kind: store.stamps(shelf.kind) for shelf in SHELVES}
    indexes = [reviews.INDEX, *map(_index_of, SHELVES)]
    for at, index in enumerate(indexes):
        share = at / len(indexes), (at + 1) / len(indexes)
        parts[index.kind] = yield from within(_copied(store, index), *share)
    chosen = saved_settings.chosen(store)
    stamps = {f"practice:{day}": stamp for day, stamp in store.stamps("practice").items()}
    backup: Document = {
        "versions": {kind: versions.latest(kind) for kind in _KINDS},
        "settings": chosen and settings.encode(chosen),
        "practice": practice.encode(practice.every(store)),
        "reviews": parts["review"],
    }
    for shelf in SHELVES:
        backup[shelf.in_backup] = sorted(
            parts[shelf.kind].values(), key=lambda one: one.get("started", 0)
        )
        copied = before[shelf.kind].keys() & parts[shelf.kind].keys()
        stamps |= {shelf.key(identity): before[shelf.kind][identity] for identity in copied}
        if shelf.pointer:
            current = shelf.current(store)
            backup[shelf.pointer.in_backup] = current and current.id
    yield 1
    return Exported(documents.dump("backup", backup), stamps)


def _index_of(shelf: MergingShelf[Any]) -> Index[Any]:
    return (isinstance(shelf, GameShelf) and shelf.index) or checker(shelf.kind, shelf.decode)


def _copied(store: Store, index: Index[Any]) -> Work[dict[str, Document]]:
    readable, found = sorted((yield from within(index.read(store), 0, 0.5))), {}
    for done, identity in enumerate(readable):
        yield (1 + done / len(readable)) / 2
        found[identity] = store.document(f"{index.kind}:{identity}")
        del found[identity]["version"]
    return found


def read_file(file: str | PathLike[str]) -> Archive:
    if not isinstance(file, str | bytes | PathLike) or "\0" in str(file):
        raise NotationError(f"file must be a path, not {quoted(file)}.")
    try:
        with open(file, "rb") as stream:
            return read(stream.read(MOST_BYTES + 1))
    except OSError as error:
        raise MugginsError(f"Cannot open {file}: {error.strerror}.") from None


def read(data: bytes) -> Archive:
    return finish(reading(data))


def reading(data: bytes) -> Work[Archive]:
    """Check the whole file before any of it is used."""
    try:
        return (yield from _decode(documents.load("backup", _text_of(data))))
    except MugginsError as error:
        raise type(error)(f"That file cannot be read. {error}") from None


def _text_of(data: bytes) -> str:
    if len(data) > MOST_BYTES:
        raise NotationError("It is over 20 MB.")
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeError:
        raise NotationError(
            "It is not text in UTF-8 or UTF-16. Choose a backup that Muggins exported, "
            "or save this one as UTF-8."
        ) from None


def _decode(backup: Document) -> Work[Archive]:
    take(backup, "games", list)  # every release has written this list, and the others came later
    backup = {"versions": {}, "reviews": {}, "practice": []} | backup
    if take(backup, "versions", dict).keys() - _KINDS:  # importing the rest would lose that kind
        raise versions.NewerError
    shelved = {}
    for at, shelf in enumerate(SHELVES):
        share = at / len(SHELVES), (at + 1) / len(SHELVES)
        shelved[shelf.kind] = yield from within(_shelved_in(backup, shelf), *share)
    current = {
        shelf.kind: game.id
        for shelf in SHELVES
        for game in shelved[shelf.kind]
        if shelf.pointer and game.id == backup.get(shelf.pointer.in_backup)
    }
    chosen = backup.get("settings")
    if chosen is not None:
        chosen = settings.decode(_part(backup, "settings", chosen, '"settings"'))
    attempts = {"attempts": take(backup, "practice", list)}
    judged = {}
    for identity, stored in take(backup, "reviews", dict).items():
        yield 1
        judged[identity] = reviews.decode(_part(backup, "review", stored, "A review"))
    yield 1
    answers = practice.decode(_part(backup, "practice", attempts, '"practice"'))
    return Archive(shelved, current, chosen, answers, judged)


def _part(backup: Document, kind: str, stored: object, what: str) -> Document:
    """Return a document from inside the backup, in the latest version of its kind."""
    version = take({kind: versions.FIRST} | backup["versions"], kind, int)
    return versions.migrated(kind, version, expect(stored, dict, what))


def _shelved_in(backup: Document, shelf: MergingShelf[M]) -> Work[list[M]]:
    found: dict[str, M] = {}
    listed = take({shelf.in_backup: []} | backup, shelf.in_backup, list)
    for number, stored in enumerate(listed, 1):
        yield number / len(listed)
        try:
            game = shelf.decode(_part(backup, shelf.kind, stored, "It"))
            if found.setdefault(game.id, game) != game:
                raise NotationError(f"An earlier {shelf.noun} has the same id.")
        except MugginsError as error:
            which = f"{shelf.noun.capitalize()} {number}{shelf.qualifier}"
            raise type(error)(f"{which}: {error}") from None
    return list(found.values())
