"""Everything that a player has saved, as one JSON file."""

import json
from typing import NamedTuple

from ..board.log import Game
from ..referee.errors import MugginsError, NotationError
from ..referee.words import listed, plural
from ..solo.game import SoloGame
from ..training.learner import Attempt
from . import copies, documents, games, practice, reviews, settings, solo_games, versions
from .documents import Write, expect, take
from .settings import Settings
from .store import Store

MOST_BYTES = 20 * 1024 * 1024
_EXPORTED = "exported"
_PARTS = ("settings", "game", "practice", "solo", "review")  # the kinds of document in a backup


class Archive(NamedTuple):
    games: list[Game]
    current: str | None
    settings: Settings | None
    attempts: list[Attempt]
    solo: list[SoloGame]
    playing: str | None  # the game against Muggins that was open
    reviews: dict[str, reviews.Stored]  # by the game's id


def export(store: Store) -> str:
    current, chosen = games.current(store), store.get(settings.KEY, settings.decode)
    played = sorted(games.every(store), key=lambda game: game.started)
    playing = solo_games.current(store)
    return documents.dump(
        "backup",
        {
            "versions": {kind: versions.latest(kind) for kind in _PARTS},
            "settings": chosen and settings.encode(chosen),
            "current": current and current.id,
            "games": [games.encode(game) for game in played],
            "practice": practice.encode(practice.every(store)),
            "solo": [solo_games.encode(game) for game in solo_games.every(store)],
            "playing": playing and playing.id,
            "reviews": {key: reviews.encode(one) for key, one in reviews.every(store).items()},
        },
    )


def read(data: bytes) -> Archive:
    """Check the whole file before any of it is used."""
    try:
        return _read(data)
    except MugginsError as error:
        raise type(error)(f"That file cannot be read. {error}") from None


def _read(data: bytes) -> Archive:
    if len(data) > MOST_BYTES:
        raise NotationError("It is over 20 MB.")
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeError:
        raise NotationError("It is not text in UTF-8 or UTF-16. Save it as UTF-8.") from None
    document, played = documents.load("backup", text), dict[str, Game]()
    written = dict.fromkeys(_PARTS, versions.FIRST) | take(
        {"versions": {}} | document, "versions", dict
    )

    def part(kind: str, stored: object, what: str) -> versions.Document:
        return versions.migrated(kind, take(written, kind, int), expect(stored, dict, what))

    for number, stored in enumerate(take(document, "games", list), 1):
        try:
            game = games.decode(part("game", stored, "It"))
            if played.setdefault(game.id, game) != game:
                raise NotationError("An earlier game has the same id.")
        except MugginsError as error:
            raise type(error)(f"Game {number}: {error}") from None
    document = {"solo": [], "reviews": {}} | document
    solo = []
    for number, stored in enumerate(take(document, "solo", list), 1):
        try:
            solo.append(solo_games.decode(part("solo", stored, "It")))
        except MugginsError as error:
            raise type(error)(f"Game {number} against Muggins: {error}") from None
    judged = take(document, "reviews", dict).items()
    current, chosen = document.get("current"), document.get("settings")
    attempts = take({"practice": []} | document, "practice", list)
    return Archive(
        list(played.values()),
        current if isinstance(current, str) and current in played else None,
        None if chosen is None else settings.decode(part("settings", chosen, '"settings"')),
        practice.decode(part("practice", {"attempts": attempts}, '"practice"')),
        solo,
        next((game.id for game in solo if game.id == document.get("playing")), None),
        {key: reviews.decode(part("review", stored, "A review")) for key, stored in judged},
    )


class Merge(NamedTuple):
    """What an import would save, and what that is."""

    writes: list[Write]
    told: str
    newer: Game | None  # a game that it brings, which began after the one on the board


def _solo_writes(store: Store, archive: Archive, brought: list[SoloGame]) -> list[Write]:
    writes = [solo_games.saved(game) for game in brought]
    for game in brought:
        reviews.get(store, game.id)  # so that one that cannot be read is left alone
        if game.id in archive.reviews:
            writes.append(reviews.saved(game.id, archive.reviews[game.id]))
        if game.id == archive.playing and not solo_games.current(store):
            writes.append(solo_games.made_current(game.id))
    return writes


def merge(store: Store, archive: Archive) -> Merge:
    gains, on_board = copies.gains(games.every(store), archive.games), games.current(store)
    brought = [*gains.new, *gains.longer, *gains.copies]
    answers = set(archive.attempts) - set(practice.every(store))
    writes = [games.saved(game) for game in brought] + practice.added(store, archive.attempts)
    if archive.current and not on_board:
        stored = {*games.identities(store), *(game.id for game in brought)}
        writes += [games.made_current(archive.current)] if archive.current in stored else []
    solo = solo_games.gains(solo_games.every(store), archive.solo)
    writes += _solo_writes(store, archive, solo)
    takes_settings = archive.settings and not store.get(settings.KEY, settings.decode)
    if archive.settings and takes_settings:
        writes.append(Write(settings.KEY, settings.encode(archive.settings)))
    parts = {
        plural(len(gains.new), "new game"): gains.new,
        f"more of {plural(len(gains.longer), 'game')}": gains.longer,
        f"another copy of {plural(len(gains.copies), 'game')}": gains.copies,
        f"{plural(len(solo), 'game')} against Muggins": solo,
        plural(len(answers), "drill answer"): answers,
        "its settings": takes_settings,
    }
    said = [text for text, has_any in parts.items() if has_any]
    newer = [game for game in brought if on_board and game.started > on_board.started]
    return Merge(
        writes,
        f"It brought {listed(said)}." if said else "Nothing new in it.",
        max(newer, key=lambda game: game.started, default=None),
    )


def exported(store: Store) -> Write:
    """A note of how many games the last backup held."""
    games_not_backed_up(store)  # so that a note that cannot be read is left alone
    return Write(_EXPORTED, {"games": _games_here(store)})


def _games_here(store: Store) -> int:
    return len(games.identities(store)) + len(solo_games.identities(store))


def games_not_backed_up(store: Store) -> int:
    backed_up = store.get(_EXPORTED, lambda document: take(document, "games", int)) or 0
    return max(0, _games_here(store) - backed_up)
