"""What the Past games screen is showing, and what each message does."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from ....board.log import Game
from ....odds.work import Work, within
from ....records import (
    archive,
    board_copies,
    games,
    importing,
    player_stats,
    reminder,
    reviews,
    solo_games,
)
from ....records.documents import Write
from ....records.game_shelf import G, GameShelf, root_of
from ....records.player_stats import PlayerStats
from ....records.store import Store
from ....referee.errors import ImpossibleError
from ....solo.game import SoloGame
from ....solo.tally import Tally
from ...jobs import Report, ask, job
from ...links import Params
from ...screen import Context, Download, Fresh, Navigate, Step, WriteAll

_PAGE = 20


class History(NamedTuple):
    played: list[list[Game]]  # the copies of each game, the latest game first
    players: dict[str, PlayerStats]
    solo: list[list[SoloGame]]  # likewise, against Muggins
    tally: Tally


class Key(Enum):
    EXPORT = auto()
    MORE = auto()
    RENAME = auto()
    RENAMED = auto()


@dataclass(frozen=True)
class Import:
    data: bytes


@dataclass(frozen=True)
class Imported:
    told: str
    newer: Game | None


@dataclass(frozen=True)
class OpenGame:
    identity: str


@dataclass(frozen=True)
class OpenSolo:
    identity: str


@dataclass(frozen=True)
class DeleteSolo:
    identity: str


@dataclass(frozen=True)
class CountCopy:
    identity: str


@dataclass(frozen=True)
class AskToDelete:
    identity: str  # empty to keep the game after all


@dataclass(frozen=True)
class DeleteGame:
    identity: str


@dataclass(frozen=True)
class OpenPlayer:
    name: str  # empty to close the one that is open


@dataclass(frozen=True)
class TypeNewName:
    text: str


Message = (
    Key
    | Import
    | Imported
    | OpenGame
    | OpenSolo
    | DeleteSolo
    | CountCopy
    | AskToDelete
    | DeleteGame
    | OpenPlayer
    | TypeNewName
)


@dataclass(frozen=True)
class Model:
    shown: int = _PAGE
    backup_first: bool = False  # the player came here to make one
    deleting: str = ""
    player: str = ""  # whose record is open
    new_name: str = ""
    imported: Imported | None = None
    history: Report[History] | None = None


def start(params: Params, context: Context) -> Model:
    name = params.get("player", "")
    return Model(backup_first="backup" in params, player=name, new_name=name)


def params(model: Model, context: Context) -> Params:
    return {"player": model.player, "backup": "on" if model.backup_first else ""}


def update(
    model: Model, message: Message | Report[History], context: Context
) -> Model | Step[Model]:
    store = context.store
    match message:
        case Key.EXPORT:
            day = time.strftime("%Y-%m-%d", time.localtime(context.now))
            noted = [] if store.unsaved else [reminder.after_export(store)]
            return Step(model, Download(f"muggins-{day}.json", archive.export(store)), *noted)
        case Import(data):
            writes, told, newer = importing.merge(store, archive.read(data))
            if not writes:
                return replace(model, imported=Imported(told, None))
            return Step(replace(model, imported=None), WriteAll(writes, Imported(told, newer)))
        case Imported():
            return replace(model, imported=message)
        case OpenGame(identity):
            return Step(
                replace(model, imported=None), games.made_current(identity), Navigate("#board")
            )
        case OpenSolo(identity):
            return Step(model, solo_games.made_current(identity), Navigate("#game"))
        case DeleteSolo(identity):
            return _delete(
                model, store, solo_games.SHELF.deleted(identity), reviews.SHELF.deleted(identity)
            )
        case CountCopy(identity):
            if (game := games.get(store, identity)) is None:
                raise ImpossibleError("That game is no longer here.")
            copies = games.SHELF.grouped(games.every(store))[root_of(game)]
            return Step(model, games.saved(board_copies.preferred(game, copies)))
        case AskToDelete(identity):
            return replace(model, deleting=identity)
        case DeleteGame(identity):
            return _delete(model, store, games.SHELF.deleted(identity))
        case Key.MORE:
            return replace(model, shown=model.shown + _PAGE)
        case OpenPlayer(name):
            return Step(replace(model, player=name, new_name=name), Fresh())
        case TypeNewName(text):
            return replace(model, new_name=text)
        case Key.RENAME:
            renamed = player_stats.renamed(games.every(store), model.player, model.new_name)
            return Step(model, WriteAll([games.saved(game) for game in renamed], Key.RENAMED))
        case Key.RENAMED:
            return replace(model, player=model.new_name.strip())
        case Report():
            return replace(model, history=message)


def _delete(model: Model, store: Store, game: Write, *others: Write) -> Step[Model]:
    noted = reminder.after_deleting(store, game.key)
    return Step(replace(model, deleting=""), game, *others, *noted)


def follow_up(model: Model, context: Context) -> Step[Model]:
    """Games are listed and exported only here, so this is where an older tab's are taken in."""
    store = context.store
    gathered = [write for shelf in archive.GAME_SHELVES for write in shelf.gathered(store)]
    report, run = ask(model.history, job(_history, store, store.revision))
    return Step(replace(model, history=report), *gathered, run)


def _history(store: Store, revision: int) -> Work[History]:
    players, tally = dict[str, PlayerStats](), Tally()
    on_the_board = _read(store, games.SHELF, partial(player_stats.add_game, players))
    played = yield from within(on_the_board, 0, 0.5)
    solo = yield from within(_read(store, solo_games.SHELF, tally.add), 0.5, 1)
    by_wins = dict(sorted(players.items(), key=lambda item: -item[1].wins))
    return History(played, by_wins, solo, tally)


def _read(store: Store, shelf: GameShelf[G], count: Callable[[G], None]) -> Work[list[list[G]]]:
    """The copies of each game, the latest game first. One copy of each is counted."""
    identities, played = shelf.identities(store), []
    for done, identity in enumerate(identities):
        yield done / len(identities) / 2
        if game := shelf.get(store, identity):
            played.append(game)
    grouped = sorted(shelf.grouped(played).values(), key=lambda same: -same[0].started)
    for done, (counted, *_) in enumerate(grouped):
        yield (1 + done / len(grouped)) / 2
        count(counted)
    return grouped
