"""What the table holds besides the game, which is always read from the store."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from muggins.engine.advice import Advice
from muggins.game.turn import Turn
from muggins.records.kinds import table_games
from muggins.records.kinds.settings import Settings
from muggins.referee.cards import Card
from muggins.referee.deal import Phase
from muggins.referee.moves import Throw
from muggins.referee.player_view import PlayerView
from muggins.table import turns
from muggins.table.game import TableGame
from muggins.ui.runtime.jobs import Report
from muggins.ui.runtime.screen import Context

from . import pace, people
from .messages import Pane
from .states import (
    Checking,
    Coached,
    CountingHand,
    Covered,
    Declaring,
    Laying,
    Over,
    Reading,
    Rest,
    SayingGo,
    Showing,
    State,
    Throwing,
    Waiting,
)


@dataclass(frozen=True)
class Model:
    identity: str
    pane: Pane = Pane.TABLE
    # These people have asked to see their hidden cards. It is never stored, or put in a link.
    looking: frozenset[int] = frozenset()
    # The fields below are about this moment of the game, and start afresh at the next.
    moment: str = ""
    # This is the state before any tap at this moment.
    began: State = Waiting()  # noqa: RUF009 - frozen
    state: State = Waiting()  # noqa: RUF009 - frozen
    guard: Rest = Rest.NOT_BEGUN  # the pause before a handed-over hand can be turned up
    follows: str = ""  # the id of the last game, whose terms this one's are compared with
    plays_on: bool = False  # the coach has been heard, or has nothing to say
    advice: Advice | None = None
    report: Report[Any] | None = None

    def advice_on(self, view: PlayerView) -> Advice | None:
        return self.advice if self.advice and self.advice.view.is_same_as(view) else None


def game_of(model: Model, context: Context) -> TableGame | None:
    return table_games.get(context.store, model.identity)


def face_down(model: Model) -> Model:
    """Return the model with every hidden hand turned down again."""
    return replace(model, looking=frozenset(), guard=Rest.NOT_BEGUN)


def is_face_up(model: Model, table: TableGame, player: int) -> bool:
    """Return whether a player's cards may be in the page. Nothing else decides it."""
    if not people.is_person(table.game, player):
        return False
    return player in model.looking or not people.hides_hands(table)


def _first_state(table: TableGame, settings: Settings) -> State:
    if pace.comes_by_itself(table, settings):
        return Waiting()
    match table.turn:
        case Turn.THROW:
            return Throwing(table.waits_for[0])
        case Turn.LAY:
            view = table.game.view(player := table.waits_for[0])
            is_forced = people.is_handed_over(table) and len(view.playable) == 1
            return Declaring(player, view.playable[0]) if is_forced else Laying(player)
        case Turn.GO:
            return SayingGo(table.waits_for[0])
        case Turn.COUNT:
            return CountingHand()
        case Turn.CALL:
            return Checking(people.only_caller(table.game))
        case Turn.NEXT:
            return Showing() if pace.shows_all_at_once(table, settings) else Reading()
        case _:
            return Over()


def at_moment(model: Model, table: TableGame, context: Context) -> Model:
    """Return the model, started afresh if the game has moved on, here or in another tab."""
    game = table.game
    # Muggins' throw makes no new moment, since a person may be choosing theirs.
    moves = sum(
        not isinstance(move, Throw) or people.is_person(game, game.player_at(seat))
        for seat, move in game.deals[-1].events
    )
    moment = f"{game.number}-{moves}-{table.take_backs}"
    first = _first_state(table, context.settings)
    if (moment, first) == (model.moment, model.began):
        return model
    # A hand that is being held stays up while the others move.
    is_held = people.lies_between(table) and game.deal.phase not in (Phase.SHOW, Phase.OVER)
    looking = model.looking if is_held else frozenset()
    return Model(model.identity, model.pane, looking, moment, first, first)


def with_hint_picked(model: Model, table: TableGame) -> Model:
    """Return the model with a hinted throw picked, so that one tap makes it."""
    state = model.state
    if not (isinstance(state, Throwing) and state.picks_hint):
        return model
    if not (advice := model.advice_on(table.game.view(state.player))):
        return model
    return replace(model, state=Throwing(state.player, advice.best.cards, wants_hint=True))


class MadeChoice(NamedTuple):
    player: int
    view: PlayerView  # as it was before
    cards: tuple[Card, ...]


def choice_to_coach(model: Model, table: TableGame, context: Context) -> MadeChoice | None:
    """Return the last choice that a person made, while the coach may still speak of it."""
    if model.plays_on or not context.settings.coach:
        return None
    player = people.last_to_move(table.game)
    if not (last := turns.last_choice(table.game, player)):
        return None
    view = last.before.view(player)
    return MadeChoice(player, view, last.cards) if view.has_choice else None


def shown_state(model: Model, table: TableGame, context: Context) -> State:
    """Return the state that the table shows, with the coach's word put in and secrets left out."""
    state = model.state
    if last := choice_to_coach(model, table, context):
        if advice := model.advice_on(last.view):
            state = Coached(last.player, advice, last.cards)
        elif not table.terms.is_alone:  # the turn may not pass before the coach has had its say
            return Waiting()
    if not isinstance(state, Throwing | Laying | Coached) or is_face_up(model, table, state.player):
        return state
    if isinstance(state, Coached) or people.is_handed_over(table):
        return Covered(state.player, is_coached=isinstance(state, Coached))
    if isinstance(state, Throwing):  # picked cards can be thrown while they lie face down
        return Throwing(state.player, state.picked)
    return Laying(state.player)
