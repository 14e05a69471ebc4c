"""Cards that look like cards, and are read out in words."""

from collections.abc import Iterable

from ...referee.cards import FACES, SUIT_SIGNS, Card
from ..nodes import Node, h


def suit_sign(suit: str) -> str:
    # The selector asks for the plain glyph: an emoji would ignore the deck's colours.
    return SUIT_SIGNS[suit] + "\ufe0e" if suit else ""


def face(card: Card) -> list[Node]:
    """The inside of a large card."""
    return [h("b", FACES[card.rank]), h("i", suit_sign(card.suit))]


def look(card: Card) -> str:
    return f"suit-{card.suit or 'none'}"


def small(card: Card) -> Node:
    text = FACES[card.rank] + suit_sign(card.suit)
    return h(f"span.small-card.{look(card)}", text, role="img", aria_label=card.name)


def smalls(cards: Iterable[Card]) -> Node:
    return h("span.small-cards", map(small, cards))
