"""How often skilled players make each throw and keep: best discards, until they settle."""

from itertools import combinations
from math import comb, prod

import numpy as np
from numpy.typing import NDArray

from muggins.odds.holdings import HOLDINGS, place_of
from muggins.referee.cards import JACK, RANKS
from muggins.referee.totals import RANK_POINTS, key_of

Array = NDArray[np.float64]

ROUNDS = 6
SLACK = 0.1  # points: players split between throws that are about this close
ANYTHING = 0.01  # the share of throws made at random, so that no hand is ruled out
_THROWS = list(combinations(range(6), 2))
_KEEPS = [[at for at in range(6) if at not in throw] for throw in _THROWS]


def _points(*ranks: int) -> int:
    return 0 if len(set(ranks)) == 1 else RANK_POINTS[key_of(ranks)]


def _alike(hands: list[tuple[int, ...]]) -> Array:
    return np.array([[hand.count(rank) for rank in RANKS] for hand in hands], dtype=float)


def ways_to_draw(size: int) -> Array:
    return np.array([prod(comb(4, h.count(rank)) for rank in set(h)) for h in HOLDINGS[size]])


class Deals:
    """A seeded sample of deals. All but flushes and nobs is worked out once for a rank pattern."""

    def __init__(self, seed: int, size: int) -> None:
        pack = np.tile(np.arange(52, dtype=np.int8), (size, 1))
        cards = np.sort(np.random.default_rng(seed).permuted(pack, axis=1)[:, :6], axis=1)
        ranks, suits = cards // 4 + 1, cards % 4
        digits = 16 ** np.arange(5, -1, -1)
        _, firsts, self.pattern = np.unique(ranks @ digits, return_index=True, return_inverse=True)
        sixes = ranks[firsts].tolist()
        self.left, self.pairs = 4 - _alike(sixes), _alike(HOLDINGS[2])
        self.throw = np.array([[place_of(six[at] for at in t) for t in _THROWS] for six in sixes])
        self.keep = np.array([[place_of(six[at] for at in k) for k in _KEEPS] for six in sixes])
        shows = np.array([[_points(*keep, cut) for cut in RANKS] for keep in HOLDINGS[4]])
        self.hand = np.einsum("poc,pc->po", shows[self.keep], self.left) / 46
        self.cribs = np.array(
            [[_points(*a, *b, cut) for b in HOLDINGS[2] for cut in RANKS] for a in HOLDINGS[2]]
        )
        unseen = 13 - (suits[:, :, None] == suits[:, None, :]).sum(2)
        nobs = (ranks == JACK) * unseen / 46
        self.hand_suits = np.stack(
            [
                nobs[:, k].sum(1) + (np.ptp(suits[:, k], axis=1) == 0) * (4 + unseen[:, k[0]] / 46)
                for k in _KEEPS
            ],
            axis=1,
        )
        flush = 5 * unseen * (unseen - 1) * (unseen - 2) / (46 * 45 * 44)
        self.crib_suits = np.stack(
            [
                nobs[:, a] + nobs[:, b] + (suits[:, a] == suits[:, b]) * flush[:, a]
                for a, b in _THROWS
            ],
            axis=1,
        )

    def crib_means(self, rates: Array) -> Array:
        """By pattern and throw, against an opponent who throws at these rates."""
        low, high = (np.array(HOLDINGS[2]) - 1).T
        left = self.left
        ways = np.where(low == high, (left[:, low] - 1) / 2, left[:, high]) * left[:, low]
        cases = (ways * rates)[:, :, None] * np.maximum(0, left[:, None, :] - self.pairs)
        cases = cases.reshape(len(left), -1)
        means = cases @ self.cribs.T / cases.sum(1, keepdims=True)
        return np.take_along_axis(means, self.throw, axis=1)

    def choices(self, role: int, their_rates: Array, pegging: Array) -> Array:
        """By deal and throw, the chance that it is made."""
        sign = 1 if role else -1
        by_rank = self.hand + sign * self.crib_means(their_rates) + pegging[self.keep]
        worth = by_rank[self.pattern] + self.hand_suits + sign * self.crib_suits
        chances = np.exp((worth - worth.max(1, keepdims=True)) / SLACK)
        found: Array = (1 - ANYTHING) * chances / chances.sum(1, keepdims=True)
        return found

    def changes_when_seen(self, chances: Array) -> Array:
        """By rank and throw: how its rate changes when the other player holds one of that rank."""
        places, found = self.throw[self.pattern].ravel(), []

        def rates(weights: Array, ways: Array) -> Array:
            made = np.bincount(places, (chances * weights[:, None]).ravel(), len(ways))
            rate: Array = made / weights.sum() / (ways / ways.sum()) + ANYTHING
            return rate

        usual = rates(np.ones(len(chances)), ways_to_draw(2))
        for rank in range(len(RANKS)):
            # With n cards of that rank, a deal avoids one given card of it (4 - n) times in 4.
            ways = ways_to_draw(2) * (4 - self.pairs[:, rank]) / 4
            found.append(rates(self.left[self.pattern, rank] / 4, ways) / usual - 1)
        return np.array(found)

    def rates(self, chances: Array) -> tuple[Array, Array]:
        """Of each throw and each keep."""

        def rate(places: NDArray[np.int64], size: int) -> Array:
            """For given cards, relative to a random choice."""
            made = np.bincount(places[self.pattern].ravel(), chances.ravel(), len(HOLDINGS[size]))
            found: Array = made / len(chances) / (ways_to_draw(size) / comb(52, size)) + ANYTHING
            return found

        return rate(self.throw, 2), rate(self.keep, 4)


def settle(pegging: Array, seed: int, size: int) -> dict[str, object]:
    """The discards table, given the net pegging of each keep for each role."""
    deals, throws = Deals(seed, size), [np.ones(len(HOLDINGS[2]))] * 2
    keeps, seen = list(throws), list(throws)
    for number in range(1, ROUNDS + 1):
        for role in (0, 1):
            chances = deals.choices(role, throws[1 - role], pegging[role])
            throws[role], keeps[role] = deals.rates(chances)
            if number == ROUNDS:
                seen[role] = deals.changes_when_seen(chances)
    return {
        "throws": np.rint(1000 * np.array(throws)).astype(int).tolist(),
        "keeps": np.rint(100 * np.array(keeps)).astype(int).tolist(),
        "seen": np.rint(1000 * np.array(seen)).astype(int).tolist(),
        "pegging": np.rint(100 * pegging).astype(int).tolist(),
    }
