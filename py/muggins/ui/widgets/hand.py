"""A row of whole cards, some of them lit, which may be tapped."""

from collections.abc import Callable, Collection, Iterable, Sequence

from muggins.referee.cards import Card
from muggins.ui.runtime.nodes import Child, Node, h

from . import cards
from .controls import classes


def hand(
    held: Sequence[Card | None],
    cut: Card | None = None,
    lit: Collection[int] = (),
    send: Callable[[int], object] | None = None,
    dimmed: Collection[int] = (),
    whose: str = "",
    motion: cards.Motion | None = None,
) -> Node:
    """Return the row. A None is the gap that a card has left, and the cut takes the last place."""

    def one(place: int, card: Card | None) -> Child:
        if card is None:
            return h("span.card.empty")
        is_cut, is_lit = place == len(held), place in lit
        look = classes(cut=is_cut, lit=is_lit, dimmed=place in dimmed)
        name = f"Cut: {card.name}" if is_cut else card.name
        tap = send(place) if send else None
        name += ", lit" if is_lit and tap is None else ""
        return cards.card(card, look, name, tap, motion=motion, pressed=is_lit)

    return h(
        f"div.hand.{classes(lighting=lit and send is None)}",
        [one(*both) for both in enumerate([*held, cut] if cut else held)],
        role="group",
        aria_label=whose or "The cards",
        data_whose=whose or None,
    )


def places_in(row: Sequence[Card | None], wanted: Iterable[Card]) -> list[int]:
    """Return where these cards lie in a row. Twins without suits get a place each."""
    left, places = list(row), []
    for card in wanted:
        places.append(left.index(card))
        left[places[-1]] = None
    return places
