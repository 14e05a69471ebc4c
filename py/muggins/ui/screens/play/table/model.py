"""What the game screen holds besides the game, which is always read from the store."""

from dataclasses import dataclass, replace
from typing import Any

from muggins.engine.advice import Advice
from muggins.records.kinds import solo_games
from muggins.referee.cards import Card
from muggins.referee.player_view import PlayerView
from muggins.solo import turns
from muggins.solo.game import MUGGINS, YOU, SoloGame, Turn
from muggins.ui.runtime.jobs import Report
from muggins.ui.runtime.screen import Context
from muggins.ui.widgets.breakdown import UNLIT, Light

from .messages import Pane

_COSTLY = 0.01  # the coach speaks of a move that gives up this much of a chance


@dataclass(frozen=True)
class Model:
    identity: str
    pane: Pane = Pane.TABLE
    # The fields below are about this moment of the game, and start afresh at the next.
    moment: str = ""
    picked: tuple[Card, ...] = ()
    refused: Card | None = None  # it was tapped, and does not fit
    lit: Light = UNLIT
    wants_hint: bool = False
    is_calling: bool = False
    said_nineteen: bool = False  # of a hand that scores, so it may be table talk or a miscount
    follows: str = ""  # the id of the last game, whose terms this one's are compared with
    plays_on: bool = False  # the coach has been heard
    is_pausing: bool = False
    is_rested: bool = False
    chosen: tuple[Card, ...] = ()  # by Muggins, and not yet laid
    advice: Advice | None = None
    report: Report[Any] | None = None


def game_of(model: Model, context: Context) -> SoloGame | None:
    return solo_games.get(context.store, model.identity)


def at_moment(model: Model, game: SoloGame) -> Model:
    """Muggins' throw makes no new moment, since the player may be choosing theirs."""
    throw = game.throw_of(MUGGINS)
    words = [word for word in game.words[-1] if word != throw]
    moment = f"{game.number}-{len(words)}-{game.take_backs}"
    if moment == model.moment:
        return model
    return Model(model.identity, model.pane, moment)


def with_hint_picked(model: Model, game: SoloGame) -> Model:
    """A hinted throw is lifted as the player's own choice would be, so one tap makes it."""
    if model.wants_hint and game.turn is Turn.THROW and model.advice:
        return replace(model, picked=model.advice.best.cards)
    return model


def choice_to_coach(
    model: Model, game: SoloGame, context: Context
) -> tuple[PlayerView, tuple[Card, ...]] | None:
    """The player's last choice, while the coach may still have a word to say about it."""
    last = turns.last_choice(game) if context.settings.coach and not model.plays_on else None
    if not last:
        return None
    view, cards = last[0].view(YOU), last[1]
    if not view.has_choice:
        return None
    advice = model.advice
    if advice and advice.view.is_same_as(view) and advice.cost(cards) < _COSTLY:
        return None
    return view, cards


def coach_speaks(model: Model, game: SoloGame, context: Context) -> bool:
    last = choice_to_coach(model, game, context)
    return bool(last and model.advice and model.advice.view.is_same_as(last[0]))
