"""The keys that enter a card: a rank, then a suit if the player cares to."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache

from muggins.referee.cards import FACES, RANK_NAMES, RANKS, SUIT_NAMES, SUIT_SIGNS, SUITS, Card
from muggins.ui.runtime.nodes import Child, Node, h

from .controls import button, icon


@dataclass(frozen=True)
class TapRank:
    rank: int


@dataclass(frozen=True)
class TapSuit:
    suit: str


@dataclass(frozen=True)
class Delete:
    pass


_DELETE = Delete()
CARD_POINTS = range(16)  # enough for any card of the play, and two full rows of keys


def rank_keys(
    used: Sequence[Card],
    allowed: Callable[[int], bool],
    send: Callable[[int], object] = TapRank,
    delete: object = _DELETE,
) -> Node:
    """Return the rank keys. One is disabled if it is not allowed, or all four are in use."""
    ranks = [card.rank for card in used]
    usable = tuple(rank for rank in RANKS if ranks.count(rank) < len(SUITS) and allowed(rank))
    return _rank_keys(usable, send, delete)


# The same node again costs nothing to build, or to compare with the last one.
@lru_cache(maxsize=32)
def _rank_keys(usable: tuple[int, ...], send: Callable[[int], object], delete: object) -> Node:
    keys = [
        button(
            FACES[rank],
            send(rank),
            aria_label=None if FACES[rank].isdigit() else RANK_NAMES[rank],
            disabled=rank not in usable,
            data_repeats=True,
        )
        for rank in RANKS
    ]
    back = button(
        icon("back"),
        delete,
        "quiet",
        aria_label="Delete card",
        disabled=not delete,
        data_repeats=True,
    )
    return h("div#ranks.keys.ranks", keys, back, role="group", aria_label="Rank")


def suit_keys(card: Card | None, others: Collection[Card], *extra: Child) -> Node:
    """Draws keys that give `card` a suit that no other card has, or take its suit away."""
    usable = [suit for suit in SUITS if card and Card(card.rank, suit) not in others]
    return usable_suit_keys(card.suit if card else "", usable, *extra)


def usable_suit_keys(chosen: str, usable: Collection[str], *extra: Child) -> Node:
    keys = [_suit_key(suit, suit == chosen, suit in usable) for suit in SUITS]
    return h("div#suits.keys.suits", keys, *extra, role="group", aria_label="Suit")


@lru_cache(maxsize=16)
def _suit_key(suit: str, chosen: bool, usable: bool) -> Node:
    return button(
        SUIT_SIGNS[suit],
        TapSuit(suit),
        f"suit.suit-{suit}",
        aria_label=SUIT_NAMES[suit],
        aria_pressed=chosen,
        disabled=not usable,
    )


def with_suit(card: Card, suit: str) -> Card:
    """Return the card with this suit, or with none if it has this suit already."""
    return Card(card.rank, "" if card.suit == suit else suit)


def with_rank(card: Card | None, rank: int, others: Collection[Card]) -> Card:
    """Return the card with a new rank. It keeps its suit, unless that card is in use already."""
    changed = Card(rank, card.suit if card else "")
    return Card(rank) if changed in others else changed
