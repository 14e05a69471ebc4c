"""What each message does at the table."""

from dataclasses import replace
from itertools import count
from typing import Any

from muggins.game.game import Game
from muggins.game.terms import Counting
from muggins.records.kinds import table_games
from muggins.referee.audit import NINETEEN
from muggins.referee.cards import Card
from muggins.table import turns
from muggins.table.game import Sharing, TableGame
from muggins.table.match import other_seat, rematch
from muggins.table.terms import id_from
from muggins.ui.runtime.jobs import Report
from muggins.ui.runtime.screen import Context, Fresh, Step, Tell
from muggins.ui.screens.play import new_games, sharing
from muggins.ui.widgets.breakdown import Light

from . import people, thinking
from .messages import (
    Again,
    ChooseCaller,
    Key,
    Message,
    OpenCount,
    Pane,
    Rested,
    Say,
    TapCard,
    TurnDown,
    TurnUp,
)
from .model import Model, at_moment, face_down, game_of, shown_state, with_hint_picked
from .states import (
    Checking,
    Coached,
    CountingHand,
    Covered,
    Declaring,
    Laying,
    NamingMiss,
    Over,
    Reading,
    Rest,
    SayingGo,
    Showing,
    State,
    Throwing,
    Waiting,
    WhichNineteen,
    player_in,
)

_MOVED_ON = "The game has moved on, perhaps in another tab."


def update(model: Model, message: Message | Report[Any], context: Context) -> Model | Step[Model]:
    if not (table := game_of(model, context)):  # it was deleted in another tab
        return model
    model = at_moment(model, table, context)
    match message:
        case Pane():
            return _open_pane(model, message)
        case Report():
            return thinking.take_report(model, message, table, context)
        case Rested(moment):
            if moment != model.moment:
                return model
            guard = Rest.OVER if model.guard is Rest.BEGUN else model.guard
            return thinking.end_pause(replace(model, guard=guard), table, context)
        case Sharing():
            return Step(face_down(model), table_games.saved(replace(table, sharing=message)))
        case TurnUp(player):
            may_look = _may_look(model, player, table, context)
            return replace(model, looking=model.looking | {player}) if may_look else model
        case TurnDown(player):
            return replace(model, looking=model.looking - {player})
        case _:
            return _in_the_game(model, message, table, context)


def _may_look(model: Model, player: int, table: TableGame, context: Context) -> bool:
    """Return whether a hand may be turned up. One that is handed over first waits for a pause."""
    if people.lies_between(table):
        return True
    state = shown_state(model, table, context)
    return isinstance(state, Covered) and state.player == player and model.guard is Rest.OVER


def _in_the_game(
    model: Model, tap: object, table: TableGame, context: Context
) -> Model | Step[Model]:
    match shown_state(model, table, context), tap:
        case (Waiting(), TapCard()) | (_, Key.SKIP):
            return thinking.end_pause(model, table, context)
        case Coached() | Covered(is_coached=True), Key.PLAY_ON:
            return thinking.end_pause(replace(face_down(model), plays_on=True), table, context)
        case Coached(player) | Covered(player, is_coached=True), Key.TAKE_BACK if (
            taken_back := table.taken_back(player)
        ):
            # The player who takes a move back is still the one who is looking.
            again = replace(at_moment(model, taken_back, context), looking=model.looking)
            return _saved(again, taken_back, context)
        case _, Key.LEAVE_GUIDE:
            return _saved(model, replace(table, guided=False), context)
        case Throwing() | Laying(), Key.HINT:
            return _hint(model, table)
        case Over(), Key.SHARE:
            return Step(model, sharing.share(table))
        case Over(), Again() as how:
            return _play_again(how, table, context)
        case Covered() | Coached() | Waiting(), _:
            return Step(model, Tell(_MOVED_ON))
        case _:
            return _tap(model, tap, table, context)


def _tap(model: Model, tap: object, table: TableGame, context: Context) -> Model | Step[Model]:
    match _after_tap(model.state, tap, table.game):
        case None:
            return Step(model, Tell(_MOVED_ON))
        case Game() as game:
            moved = replace(model, looking=model.looking - {player_in(model.state)})
            return _saved(moved, replace(table, game=game), context)
        case state:
            return replace(model, state=state)


