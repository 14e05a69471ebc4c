"""One way in which the best move beats another, and the choice of the one to tell."""

from collections.abc import Iterable
from typing import NamedTuple

from muggins.coach.board_position import Plan
from muggins.coach.themes import Theme

from .facts import Cause, Measured, Part

_LEAST_PART = 0.02  # in points: a smaller difference explains nothing
_REAL_SHARE = 1 / 4  # of the gap, and of the largest part
_LEAST_MEASURED = 0.25  # in points: a smaller part that the cards do not explain is no reason


class Finding(NamedTuple):
    theme: Theme
    cause: Cause
    plan: Plan | None = None  # ON if it scores for us, and OFF if it denies them


class Share(NamedTuple):
    """One part of the gap between two moves, with what the cards show of its cause."""

    part: Part
    points: float
    plan: Plan | None
    finding: Finding | None


def is_explained(found: Finding | None) -> bool:
    return found is not None and not isinstance(found.cause, Measured)


def largest(shares: Iterable[Share], gap: float) -> Finding | None:
    """Return the largest real part that the cards explain, or else the largest as measured."""
    real = sorted((one for one in shares if one.points >= _LEAST_PART), key=lambda one: -one.points)
    if not real:
        return None
    for one in real:
        if one.finding and one.points >= _REAL_SHARE * max(gap, real[0].points):
            return one.finding._replace(plan=one.plan)
    part, points, plan, _ = real[0]
    if points < _LEAST_MEASURED:
        return None
    return Finding(Theme.GENERAL, Measured(part, round(2 * points)), plan)
