"""Every hand of up to four cards by rank alone, numbered so that a belief is a plain list."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from math import comb
from operator import itemgetter

from muggins.referee.totals import key_of, patterns

Weights = Sequence[float]

HAND = 4  # the cards that a player keeps
HOLDINGS = [list(patterns(size)) for size in range(HAND + 1)]  # by the number of cards
_PLACES = {ranks: place for same_size in HOLDINGS for place, ranks in enumerate(same_size)}


def place_of(ranks: Iterable[int]) -> int:
    return _PLACES[tuple(sorted(ranks))]


@cache
def keys_of(size: int) -> list[int]:
    return [key_of(ranks) for ranks in HOLDINGS[size]]


@cache
def choices(size: int) -> list[Callable[[Weights], Weights]]:
    """From a list by rank, these pick each holding's first rank, its second, and so on.

    A rank that is held twice is one choice, so the later pickers then take place 0.
    """
    distinct = [(*sorted(set(ranks)), *[0] * size)[:size] for ranks in HOLDINGS[size]]
    return [itemgetter(*column) for column in zip(*distinct, strict=True)]


@cache
def stuck(size: int, highest_fitting: int) -> int:
    """Return the place of the first holding in which no card fits. None fits in any later one."""
    return bisect_left(HOLDINGS[size], (highest_fitting + 1,))


@cache
def holding(size: int, rank: int) -> Callable[[Weights], Weights]:
    """Picks out the holdings that have this rank, in the order of what is left of them."""
    if size == 1:
        return itemgetter(slice(rank - 1, rank))
    return itemgetter(*[place_of((*rest, rank)) for rest in HOLDINGS[size - 1]])


@lru_cache(maxsize=2)  # each seat asks the same at every turn of a play
def ways_to_hold(left: tuple[int, ...]) -> Sequence[int]:
    """How many ways each four-card holding can come from a pack with `left` of each rank."""
    ways = [[comb(cards, alike) for alike in range(HAND + 1)] for cards in left]
    return [
        ways[a][i] * ways[b][j] * ways[c][k] * ways[d][m] for a, i, b, j, c, k, d, m in _alike()
    ]


@cache
def _alike() -> list[tuple[int, ...]]:
    """Each four-card holding as four pairs of a rank and how many of it, padded with zeros."""
    found = []
    for ranks in HOLDINGS[HAND]:
        pairs = [number for rank in set(ranks) for number in (rank, ranks.count(rank))]
        found.append((*pairs, *[0] * (2 * HAND - len(pairs))))
    return found
