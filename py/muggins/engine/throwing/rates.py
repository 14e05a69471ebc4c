"""How readily a skilled player makes each throw."""

from collections.abc import Iterable

from muggins.engine import tables
from muggins.odds.holdings import keys_of
from muggins.referee.cards import Card


def throw_rates(seat: int, seen: Iterable[Card] = ()) -> dict[int, float]:
    """How readily a skilled player throws two given cards, by rank key.

    The cards that we have seen are not among their other four, which changes what they throw.
    """
    table = tables.discards()
    rates: list[float] = list(table.throws[seat])
    for card in seen:
        changes = table.seen[seat][card.rank - 1]
        rates = [r * (1 + c / tables.THOUSANDTHS) for r, c in zip(rates, changes, strict=True)]
    return dict(zip(keys_of(2), rates, strict=True))
