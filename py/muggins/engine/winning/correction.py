"""Corrections of the stated figures, so that they hold still from the throw to the play.

Whoever is to lay thinks too well of their prospects, because they answer an opponent who plays
worse than they do. So an allowance is taken off the points of every card, and one factor multiplies
the odds of every move. That keeps their order and leaves a certainty alone. The factor never falls
when we gain a point, and never rises when they do.
"""

from itertools import pairwise
from math import exp, sqrt
from operator import mul

from muggins.engine import tables
from muggins.referee.player_view import PlayerView
from muggins.referee.score_sheet import Score

# These are moments of a deal, as `moment_of` names them.
BEFORE_THE_DEAL, PONES_THROW, DEALERS_THROW = "deal", "0 throw", "1 throw"
THE_LEAD, THE_REPLY = "0 4", "1 3"
_BANDS = (1, 4, 10, 21)  # each fitted term fades from one of these needs to the next
# Luck grows as the root of the distance, so a point adds this over that root to the log-odds.
_FOR_A_POINT = 1.2
_LAST_DEAL = 10  # from this need down, a point is worth no more


def nearness(need: int, ramp: int) -> float:
    """Return 1 for a player who needs one point, falling evenly to 0 over so many holes."""
    return max(0.0, 1 - (need - 1) / ramp)


def _within_bands(need: int) -> list[float]:
    return [min(1.0, max(0.0, (far - need) / (far - near))) for near, far in pairwise(_BANDS)]


def terms(needs: Score) -> list[float]:
    """Return what the fitted weights multiply. Those weights are never negative."""
    ours, theirs = needs
    return [*_within_bands(ours), *(-term for term in _within_bands(theirs))]


def moment_of(view: PlayerView) -> str:
    """Return the seat, and the throw or else how many cards the opponent holds."""
    return f"{view.seat} {'throw' if view.is_throwing else view.play.left(view.next_seat)}"


def allowance(moment: str) -> float:
    """Return how many net points too many the search expects, on average."""
    return tables.score().allowances.get(moment, 0)


def odds_factor(moment: str, needs: Score) -> float:
    """Return the allowance as odds, with what was fitted near the game hole besides."""
    allowed = allowance(moment) * _FOR_A_POINT / sqrt(max(needs[1], _LAST_DEAL))
    fitted = sum(map(mul, tables.score().corrections.get(moment, ()), terms(needs)))
    return exp(fitted - allowed)
