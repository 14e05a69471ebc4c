"""Cards that look like cards, and are read out in words. The stylesheet draws the pips."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from muggins.referee.cards import FACES, Card
from muggins.ui.runtime.nodes import Attribute, Child, Node, h

from .controls import button

PACK = "pack"


class Motion(NamedTuple):
    """This lets static/effects/cards.js move a card from where it lay in the last drawing."""

    deal: int  # the same card in another deal is another piece
    source: str = PACK  # the `data-spot` that a card comes from, if it was not in view


def _piece(motion: Motion | None, name: object) -> dict[str, Attribute]:
    return {"data_piece": f"{motion.deal}-{name}", "data_from": motion.source} if motion else {}


@cache
def _face(rank: int) -> Node:
    """Return the inside of a card: its index and its pips."""
    return h("span.face", h("b", FACES[rank]), h("i"))


def look(card: Card) -> str:
    return f"suit-{card.suit or 'none'}.rank-{card.rank}"


def card(
    shown: Card,
    style: str = "",
    name: str = "",
    tap: object = None,
    *,
    labels: Child = None,
    motion: Motion | None = None,
    pressed: bool | None = None,
) -> Node:
    """Return a card that lies face up. It is a button if it has a message to send on a tap."""
    style, name = f"card.{look(shown)}.{style}", name or shown.name
    inside, piece = [_face(shown.rank), labels or ()], _piece(motion, shown)
    if tap is None:
        return h(f"span.{style}", inside, role="img", aria_label=name, **piece)
    return button(inside, tap, style, aria_label=name, aria_pressed=pressed, **piece)


def back(name: object, motion: Motion | None = None, style: str = "") -> Node:
    """Return a card that lies face down. Its name only tells it from the others as it moves."""
    return h(f"span.card.unknown.{style}", **_piece(motion, name))


@cache
def small(card: Card) -> Node:
    return h(f"span.small-card.{look(card)}", card.face, role="img", aria_label=card.name)


def smalls(cards: Iterable[Card]) -> Node:
    return h("span.small-cards", map(small, cards))
