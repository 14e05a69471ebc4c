"""The game's cards, as the card table draws them, and the points of the show."""

from dataclasses import replace

from muggins.referee.audit import audit_count
from muggins.solo import log, occasions
from muggins.solo.game import YOU, SoloGame, Turn
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.runtime.screen import Context
from muggins.ui.widgets import card_table
from muggins.ui.widgets.breakdown import chips
from muggins.ui.widgets.card_table import CardTable, Seat
from muggins.ui.widgets.cards import Motion
from muggins.ui.widgets.controls import button
from muggins.ui.widgets.hand import hand

from . import celebration, commentary
from .messages import Key, TapCard
from .model import Model

_SEATS = (Seat("you", "You", 0), Seat("Muggins", "Them", 1))  # by side


def _table(model: Model, game: SoloGame, is_coached: bool) -> CardTable:
    view, turn = game.view(YOU), game.turn
    # The deal takes the player's throw only when Muggins' is in too.
    thrown = tuple(log.cards_in(game.throw_of(YOU)))
    view = replace(view, held=tuple(c for c in view.held if c not in thrown), thrown=thrown)
    places = sorted(view.keep)
    shows_hint = model.wants_hint and turn is Turn.LAY
    hinted = model.advice.best.cards if shows_hint and model.advice else ()
    is_tried = bool(model.picked) and turn is Turn.LAY
    is_idle = is_coached or turn is Turn.OVER
    return CardTable(
        view,
        [_SEATS[game.seat(seat)] for seat in range(game.rules.form.players)],
        deal=game.number,
        lit=[places.index(card) for card in hinted if card in places],
        picked=[places.index(card) for card in model.picked],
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


def play(model: Model, game: SoloGame, context: Context, is_coached: bool) -> Child:
    table, is_waiting = _table(model, game, is_coached), game.turn is Turn.WAIT and not is_coached
    return [
        card_table.far_side(table, celebration.talk(game, context)),
        card_table.play(table),
        button(None, Key.SKIP, "skip", tabindex=-1, aria_hidden=True) if is_waiting else None,
    ]


def own_hand(model: Model, game: SoloGame, is_coached: bool) -> Node:
    return card_table.own_hand(_table(model, game, is_coached), "Your cards")


def shown(model: Model, game: SoloGame, place: int) -> Node:
    count, lit = game.count_at(place), set[int]()
    if game.turn not in (Turn.COUNT, Turn.CALL):
        said, told = game.deal.entries[-1].points, commentary.heard(game, place)
        wrong = told.wrong if told else audit_count(count, said).guesses[:1]
        lit = {at for one in wrong for at in one.places}
    whose = commentary.whose_show(game, place)
    places = model.lit.places or lit
    return hand(count.hand, count.cut, places, whose=whose, motion=Motion(game.number))


def points(model: Model, game: SoloGame, context: Context, place: int) -> Child:
    if game.turn is Turn.COUNT:
        return None
    if game.turn is Turn.CALL:
        return h("div.total-room", h("p#declared.total", f"“{game.deal.entries[-1].points}”"))
    total = h("p.total", f"+{game.deal.entries[-1].points}", aria_hidden=True)
    is_true = occasions.counted_last(game) is not None
    return [
        celebration.talk(game, context),
        h("div.total-room", total if is_true else None),
        chips(game.count_at(place), model.lit),
    ]
