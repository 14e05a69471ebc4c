"""A small correction of the stated chance near the game hole, fitted to self-play.

Whoever is to move thinks too well of their chances, because they answer an opponent who plays
worse than they do. One factor multiplies the odds of every move, so it keeps their order and leaves
a certainty alone. Its weights are never negative, so a point more never lowers a chance.
"""

from math import exp
from operator import mul

from muggins.engine import tables
from muggins.referee.player_view import PlayerView
from muggins.referee.score_sheet import Score

RAMPS = (4, 10, 20)  # each term fades to nothing over so many holes
BEFORE_THE_DEAL = "deal"


def nearness(need: int, ramp: int) -> float:
    """1 for a player who needs one point, falling evenly to 0."""
    return max(0.0, 1 - (need - 1) / ramp)


def terms(needs: Score) -> list[float]:
    ours, theirs = needs
    return [*(nearness(ours, ramp) for ramp in RAMPS), *(-nearness(theirs, ramp) for ramp in RAMPS)]


def moment_of(view: PlayerView) -> str:
    """The seat, and the throw or else how many cards the opponent holds."""
    return f"{view.seat} {'throw' if view.is_throwing else view.play.left(view.next_seat)}"


def odds_factor(moment: str, needs: Score) -> float:
    """There are no weights for a moment at which the opponent has no choice left."""
    return exp(sum(map(mul, tables.score().corrections.get(moment, ()), terms(needs))))
