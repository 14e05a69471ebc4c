"""From self-played deals: the chance of winning from each score, and how points are spread."""

import numpy as np
from numpy.typing import NDArray

from muggins.odds.crib import BEST_SHOW
from muggins.odds.holdings import HOLDINGS
from muggins.referee.cards import RANKS
from tools.generate.selfplay import Played
from tools.generate.throwing import Array

Integers = NDArray[np.int64]

RARE = 1 / 2000  # rarer results of the play are left out, to keep discard advice quick
CLOSE_RACE = 8  # the largest need for which we keep who pegs out first
NEVER = 99


def pegged(deals: list[Played]) -> Integers:
    """Pone's and the dealer's points in the play."""
    return np.array([[sum(p for who, p in d.pegs if who == s) for s in (0, 1)] for d in deals])


def _arrivals(scores: list[list[tuple[int, int]]], most: int) -> NDArray[np.int8]:
    """By seat, need - 1 and case: at which step of the deal the need is met."""
    found = np.full((len(scores), 2, most), NEVER, dtype=np.int8)
    for case, steps in zip(found, scores, strict=True):
        totals = [0, 0]
        for step, (seat, points) in enumerate(steps):
            case[seat, totals[seat] : totals[seat] + points] = step
            totals[seat] += points
    return np.ascontiguousarray(found.transpose(1, 2, 0))


def _pone_first(deals: list[Played]) -> object:
    pone, dealer = _arrivals([deal.pegs for deal in deals], CLOSE_RACE)
    both = (pone < NEVER)[:, None] & (dealer < NEVER)
    first = (both & (pone[:, None] < dealer)).sum(2)
    return np.rint(100 * (first + 0.5) / (both.sum(2) + 1)).astype(int).tolist()


def _tilts(results: Integers, counts: Integers, means: Array) -> object:
    """For each keep, the exponential tilt of the common results that gives its means."""
    tilts = np.zeros_like(means)
    for _ in range(60):
        weights: Array = np.exp(tilts @ results.T + np.log(counts))
        weights = weights / weights.sum(1, keepdims=True)
        now = weights @ results
        centred = results - now[:, None]
        spread = np.einsum("ko,koa,kob->kab", weights, centred, centred) + 0.1 * np.eye(2)
        tilts += np.clip(np.linalg.solve(spread, (means - now)[:, :, None])[:, :, 0], -0.1, 0.1)
    return np.rint(100 * tilts).astype(int).tolist()


def calibrated(deals: list[Played], net: Array, own: Array) -> tuple[Array, Array]:
    """The search expects more than it gets against itself, so regress self-play on its means."""
    points, keeps = pegged(deals).T, np.array([deal.keeps for deal in deals]).T

    def fitted(expected: Array, got: Integers) -> Array:
        lines = [np.polyfit(expected[role, keeps[role]], got[role], 1) for role in (0, 1)]
        return np.array([np.polyval(line, row) for line, row in zip(lines, expected, strict=True)])

    return fitted(net, points - points[::-1]), fitted(own, points)


def table(deals: list[Played], net: Array, own: Array) -> dict[str, object]:
    results, counts = np.unique(pegged(deals), axis=0, return_counts=True)
    results, counts = results[counts >= RARE * len(deals)], counts[counts >= RARE * len(deals)]
    means = [np.stack([own[0], own[0] - net[0]], 1), np.stack([own[1] - net[1], own[1]], 1)]
    shows = np.array([show for deal in deals for show in deal.shows])
    found: dict[str, object] = {
        kind: [
            np.bincount(shows[shows[:, 0] == c, at], minlength=BEST_SHOW + 1).tolist()
            for c in RANKS
        ]
        for at, kind in enumerate(("pone_hand", "dealer_hand", "crib"), 1)
    }
    unpaired = [
        flush
        for deal in deals
        for keep, flush in zip(deal.keeps, deal.flushes, strict=True)
        if len(set(HOLDINGS[4][keep])) == 4
    ]
    return found | {
        "flush_rate": round(float(np.mean(unpaired)), 3),
        "pegged": np.column_stack([results, counts]).tolist(),
        "pone_first": _pone_first(deals),
        "tilts": [_tilts(results, counts, role) for role in means],
    }
