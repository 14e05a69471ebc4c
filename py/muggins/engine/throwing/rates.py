"""How readily a skilled player makes each throw."""

from collections.abc import Iterable
from functools import cache
from operator import mul

from muggins.engine import tables
from muggins.odds.holdings import keys_of
from muggins.referee.cards import Card


@cache
def _factors(seat: int, rank: int) -> list[float]:
    """Return what each rate is multiplied by, once we have seen a card of this rank."""
    return [1 + change / tables.THOUSANDTHS for change in tables.discards().seen[seat][rank - 1]]


def throw_rates(seat: int, seen: Iterable[Card] = ()) -> dict[int, float]:
    """Return how readily a skilled player throws two given cards, by rank key.

    The cards that we have seen are not among their other four, which changes what they throw.
    """
    rates: Iterable[float] = tables.discards().throws[seat]
    for card in seen:
        rates = map(mul, rates, _factors(seat, card.rank))
    return dict(zip(keys_of(2), rates, strict=True))
