"""Cards that look like cards, and are read out in words. The stylesheet draws the pips."""

from collections.abc import Iterable
from functools import cache

from muggins.referee.cards import FACES, Card
from muggins.ui.runtime.nodes import Node, h


def face(card: Card) -> Node:
    """The inside of a large card."""
    return h("span.face", h("b", FACES[card.rank]), h("i"))


def look(card: Card) -> str:
    return f"suit-{card.suit or 'none'}.rank-{card.rank}"


@cache
def small(card: Card) -> Node:
    return h(f"span.small-card.{look(card)}", card.face, role="img", aria_label=card.name)


def smalls(cards: Iterable[Card]) -> Node:
    return h("span.small-cards", map(small, cards))
