"""What each message does to a game against Muggins."""

from dataclasses import replace
from itertools import count
from typing import Any

from muggins.game.game import Game
from muggins.game.terms import Counting
from muggins.records.kinds import table_games
from muggins.referee.audit import NINETEEN
from muggins.referee.cards import Card
from muggins.table import turns
from muggins.table.game import TableGame
from muggins.table.match import other_seat, rematch
from muggins.table.players import HOST
from muggins.table.terms import id_from
from muggins.ui.runtime.jobs import Report
from muggins.ui.runtime.screen import Context, Fresh, Step, Tell
from muggins.ui.screens.play import new_games, sharing
from muggins.ui.widgets.breakdown import Light

from . import thinking
from .messages import Again, Key, Message, Pane, Rested, Say, TapCard
from .model import Model, at_moment, game_of, with_hint_picked
from .states import (
    Checking,
    CountingHand,
    Declaring,
    Laying,
    NamingMiss,
    Over,
    Reading,
    Rest,
    SayingGo,
    State,
    Throwing,
    Waiting,
    WhichNineteen,
)

_MOVED_ON = "The game has moved on, perhaps in another tab."


def update(model: Model, message: Message | Report[Any], context: Context) -> Model | Step[Model]:
    if not (solo := game_of(model, context)):  # it was deleted in another tab
        return model
    model = at_moment(model, solo)
    match model.state, message:
        case _, Pane() as pane:
            return _show(model, pane)
        case _, Report() as report:
            return thinking.take(model, report, solo, context)
        case _, Rested(moment):
            return thinking.end_pause(model, solo, context) if moment == model.moment else model
        case (Waiting(), TapCard()) | (_, Key.SKIP):
            return thinking.end_pause(model, solo, context)
        case _, Key.PLAY_ON:
            return thinking.end_pause(replace(model, plays_on=True), solo, context)
        case _, Key.TAKE_BACK if taken_back := solo.taken_back(HOST):
            return _saved(model, taken_back, context)
        case _, Key.LEAVE_GUIDE:
            return _saved(model, replace(solo, guided=False), context)
        case Throwing() | Laying() as state, Key.HINT:
            return _hint(model, state, solo)
        case Over(), Key.SHARE:
            return Step(model, sharing.share(solo))
        case Over(), Again() as how:
            return _play_again(how, solo, context)
        case _:
            return _tap(model, message, solo, context)


def _tap(model: Model, tap: object, solo: TableGame, context: Context) -> Model | Step[Model]:
    match _after_tap(model.state, tap, solo.game):
        case None:
            return Step(model, Tell(_MOVED_ON))
        case Game() as game:
            return _saved(model, replace(solo, game=game), context)
        case state:
            return replace(model, state=state)


def _after_tap(state: State, tap: object, game: Game) -> State | Game | None:
    """Return the next state, or the game if the tap made a move, or None if it does not belong.

    A tab that has not yet redrawn can send a tap that was meant for an earlier state.
    """
    match state, tap:
        case Throwing() | Laying() | SayingGo(), TapCard(card) if card in game.view(HOST).held:
            return _after_card(state, card, game)
        case Throwing(picked), Key.THROW if len(picked) == game.terms.rules.form.thrown:
            return turns.throw(game, picked)
        case Declaring(card), Say(number):
            return turns.lay(game, card, number)
        case Declaring(_, wants_hint), Key.CANCEL:
            return Laying(wants_hint=wants_hint)
        case SayingGo(), Key.GO:
            return turns.say_go(game)
        case Reading(), Light() as lit:
            return Reading(lit)
        case Reading(), Key.NEXT:
            return turns.go_on(game)
        case CountingHand(), Say(number) if number == NINETEEN and _is_scoring_hand(game):
            return WhichNineteen()
        case CountingHand() | WhichNineteen(), Say(number):
            return turns.count(game, number)
        case WhichNineteen(), Key.NINETEEN_IS_A_NUMBER:
            return turns.count(game, NINETEEN)
        case Checking(), Key.ACCEPT:
            return turns.accept(game)
        case Checking(), Key.CALL_OVERCOUNT:
            return turns.call_overcount(game, HOST)
        case Checking(), Key.CALL_MUGGINS:
            return NamingMiss()
        case NamingMiss(), Say(number):
            return turns.call_muggins(game, HOST, number)
        case NamingMiss(), Key.CANCEL:
            return Checking()
        case _:
            return None


def _after_card(state: State, card: Card, game: Game) -> State | Game:
    if isinstance(state, Throwing):
        others, most = tuple(c for c in state.picked if c != card), game.terms.rules.form.thrown
        return replace(state, picked=others if card in state.picked else (*others, card)[-most:])
    if not isinstance(state, Laying):
        return SayingGo(refused=card)
    if not game.deal.play.fits(card):
        return replace(state, refused=card)
    if game.terms.players[HOST].counting is Counting.ALL:
        return Declaring(card, state.wants_hint)
    return turns.lay(game, card)


def _is_scoring_hand(game: Game) -> bool:
    return game.count_at(game.deal.counted).total > 0


def _show(model: Model, pane: Pane) -> Step[Model]:
    """Open a pane. The menu is a step for Back, and a look at the whole board is not."""
    state = model.state
    if isinstance(state, Waiting):
        state = replace(state, rest=Rest.NOT_BEGUN)
    is_a_step = Pane.MENU in (model.pane, pane)
    return Step(replace(model, pane=pane, state=state), *([Fresh()] if is_a_step else []))


def _hint(model: Model, state: Throwing | Laying, solo: TableGame) -> Step[Model]:
    hinted: State = Laying(wants_hint=True)
    if isinstance(state, Throwing):
        hinted = replace(state, wants_hint=True, picks_hint=True)
    helped = solo if state.wants_hint else solo.with_hint(HOST)
    return Step(with_hint_picked(replace(model, state=hinted)), table_games.saved(helped))


def _saved(model: Model, after: TableGame, context: Context) -> Step[Model]:
    effects = [table_games.saved(after.played_at(context.now))]
    # Looking at a game leaves the current one in its place, and only a move takes this one up.
    current = table_games.current(context.store)
    if not current or current.id != after.id:
        effects.append(table_games.made_current(after.id))
    return Step(at_moment(model, after), *effects)


def _next_game(how: Again, last: TableGame, context: Context) -> TableGame:
    """The next game's id follows from the last one's. So asking again, after Back or in another
    tab, finds the game that was dealt already, as long as that is unfinished."""
    for earlier in count():
        identity = id_from(last.terms.seed, last.id, last.started, how.name, earlier)
        dealt = table_games.get(context.store, identity)
        if not dealt or dealt.winner is None:
            break
    follow = rematch if how is Again.REMATCH else other_seat
    return dealt or follow(last, replace(new_games.dealt(context), id=identity))


def _play_again(how: Again, last: TableGame, context: Context) -> Step[Model]:
    new = _next_game(how, last, context)
    model = replace(at_moment(Model(new.id), new), follows=last.id)
    return Step(model, *new_games.begun(new), Fresh())
