"""What the Board screen is showing, and what each tap does to the game."""

from dataclasses import dataclass, replace
from typing import Any

from ....records import games
from ....referee.errors import ImpossibleError
from ....referee.game import Entry, Game
from ....referee.rules import HEELS
from ...links import Params
from ...screen import Context, Step, Top

_PEGS = ("Red", "Blue", "Green")


@dataclass(frozen=True)
class Model:
    side: int = 0  # who the number pad pegs for
    editing: int | None = None  # a place on the score sheet
    sheet: bool = False
    chances: bool = False
    setting_up: bool = False
    names: tuple[str, ...] = ("", "", "")
    first_dealer: int = 0
    scoring: str = "1/2/3"


def start(params: Params, context: Context) -> Model:
    return Model()


def in_play(context: Context) -> bool:
    game = games.current(context.store)
    return game is not None and game.winner is None


def names_for(model: Model, context: Context) -> tuple[str, ...]:
    names = (name.strip() or peg for name, peg in zip(model.names, _PEGS, strict=True))
    return tuple(names)[: context.rules.form.sides]


def update(model: Model, action: str, value: str, context: Context) -> Model | Step[Model]:
    if action.startswith("name"):
        at = int(action[-1])
        return replace(model, names=(*model.names[:at], value, *model.names[at + 1 :]))
    if action in ("side", "first_dealer", "editing", "scoring", "sheet", "chances"):
        change: dict[str, Any] = {action: _read(action, value)}
        return replace(model, **change)
    game = games.current(context.store)
    if action == "start":
        dealer = model.first_dealer % context.rules.form.sides
        fresh = Game("", 0, names_for(model, context), context.rules, dealer, model.scoring)
        return _begin(fresh, context)
    if game is None:
        raise ImpossibleError("There is no game on the board.")
    if action == "set-up":
        names = (*game.names, "")[:3]
        return replace(model, setting_up=value == "on", names=names, scoring=game.scoring)
    if action == "rematch":
        loser = game.scores.index(min(game.scores))
        rematch = replace(game, first_dealer=loser, match=game.match_points, changes=(), undone=0)
        return _begin(rematch, context) if game.winner is not None else model
    if action == "peg":
        model = replace(model, side=int(value.partition(":")[0]))
    return Step(replace(model, editing=None), games.saved(_played(game, model, action, value)))


def _read(action: str, value: str) -> object:
    if action in ("sheet", "chances"):
        return value == "on"
    return value if action == "scoring" else int(value) if value else None


def _begin(game: Game, context: Context) -> Step[Model]:
    game = replace(game, id=f"{context.rng.getrandbits(48):012x}", started=int(context.now))
    pone = (game.first_dealer + 1) % len(game.names)
    return Step(Model(side=pone), games.saved(game), games.made_current(game.id), Top())


def _played(game: Game, model: Model, action: str, value: str) -> Game:
    if action == "undo":
        return game.undo()
    if action == "redo":
        return game.redo()
    if action == "heels":
        return game.entered(Entry("heels", game.standing.dealer, HEELS))
    if action == "deal":
        return game.entered(Entry("deal"))
    if action == "peg":
        return game.entered(Entry("score", model.side, int(value.partition(":")[2])))
    place = model.editing
    old = dict(enumerate(game.entries)).get(-1 if place is None else place)
    if place is None or old is None:
        raise ImpossibleError("That entry is no longer on the sheet.")
    # A ruling was on the entry as it stood, so a correction drops it.
    side = int(value) if action == "correct-side" else old.side
    points = int(value) if action == "correct" else old.points
    return game.changed(((place, None if action == "strike" else Entry(old.kind, side, points)),))
