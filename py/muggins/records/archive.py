"""Everything that a player has saved, as one JSON file."""

import json
from os import PathLike
from typing import Any, NamedTuple

from ..coach.drills.learner import Attempt
from ..referee.errors import MugginsError, NotationError, quoted
from . import (
    documents,
    friends,
    games,
    practice,
    reviews,
    saved_settings,
    settings,
    solo_games,
    versions,
)
from .documents import expect, take
from .game_shelf import G, GameShelf
from .settings import Settings
from .store import Store
from .versions import Document

MOST_BYTES = 20 * 1024 * 1024
# Whatever is on these shelves is exported, checked, merged and counted for the reminder.
GAME_SHELVES: tuple[GameShelf[Any], ...] = (games.SHELF, solo_games.SHELF, friends.SHELF)
_KINDS = ("settings", "practice", "review", *(shelf.kind for shelf in GAME_SHELVES))


class Archive(NamedTuple):
    shelved: dict[str, list[Any]]  # by the shelf's kind
    current: dict[str, str]  # likewise: the id of the game that was open
    settings: Settings | None
    attempts: list[Attempt]
    reviews: dict[str, reviews.Stored]  # by the game's id

    def on(self, shelf: GameShelf[G]) -> list[G]:
        return self.shelved[shelf.kind]


def export(store: Store) -> str:
    chosen = saved_settings.chosen(store)
    backup: Document = {
        "versions": {kind: versions.latest(kind) for kind in _KINDS},
        "settings": chosen and settings.encode(chosen),
        "practice": practice.encode(practice.every(store)),
        "reviews": {key: reviews.encode(one) for key, one in reviews.every(store).items()},
    }
    for shelf in GAME_SHELVES:
        in_order = sorted(shelf.every(store), key=lambda game: game.started)
        backup[shelf.in_backup] = [shelf.encode(game) for game in in_order]
        if shelf.pointer:
            current = shelf.current(store)
            backup[shelf.pointer.in_backup] = current and current.id
    return documents.dump("backup", backup)


def read_file(file: str | PathLike[str]) -> Archive:
    if not isinstance(file, str | bytes | PathLike) or "\0" in str(file):
        raise NotationError(f"file must be a path, not {quoted(file)}.")
    try:
        with open(file, "rb") as stream:
            return read(stream.read(MOST_BYTES + 1))
    except OSError as error:
        raise MugginsError(f"Cannot open {file}: {error.strerror}.") from None


def read(data: bytes) -> Archive:
    """Check the whole file before any of it is used."""
    try:
        return _decode(documents.load("backup", _text_of(data)))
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


def _decode(backup: Document) -> Archive:
    take(backup, "games", list)  # every release has written this list, and the others came later
    backup = {"versions": {}, "reviews": {}, "practice": []} | backup
    if take(backup, "versions", dict).keys() - _KINDS:  # importing the rest would lose that kind
        raise versions.NewerError
    shelved = {shelf.kind: _games_in(backup, shelf) for shelf in GAME_SHELVES}
    current = {
        shelf.kind: game.id
        for shelf in GAME_SHELVES
        for game in shelved[shelf.kind]
        if shelf.pointer and game.id == backup.get(shelf.pointer.in_backup)
    }
    chosen = backup.get("settings")
    if chosen is not None:
        chosen = settings.decode(_part(backup, "settings", chosen, '"settings"'))
    attempts = {"attempts": take(backup, "practice", list)}
    judged = {
        identity: reviews.decode(_part(backup, "review", stored, "A review"))
        for identity, stored in take(backup, "reviews", dict).items()
    }
    answers = practice.decode(_part(backup, "practice", attempts, '"practice"'))
    return Archive(shelved, current, chosen, answers, judged)


def _part(backup: Document, kind: str, stored: object, what: str) -> Document:
    """A document inside the backup, in the latest version of its kind."""
    version = take({kind: versions.FIRST} | backup["versions"], kind, int)
    return versions.migrated(kind, version, expect(stored, dict, what))


def _games_in(backup: Document, shelf: GameShelf[G]) -> list[G]:
    found: dict[str, G] = {}
    for number, stored in enumerate(take({shelf.in_backup: []} | backup, shelf.in_backup, list), 1):
        try:
            game = shelf.decode(_part(backup, shelf.kind, stored, "It"))
            if found.setdefault(game.id, game) != game:
                raise NotationError(f"An earlier {shelf.noun} has the same id.")
        except MugginsError as error:
            which = f"{shelf.noun.capitalize()} {number}{shelf.qualifier}"
            raise type(error)(f"{which}: {error}") from None
    return list(found.values())
