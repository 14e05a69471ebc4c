"""How readily a skilled player makes each throw."""

from collections.abc import Iterable
from functools import cache
from itertools import permutations
from operator import mul

from muggins.engine import tables
from muggins.engine.forms.table import table_of
from muggins.odds.holdings import HOLDINGS, keys_of, place_of
from muggins.referee.cards import Card
from muggins.referee.rules import FORMS, Form


@cache
def _factors(seat: int, rank: int) -> list[float]:
    """Return what each rate is multiplied by, once we have seen a card of this rank."""
    return [1 + change / tables.THOUSANDTHS for change in tables.discards().seen[seat][rank - 1]]


def throw_rates(seat: int, seen: Iterable[Card] = ()) -> dict[int, float]:
    """Return how readily a skilled six-card player throws two given cards, by rank key.

    The cards that we have seen are not among their other four, which changes what they throw.
    """
    rates: Iterable[float] = tables.discards().throws[seat]
    for card in seen:
        rates = map(mul, rates, _factors(seat, card.rank))
    return dict(zip(keys_of(2), rates, strict=True))


def joint_rates(form: Form, seat: int, by_seat: list[list[int]]) -> dict[int, float]:
    """Return how readily the other seats and the pack add each holding to the crib, by its key."""
    others = [rates for other, rates in enumerate(by_seat) if other != seat]

    def in_this_order(ranks: tuple[int, ...]) -> float:
        rate = 1.0
        for at, rates in enumerate(others):
            rate *= rates[place_of(ranks[at * form.thrown : (at + 1) * form.thrown])]
        return rate

    size = form.crib - form.thrown
    sums = [sum(map(in_this_order, permutations(ranks))) for ranks in HOLDINGS[size]]
    return dict(zip(keys_of(size), sums, strict=True))


@cache
def rates_in_form(game: str, seat: int) -> dict[int, float]:
    """Return `joint_rates` from self-play, in a form other than six-card."""
    return joint_rates(FORMS[game], seat, table_of(game).throw_rates)
