"""A row of whole cards, some of them lit, which may be tapped."""

from collections.abc import Callable, Collection, Sequence

from muggins.referee.cards import Card
from muggins.ui.runtime.nodes import Child, Node, h

from . import cards
from .controls import button, classes


def one_card(card: Card, look: str = "", name: str = "") -> Node:
    name = name or card.name
    return h(f"span.card.{cards.look(card)}.{look}", cards.face(card), role="img", aria_label=name)


def hand(
    held: Sequence[Card | None],
    cut: Card | None = None,
    lit: Collection[int] = (),
    send: Callable[[int], object] | None = None,
    dimmed: Collection[int] = (),
    whose: str = "",
) -> Node:
    """None keeps the place of a card that has gone. The cut's place is the last."""

    def one(place: int, card: Card | None) -> Child:
        if card is None:
            return h("span.card.empty")
        is_cut, is_lit = place == len(held), place in lit
        look = classes(cut=is_cut, lit=is_lit, dimmed=place in dimmed)
        name = f"Cut: {card.name}" if is_cut else card.name
        if send is None or (message := send(place)) is None:
            return one_card(card, look, f"{name}, lit" if is_lit else name)
        look = f"card.{cards.look(card)}.{look}"
        return button(cards.face(card), message, look, aria_label=name, aria_pressed=is_lit)

    return h(
        f"div.hand.{classes(lighting=lit and send is None)}",
        [one(*both) for both in enumerate([*held, cut] if cut else held)],
        role="group",
        aria_label=whose or "The cards",
        data_whose=whose or None,
    )
