"""The opponent that the search expects, who throws and lays for points whatever the score."""

from math import log

import numpy as np

from muggins.engine import tables
from muggins.engine.pegging.opponent import EXPOSURE, FOR_POINTS
from muggins.engine.throwing.rates import throw_rates
from muggins.odds.crib import Crib
from muggins.odds.holdings import HAND, HOLDINGS
from muggins.odds.pack import Pack
from muggins.referee.cards import Card
from muggins.referee.rules import DEALER, PONE, STANDARD
from tools.near_hole.arrays import AFTER, COUNT, KEYS, PEGS, PILES, PLACES, RANKS, SUITS
from tools.near_hole.compiled import Array, Record, compiled

_NEVER = 0.001  # stands for a share of nothing, which has no logarithm
_OPENINGS = np.log(np.array(tables.opponent().openings) + _NEVER)
_FOR_POINTS, _FOR_RISK, _FOR_GO = tables.opponent().weights
_LIKING = np.array(tables.opponent().liking)
# By the pile that a card leaves, and the number of cards that could answer it.
_EXPOSURE = np.array(
    [[EXPOSURE.compute((pile, held, FOR_POINTS.ours)) for held in range(HAND)] for pile in PILES]
) @ [_FOR_RISK, _FOR_GO]


def _crib(seat: int, ranks: tuple[int, ...]) -> float:
    throw = [Card(rank) for rank in ranks]
    mean = Crib(Pack(throw), len(throw), STANDARD, throw_rates(1 - seat)).mean(throw)
    return mean if seat == DEALER else -mean


# Both are net points, by seat and holding.
_CRIBS = np.array([[_crib(seat, ranks) for ranks in HOLDINGS[2]] for seat in (PONE, DEALER)])
_PEGGING = np.array(tables.discards().pegging) / tables.HUNDREDTHS


@compiled
def crib_and_pegging(cards: Array, seat: int) -> float:
    """The net points that go with keeping the first four cards, apart from their own show."""
    kept, thrown = 0, KEYS[cards[HAND] // SUITS] + KEYS[cards[HAND + 1] // SUITS]
    for place in range(HAND):
        kept += KEYS[cards[place] // SUITS]
    return float(_PEGGING[seat, PLACES[kept]] + _CRIBS[seat, PLACES[thrown]])


@compiled
def gumbel() -> float:
    """With this added to each of some log-odds, the largest is drawn in proportion to its odds."""
    return -log(_NEVER**4 - log(1 - np.random.random()))


@compiled
def log_odds(deal: Record, rank: int) -> float:
    us, pile = deal["turn"], deal["pile"]
    if deal["holds"][us] == HAND:
        rest = -KEYS[rank]
        for other in range(RANKS):
            rest += KEYS[other] * deal["held"][us, other]
        return float(_OPENINGS[deal["last"][1 - us], rank, PLACES[rest]])
    exposure = _EXPOSURE[AFTER[pile, rank], 0 if deal["alone"] else deal["holds"][1 - us]]
    return float(_FOR_POINTS * PEGS[pile, rank] + exposure + _LIKING[0 if COUNT[pile] else 1, rank])
