"""What a search plays for, and the tallies of points by which it keeps track."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from itertools import repeat
from math import ceil
from operator import mul
from typing import Generic, TypeVar

from muggins.engine.winning.packed import Packed
from muggins.odds.holdings import Weights
from muggins.referee.lazy_dict import LazyDict
from muggins.referee.play_scoring import GO

from .opponent import FOR_POINTS, Stakes

# The search averages a worth, and makes it as large as it can. A float is one figure. A `Packed`
# holds several, which are averaged together, and the topmost of them decides.
Worth = TypeVar("Worth", float, Packed)
# From here on: our points, their points, and the rank key of their cards if the goal follows it.
Pegged = tuple[int, int, int]
TheirPeg = tuple[int, int]  # their points, and the rank that they laid or 0 for a go
THEIR_GO: TheirPeg = GO.points, 0


class Goal(ABC, Generic[Worth]):
    """A goal says what each ending of the play is worth."""

    whole_belief: float = 1  # what the weights of a belief are scaled to add up to

    @abstractmethod
    def worth(self, pegged: Pegged) -> Worth:
        """Return the worth of a play that ends so."""

    @abstractmethod
    def weigh(self, belief: Weights, scale: float) -> tuple[Sequence[Worth], Worth]:
        """Return a weight for each holding's worth, and a factor for the weighted sum."""

    def after_theirs(self, pegged: Pegged, points: int, rank: int) -> Pegged:
        """Return what has been pegged once they have laid this rank for these points.

        The less that a goal keeps of their card, the more work its search can share.
        """
        ours, theirs, ranks = pegged
        return ours, theirs + points, ranks

    def after_ours(self, pegged: Pegged, points: int) -> Pegged:
        ours, theirs, ranks = pegged
        return ours + points, theirs, ranks

    def stakes(self, pegged: Pegged) -> Stakes | None:
        """Return what the opponent plays for, or None once a player is out."""
        return FOR_POINTS


class PlainGoal(Goal[float]):
    def weigh(self, belief: Weights, scale: float) -> tuple[Weights, float]:
        return belief, scale


class PackedGoal(Goal[Packed]):
    """Packed figures can be multiplied only by whole numbers, so the weights are made large."""

    whole_belief = 1 << 42

    def weigh(self, belief: Weights, scale: float) -> tuple[list[int], int]:
        return list(map(ceil, map(mul, belief, repeat(scale)))), 1


class NetPoints(PlainGoal):
    """Only the difference matters, so their points are taken off ours."""

    def after_theirs(self, pegged: Pegged, points: int, rank: int) -> Pegged:
        return self.after_ours(pegged, -points)

    def worth(self, pegged: Pegged) -> float:
        return float(pegged[0])


class Ending(Generic[Worth]):
    """An ending's worth is worked out only if the play does end there."""

    def __init__(self, pegged: Pegged, goal: Goal[Worth]) -> None:
        self._pegged = pegged
        self._goal: Goal[Worth] = goal

    @cached_property
    def worth(self) -> Worth:
        return self._goal.worth(self._pegged)


class Tally(Generic[Worth]):
    """A tally links what has been pegged to what may follow, since a lookup beats a call."""

    __slots__ = ("after_ours", "after_theirs", "ending", "stakes")

    def __init__(self, pegged: Pegged, goal: Goal[Worth], tallies: "dict[Pegged, Tally[Worth]]"):
        self.ending: Ending[Worth] = Ending(pegged, goal)
        self.stakes = goal.stakes(pegged)
        self.after_ours: dict[int, Tally[Worth]] = LazyDict(
            lambda points: tallies[goal.after_ours(pegged, points)]
        )
        self.after_theirs: dict[TheirPeg, Tally[Worth]] = LazyDict(
            lambda peg: tallies[goal.after_theirs(pegged, *peg)]
        )
