"""What the Past games screen is showing, and what each message does."""

import time
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from ....analysis.incremental import Work, within
from ....board.log import Game
from ....records import archive, copies, games, player_stats, reviews, solo_games
from ....records.player_stats import PlayerStats
from ....records.store import Store
from ....referee.errors import ImpossibleError
from ....solo.game import SoloGame
from ....solo.tally import Tally
from ...jobs import Report, ask, job
from ...screen import Context, Download, Navigate, Step, WriteAll

_PAGE = 20


class History(NamedTuple):
    played: list[list[Game]]  # the copies of each game, the latest game first
    players: dict[str, PlayerStats]
    solo: list[SoloGame]  # against Muggins, the latest first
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
    deleting: str = ""
    player: str = ""  # whose record is open
    new_name: str = ""
    imported: Imported | None = None
    history: Report[History] | None = None


def update(
    model: Model, message: Message | Report[History], context: Context
) -> Model | Step[Model]:
    store = context.store
    match message:
        case Key.EXPORT:
            day = time.strftime("%Y-%m-%d", time.localtime(context.now))
            noted = [] if store.unsaved else [archive.exported(store)]
            return Step(model, Download(f"muggins-{day}.json", archive.export(store)), *noted)
        case Import(data):
            writes, told, newer = archive.merge(store, archive.read(data))
            if not writes:
                return replace(model, imported=Imported(told, None))
            return Step(replace(model, imported=None), WriteAll(writes, Imported(told, newer)))
        case Imported():
            return replace(model, imported=message)
        case OpenGame(identity):
            games.current(store)  # so that a pointer that cannot be read is left alone
            return Step(
                replace(model, imported=None), games.made_current(identity), Navigate("#board")
            )
        case OpenSolo(identity):
            solo_games.current(store)  # so that a pointer that cannot be read is left alone
            # Any parameter starts that screen afresh, so it leaves its menu for the table.
            return Step(model, solo_games.made_current(identity), Navigate("#game?open=on"))
        case DeleteSolo(identity):
            reviews.get(store, identity)
            gone = solo_games.deleted(identity), reviews.deleted(identity)
            return Step(replace(model, deleting=""), *gone)
        case CountCopy(identity):
            if (game := games.get(store, identity)) is None:
                raise ImpossibleError("That game is no longer here.")
            return Step(model, games.saved(copies.preferred(game, games.every(store))))
        case AskToDelete(identity):
            return replace(model, deleting=identity)
        case DeleteGame(identity):
            return Step(replace(model, deleting=""), games.deleted(identity))
        case Key.MORE:
            return replace(model, shown=model.shown + _PAGE)
        case OpenPlayer(name):
            return replace(model, player=name, new_name=name)
        case TypeNewName(text):
            return replace(model, new_name=text)
        case Key.RENAME:
            renamed = player_stats.renamed(games.every(store), model.player, model.new_name)
            return Step(model, WriteAll([games.saved(game) for game in renamed], Key.RENAMED))
        case Key.RENAMED:
            return replace(model, player=model.new_name.strip())
        case Report():
            return replace(model, history=message)


def follow_up(model: Model, context: Context) -> Step[Model]:
    report, run = ask(model.history, job(_history, context.store, context.store.revision))
    return Step(replace(model, history=report), run)


def _against_muggins(store: Store) -> Work[tuple[list[SoloGame], Tally]]:
    identities, played, tally, counted = solo_games.identities(store), [], Tally(), set()
    for done, identity in enumerate(identities):
        yield done / len(identities)
        if game := solo_games.get(store, identity):
            played.append(game)
    for game in sorted(played, key=lambda game: game.winner is None):
        yield 1
        if solo_games.root_of(game) not in counted:  # copies of one game count once
            counted.add(solo_games.root_of(game))
            tally.add(game)
    return sorted(played, key=lambda game: -game.started), tally


def _history(store: Store, revision: int) -> Work[History]:
    on_the_board = yield from within(_on_the_board(store), 0, 0.5)
    return History(*on_the_board, *(yield from within(_against_muggins(store), 0.5, 1)))


def _on_the_board(store: Store) -> Work[tuple[list[list[Game]], dict[str, PlayerStats]]]:
    identities, played, players = games.identities(store), [], dict[str, PlayerStats]()
    for done, identity in enumerate(identities):
        yield done / len(identities) * 0.8  # reading is most of the work
        if (game := games.get(store, identity)) and game.standing:
            played.append(game)
    grouped = sorted(copies.grouped(played).values(), key=lambda same: -same[0].started)
    for done, (counted, *_) in enumerate(grouped):
        yield 0.8 + done / len(grouped) * 0.2
        player_stats.add_game(players, counted)
    return grouped, dict(sorted(players.items(), key=lambda item: -item[1].wins))
