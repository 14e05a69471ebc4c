"""What the table holds besides the game, which is always read from the store."""

from dataclasses import dataclass, replace
from typing import Any

from muggins.engine.advice import Advice
from muggins.records.kinds import table_games
from muggins.referee.cards import Card
from muggins.referee.player_view import PlayerView
from muggins.table import turns
from muggins.table.game import TableGame
from muggins.table.players import HOST
from muggins.ui.runtime.jobs import Report
from muggins.ui.runtime.screen import Context

from .messages import Pane
from .states import FIRST_STATES, Coached, State, Throwing

_OPPONENT = 1
_COSTLY = 0.01  # the coach speaks of a move that gives up this much of a chance


@dataclass(frozen=True)
class Model:
    identity: str
    pane: Pane = Pane.TABLE
    # The fields below are about this moment of the game, and start afresh at the next.
    moment: str = ""
    state: State = Throwing()  # noqa: RUF009 - frozen
    follows: str = ""  # the id of the last game, whose terms this one's are compared with
    plays_on: bool = False  # the coach has been heard
    advice: Advice | None = None
    report: Report[Any] | None = None

    def advice_on(self, view: PlayerView) -> Advice | None:
        return self.advice if self.advice and self.advice.view.is_same_as(view) else None


def game_of(model: Model, context: Context) -> TableGame | None:
    return table_games.get(context.store, model.identity)


def at_moment(model: Model, solo: TableGame) -> Model:
    """Return the model, started afresh if the game has moved on, here or in another tab."""
    game = solo.game
    # Muggins' throw makes no new moment, since the player may be choosing theirs.
    moves = len(game.deals[-1].events) - game.has_thrown(_OPPONENT)
    moment = f"{game.number}-{moves}-{solo.take_backs}"
    if moment == model.moment:
        return model
    return Model(model.identity, model.pane, moment, FIRST_STATES[solo.turn])


def with_hint_picked(model: Model) -> Model:
    """Return the model with a hinted throw picked, so that one tap makes it."""
    if isinstance(model.state, Throwing) and model.state.picks_hint and model.advice:
        return replace(model, state=Throwing(model.advice.best.cards, wants_hint=True))
    return model


def choice_to_coach(
    model: Model, solo: TableGame, context: Context
) -> tuple[PlayerView, tuple[Card, ...]] | None:
    """Return the player's last choice, while the coach may still have a word to say about it."""
    last = (
        turns.last_choice(solo.game, HOST)
        if context.settings.coach and not model.plays_on
        else None
    )
    if not last or not (view := last.before.view(HOST)).has_choice:
        return None
    advice = model.advice_on(view)
    return None if advice and advice.cost(last.cards) < _COSTLY else (view, last.cards)


def shown_state(model: Model, solo: TableGame, context: Context) -> State:
    """Return the state that the table shows. The coach can be switched on or off at any time."""
    if (last := choice_to_coach(model, solo, context)) and (advice := model.advice_on(last[0])):
        return Coached(advice, last[1])
    return model.state
