"""The game's cards, as the card table draws them, and the points of the show."""

from muggins.game.game import Game
from muggins.game.turn import Turn, turn_of
from muggins.referee.audit import audit_count
from muggins.referee.words import capital
from muggins.table import occasions
from muggins.table.game import TableGame
from muggins.table.players import HOST
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.runtime.screen import Context
from muggins.ui.widgets import card_table
from muggins.ui.widgets.breakdown import UNLIT, Light, chips
from muggins.ui.widgets.card_table import CardTable, Seat
from muggins.ui.widgets.cards import Motion
from muggins.ui.widgets.controls import button
from muggins.ui.widgets.hand import hand

from . import celebration, commentary
from .messages import Key, TapCard
from .model import Model
from .states import (
    Checking,
    Coached,
    CountingHand,
    Declaring,
    NamingMiss,
    Over,
    Reading,
    State,
    Waiting,
    WhichNineteen,
    picked_in,
    wants_hint,
)

_SEATS = (Seat("you", "You", 0), Seat("Muggins", "Them", 1))  # by side


def _table(model: Model, game: Game) -> CardTable:
    view, turn, state = game.view(HOST), turn_of(game, HOST), model.state
    places = sorted(view.keep)
    shows_hint = wants_hint(state) and turn is Turn.LAY
    hinted = model.advice.best.cards if shows_hint and model.advice else ()
    is_tried, is_idle = isinstance(state, Declaring), isinstance(state, Coached | Over)
    return CardTable(
        view,
        [_SEATS[game.player_at(seat)] for seat in range(len(game.terms.players))],
        deal=game.number,
        lit=[places.index(card) for card in hinted if card in places],
        picked=[places.index(card) for card in picked_in(state)],
        on_tap=None if is_idle else lambda place: TapCard(places[place]),
        taps_any_card=True,
        dims_stuck=turn in (Turn.LAY, Turn.GO),
        keeps_gaps=True,
        lit_laid=[] if is_tried else commentary.lit_in_play(game),
        shows_points=True,
        is_undeclared=is_tried,
        keeps_ended_count=turn is not Turn.LAY,
        has_pack=True,
        shows_heels=game.has_just_pegged_heels,
    )


def play(model: Model, solo: TableGame, context: Context) -> Child:
    table, is_waiting = _table(model, solo.game), isinstance(model.state, Waiting)
    return [
        card_table.far_side(table, celebration.talk(solo, context)),
        card_table.play(table),
        button(None, Key.SKIP, "skip", tabindex=-1, aria_hidden=True) if is_waiting else None,
    ]


def own_hand(model: Model, game: Game) -> Node:
    return card_table.own_hand(_table(model, game), "Your cards")


def _lit(state: State) -> Light:
    return state.lit if isinstance(state, Reading) else UNLIT


def shown(state: State, game: Game, place: int) -> Node:
    count, lit = game.count_at(place), set[int]()
    if isinstance(state, Reading | Over):
        said, told = game.deal.entries[-1].points, commentary.heard(game, place)
        wrong = told.wrong if told else audit_count(count, said).guesses[:1]
        lit = {at for one in wrong for at in one.places}
    whose = capital(commentary.whose_show(game, place))
    places = _lit(state).places or lit
    return hand(count.hand, count.cut, places, whose=whose, motion=Motion(game.number))


def points(state: State, solo: TableGame, context: Context, place: int) -> Child:
    game = solo.game
    if isinstance(state, CountingHand | WhichNineteen):
        return None
    if isinstance(state, Checking | NamingMiss):
        return h("div.total-room", h("p#declared.total", f"“{game.deal.entries[-1].points}”"))
    total = h("p.total", f"+{game.deal.entries[-1].points}", aria_hidden=True)
    is_true = occasions.counted_last(game) is not None
    return [
        celebration.talk(solo, context),
        h("div.total-room", total if is_true else None),
        chips(game.count_at(place), _lit(state)),
    ]
