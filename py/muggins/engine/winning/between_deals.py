"""How a two-player six-card game may end, from the points that each player needs before a deal."""

from math import sqrt

from muggins.engine import tables
from muggins.referee.game_points import skunks_at
from muggins.referee.lazy_dict import LazyDict
from muggins.referee.rules import DEALER
from muggins.referee.score_sheet import Score

from .packed import SLOT, UNIT, Packed, joined
from .results import KINDS, RESULTS, ending

MOST_IN_A_DEAL = 90  # more than his heels, the play, a hand and a crib can come to
REACH = 121  # the table's largest need


def _cell(pone: int, dealer: int) -> tuple[int, int]:
    if max(pone, dealer) <= REACH:
        return pone - 1, dealer - 1
    # Luck grows as the root of the distance, so a longer race is like a closer short one.
    lead = round((dealer - pone) * sqrt(REACH / max(pone, dealer)))
    return max(0, REACH - 1 - max(0, lead)), max(0, REACH - 1 + min(0, lead))


def before_deal(pone: int, dealer: int) -> Packed:
    """Return pone's results, given what each player needs."""
    row, column = _cell(pone, dealer)
    wins, skunks, doubles, skunked, double_skunked = (
        part[row][column] for part in tables.results()
    )
    losses = tables.WIN_SCALE - wins
    shares = (
        *(wins - skunks, skunks - doubles, doubles),
        *(losses - skunked, skunked - double_skunked, double_skunked),
    )
    # The table is rounded, so whatever the score allows is given the least chance that there is.
    allowed = [kind <= most for most in map(skunks_at, (dealer, pone)) for kind in range(KINDS)]
    return joined(
        [
            max(1, share * UNIT // tables.WIN_SCALE) if is_allowed else 0
            for share, is_allowed in zip(shares, allowed, strict=True)
        ]
    )


def swapped(results: Packed) -> Packed:
    """Return the same results for the other seat."""
    half = SLOT * RESULTS // 2
    return results >> half | (results & (1 << half) - 1) << half


def _after_deal(still_needed: Score) -> Packed:
    pone, dealer = still_needed
    return ending(DEALER, pone) if dealer <= 0 else swapped(before_deal(dealer, pone))


# By what pone and the dealer still need once a deal is counted, where pone has not gone out.
AFTER_DEAL = LazyDict(_after_deal)


def by_dealers_points(pone: int, dealer: int) -> list[Packed]:
    """Return AFTER_DEAL for each number of points that the dealer may yet score in a deal."""
    return [AFTER_DEAL[pone, max(0, dealer - points)] for points in range(MOST_IN_A_DEAL + 1)]
