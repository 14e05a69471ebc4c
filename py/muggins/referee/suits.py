"""What the suits give, or could give when some were left out."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from .cards import JACK, SUITS, Card

# How far one suit reaches: not through the held cards, through them, or through the cut as well.
MIXED, HELD, ALL = "no", "held", "all"


class Suiting(NamedTuple):
    flush: str = MIXED
    nobs: bool = False


def as_given(hand: Sequence[Card], cut: Card) -> Suiting:
    """A card without a suit makes no flush and no nobs."""
    suit = hand[0].suit
    flush = MIXED
    if suit and all(card.suit == suit for card in hand):
        flush = ALL if cut.suit == suit else HELD
    return Suiting(flush, any(c.rank == JACK and c.suit == cut.suit != "" for c in hand))


@lru_cache(maxsize=16)
def possible(hand: tuple[Card, ...], cut: Card, out: tuple[Card, ...] = ()) -> frozenset[Suiting]:
    """Every outcome that some choice of the missing suits gives."""
    taken = {(card.rank, card.suit) for card in (*hand, *out)}
    cut_suits = [cut.suit] if cut.suit else [s for s in SUITS if (cut.rank, s) not in taken]
    found = set()
    for cut_suit in cut_suits:
        states: set[tuple[frozenset[str], bool]] = {(frozenset(), False)}
        for rank in {card.rank for card in hand}:
            given = [card.suit for card in hand if card.rank == rank]
            free = [s for s in SUITS if (rank, s) not in taken | {(cut.rank, cut_suit)}]
            choices = [{*more, *given} - {""} for more in combinations(free, given.count(""))]
            states = {
                (suits | choice, nobs or (rank == JACK and cut_suit in choice))
                for suits, nobs in states
                for choice in choices
            }
        for suits, nobs in states:
            flush = MIXED if len(suits) > 1 else ALL if cut_suit in suits else HELD
            found.add(Suiting(flush, nobs))
    return frozenset(found)