def _after_tap(state: State, tap: object, game: Game) -> State | Game | None:
    """Return the next state, or the game if the tap made a move, or None if it does not belong.

    A tab that has not yet redrawn can send a tap that was meant for an earlier state.
    """
    match state, tap:
        case Throwing() | Laying() | SayingGo() as holding, TapCard(card):
            is_held = card in game.view(holding.player).held
            return _after_card(holding, card, game) if is_held else None
        case Throwing(_, picked), Key.THROW if len(picked) == game.terms.rules.form.thrown:
            return turns.throw(game, picked)
        case Declaring(_, card), Say(number):
            return turns.lay(game, card, number)
        case Declaring(player, _, wants_hint), Key.CANCEL:
            return Laying(player, wants_hint=wants_hint)
        case SayingGo(), Key.GO:
            return turns.say_go(game)
        case Reading() | Showing() as reading, Light() as lit:
            return replace(reading, lit=lit)
        case Reading() | Showing(), Key.NEXT:
            return turns.go_on(game)
        case Showing(), OpenCount(place):
            return Showing(place)
        case Showing(), Key.CANCEL:
            return Showing()
        case CountingHand(), Say(number) if number == NINETEEN and _is_nineteen_unclear(game):
            return WhichNineteen()
        case CountingHand() | WhichNineteen(), Say(number):
            return turns.count(game, number)
        case WhichNineteen(), Key.NINETEEN_IS_A_NUMBER:
            return turns.count(game, NINETEEN)
        case _:
            return _after_call(state, tap, game)


def _after_call(state: State, tap: object, game: Game) -> State | Game | None:
    match state, tap:
        case Checking(), Key.ACCEPT:
            return turns.accept(game)
        case Checking(), ChooseCaller(caller) if caller in game.callers:
            return Checking(caller)
        case Checking(), Key.CANCEL:
            return Checking(people.only_caller(game))
        case Checking(int() as caller), Key.CALL_OVERCOUNT:
            return turns.call_overcount(game, caller)
        case Checking(int() as caller), Key.CALL_MUGGINS:
            return NamingMiss(caller)
        case NamingMiss(caller), Say(number):
            return turns.call_muggins(game, caller, number)
        case NamingMiss(caller), Key.CANCEL:
            return Checking(caller)
        case _:
            return None


def _after_card(state: Throwing | Laying | SayingGo, card: Card, game: Game) -> State | Game:
    if isinstance(state, Throwing):
        others, most = tuple(c for c in state.picked if c != card), game.terms.rules.form.thrown
        return replace(state, picked=others if card in state.picked else (*others, card)[-most:])
    if isinstance(state, SayingGo) or not game.deal.play.fits(card):
        return replace(state, refused=card)
    if game.terms.players[state.player].counting is Counting.ALL:
        return Declaring(state.player, card, state.wants_hint)
    return turns.lay(game, card)


def _is_nineteen_unclear(game: Game) -> bool:
    is_scoring_hand = game.count_at(game.deal.counted).total > 0
    return is_scoring_hand and game.terms.rules.nineteen_means_nothing


def _open_pane(model: Model, pane: Pane) -> Step[Model]:
    """Open a pane. The menu is a step for Back, and a look at the whole board is not."""
    state = model.state
    if isinstance(state, Waiting):
        state = replace(state, rest=Rest.NOT_BEGUN)
    opened = replace(face_down(model), pane=pane, state=state)
    return Step(opened, Fresh()) if Pane.MENU in (model.pane, pane) else Step(opened)


def _hint(model: Model, table: TableGame) -> Step[Model]:
    state = model.state
    assert isinstance(state, Throwing | Laying)
    hinted: State = Laying(state.player, wants_hint=True)
    if isinstance(state, Throwing):
        hinted = replace(state, wants_hint=True, picks_hint=True)
    helped = table if state.wants_hint else table.with_hint(state.player)
    return Step(with_hint_picked(replace(model, state=hinted), table), table_games.saved(helped))


def _saved(model: Model, after: TableGame, context: Context) -> Step[Model]:
    effects = [table_games.saved(after.played_at(context.now))]
    # Looking at a game leaves the current one in its place, and only a move takes this one up.
    current = table_games.current(context.store)
    if not current or current.id != after.id:
        effects.append(table_games.made_current(after.id))
    return Step(at_moment(model, after, context), *effects)


def _next_game(how: Again, last: TableGame, context: Context) -> TableGame:
    """Return the game that follows the last one.

    Its id is worked out from the last one's. So asking again, after Back or in another tab, finds
    the game that was dealt already, as long as that is unfinished.
    """
    for earlier in count():
        identity = id_from(last.terms.seed, last.id, last.started, how.name, earlier)
        dealt = table_games.get(context.store, identity)
        if not dealt or dealt.winner is None:
            break
    follow = rematch if how is Again.REMATCH else other_seat
    return dealt or follow(last, replace(new_games.for_a_rematch(context), id=identity))


def _play_again(how: Again, last: TableGame, context: Context) -> Step[Model]:
    new = _next_game(how, last, context)
    model = replace(at_moment(Model(new.id), new, context), follows=last.id)
    return Step(model, *new_games.begun(new), Fresh())
