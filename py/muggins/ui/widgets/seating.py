"""The card table with each hand at its owner's seat: in the show, and round a shared tablet."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from muggins.referee.cards import Card
from muggins.referee.words import capital
from muggins.ui.runtime.nodes import Child, Node, h

from . import card_table, cards
from .card_table import CardTable
from .controls import button, classes
from .hand import hand

# Where the seats lie for each number of players, going round to the left from the nearest.
_POSITIONS = {2: ("near", "far"), 3: ("near", "left", "right"), 4: ("near", "left", "far", "right")}


class Shown(NamedTuple):
    """A hand or the crib, in the show."""

    seat: int
    cards: Sequence[Card]  # with none, it still lies face down
    title: str
    points: int | None = None  # None until it is counted
    tap: object = None
    is_crib: bool = False


class Edge(NamedTuple):
    """What one player has at their own edge of a tablet."""

    cards: Sequence[Card] | None = None  # with None, the hand lies face down
    lit: Collection[int] = ()
    dimmed: Collection[int] = ()
    on_tap: Callable[[int], object] | None = None
    hold: object = None  # static/effects/holding.js sends it on a press, and again on letting go
    keys: Child = None


def _position(table: CardTable, seat: int) -> str:
    players = table.form.players
    return _POSITIONS[players][(seat - table.view.seat) % players]


def facing(table: CardTable, seat: int) -> str:
    """Return the class that turns a shared tablet's words and keys towards a seat."""
    return f"facing-{_position(table, seat)}"


def _shown_hand(table: CardTable, shown: Shown) -> Node:
    who, motion = table.seat(shown.seat), table.motion()
    laid_out = [cards.card(card, motion=motion) for card in shown.cards]
    if not shown.cards:
        name, size = ("crib", table.form.crib) if shown.is_crib else (shown.seat, table.form.hand)
        laid_out = [cards.back(f"{name}-{at}", motion) for at in range(size)]
    points = None if shown.points is None else h("b", shown.points)
    opens = f"{shown.title}: {shown.points}. See the count"
    return h(
        f"div.seat.shown.at-{'crib' if shown.is_crib else _position(table, shown.seat)}",
        h(f"span.backs.{classes(**{'turned-up': shown.cards})}", laid_out),
        card_table.plate(who._replace(tag=shown.title), points),
        None if shown.tap is None else button(None, shown.tap, "opens", aria_label=opens),
        role="group",
        aria_label=shown.title,
    )


def all_hands(table: CardTable, shown: Sequence[Shown]) -> Node:
    """Return the whole show at once: every hand, the crib and the cut."""
    cut = table.view.cut
    turned = cards.card(cut, name=f"Cut: {cut.name}", motion=table.motion()) if cut else None
    label = h("span.plate", "Cut", aria_hidden=True)
    return h(
        f"div.whole-show.seats-{table.form.players}",
        [_shown_hand(table, one) for one in shown],
        h("div.seat.shown.at-cut", h("span.backs.turned-up", turned), label),
    )


def one_count(
    table: CardTable, shown: Sequence[Shown], place: int, lit: Collection[int] = ()
) -> Child:
    """Return one hand with the cut, on its owner's side, and the others where there is room."""
    counted = shown[place]
    resting = [one for one in shown if one is not counted and not one.is_crib]
    resting.sort(key=lambda one: (one.seat - table.view.seat) % table.form.players)
    near = [_shown_hand(table, one) for one in resting if one.seat == table.view.seat]
    far = [_shown_hand(table, one) for one in resting if one.seat != table.view.seat]
    row = hand(counted.cards, table.view.cut, lit, whose=counted.title, motion=table.motion())
    name = card_table.plate(table.seat(counted.seat)._replace(tag=counted.title))
    return [
        h(f"div.held.counted.at-{_position(table, counted.seat)}", row, name),
        h("div.resting.far", far) if far else None,
        h("div.resting.near", near) if near else None,
    ]


def middle(table: CardTable, talk: Child = None) -> Child:
    """Return what lies between the edges: the crib, the pack and the pile."""
    return [h("div.far-side", talk, card_table.crib_and_pack(table)), card_table.play(table)]


def edges(table: CardTable, hands: Mapping[int, Edge]) -> Child:
    """Return every seat's hand at its own edge. A seat that is not given lies face down."""
    return [_edge(table, seat, hands.get(seat, Edge())) for seat in range(table.form.players)]


def _edge(table: CardTable, seat: int, edge: Edge) -> Node:
    who = table.seat(seat)
    if edge.cards is None:
        row = card_table.covered_hand(table, seat, edge.lit)
    else:
        whose, motion = f"{capital(who.speaker.whose)} cards", table.motion()
        row = hand(edge.cards, None, edge.lit, edge.on_tap, edge.dimmed, whose, motion)
    name = card_table.plate(who, is_lit=seat in table.to_move)
    if edge.hold is not None:
        is_up = edge.cards is not None
        hint = "Slide to a card" if is_up and edge.on_tap else "Hold to look"
        name = button([name, " ", h("small", hint)], edge.hold, "hold", aria_pressed=is_up)
    return h(
        f"div.edge.at-{_position(table, seat)}",
        h("div.turned", name, h("div.in-hand", row), h("div.key-row", edge.keys)),
        data_spot=card_table.spot(seat),
    )
