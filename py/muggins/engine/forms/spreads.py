"""A spread is the chance of each number of points, from 0."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from operator import mul

Spread = list[float]


def exactly(points: int) -> Spread:
    return [0.0] * points + [1.0]


def mean_of(spread: Sequence[float]) -> float:
    weighted: float = sum(map(mul, spread, range(len(spread))))
    return weighted / sum(spread)


def mixed(parts: Iterable[tuple[float, Sequence[float]]]) -> Spread:
    """Return the average of some spreads, each with its weight. They may be of any scale."""
    found: Spread = []
    for weight, spread in parts:
        found += [0.0] * (len(spread) - len(found))
        scale = weight / sum(spread)
        for points, chance in enumerate(spread):
            found[points] += scale * chance
    total = sum(found)
    return [chance / total for chance in found]


def added(one: Spread, other: Spread) -> Spread:
    """Return the spread of the sum of two independent scores."""
    found = [0.0] * (len(one) + len(other) - 1)
    for first, chance in enumerate(one):
        if chance:
            for points, other_chance in enumerate(other, first):
                found[points] += chance * other_chance
    return found


def with_mean(mean: float, samples: Sequence[Sequence[float]]) -> Spread:
    """Mix the two samples that lie on each side of this mean. Their means must rise."""
    if mean <= 0:
        return exactly(0)
    for low, high in pairwise([exactly(0), *samples]):
        if mean <= (top := mean_of(high)):
            share = (top - mean) / (top - mean_of(low))
            return mixed([(share, low), (1 - share, high)])
    return mixed([(1, samples[-1])])
