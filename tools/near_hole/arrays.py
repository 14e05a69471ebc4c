"""The rules as arrays, which compiled code can read.

Ranks are numbered from 0 here, and a card is 4 × its rank + its suit.
"""

from collections.abc import Iterable
from itertools import combinations

import numpy as np

from muggins.engine.hole_inputs import share_with
from muggins.engine.pegging.pile import EMPTY, Pile
from muggins.odds.holdings import HAND, HOLDINGS, place_of
from muggins.referee import cards
from muggins.referee.totals import RANK_POINTS, key_of
from tools.near_hole.compiled import Array, compiled

RANKS, SUITS, PACK = len(cards.RANKS), len(cards.SUITS), len(cards.PACK)
DEALT = 6
JACK = cards.JACK - 1
VALUES = np.array(cards.VALUES[1:])
# By throw: the places of the four cards kept, and then of the two thrown.
SPLITS = np.array(
    [[*sorted({*range(DEALT)} - {*two}), *two] for two in combinations(range(DEALT), 2)]
)
THROWS = len(SPLITS)

# A hand's key is the sum of these over its cards. No two hands of up to four have the same key.
KEYS = np.array([1, 5, 21, 55, 153, 368, 856, 1424, 2603, 4967, 8194, 13663, 22432])
_HANDS = [ranks for same_size in HOLDINGS for ranks in same_size]
_HAND_KEYS = [sum(KEYS[rank - 1] for rank in ranks) for ranks in _HANDS]
assert len(set(_HAND_KEYS)) == len(_HANDS)
# By key: the hand's number, counting from the empty one.
NUMBERS = np.zeros(max(_HAND_KEYS) + 1, np.int16)
NUMBERS[_HAND_KEYS] = range(len(_HANDS))
# By key: the hand's place among those of its size.
PLACES = np.zeros_like(NUMBERS)
PLACES[_HAND_KEYS] = [place_of(ranks) for ranks in _HANDS]
# By number and the cut's rank: the points for fifteens, pairs and runs.
POINTS = np.array(
    [
        [
            RANK_POINTS[key_of((*ranks, cut))] if ranks.count(cut) < SUITS else 0
            for cut in cards.RANKS
        ]
        for ranks in _HANDS
    ],
    np.int8,
)
# By number, the cut's rank and some points: how often the rest of the hand brings it to those.
SHARE_WITH = np.array(
    [[share_with(ranks, cut) for cut in cards.RANKS] for ranks in _HANDS], np.float32
)


@compiled
def show(four: Array, cut: int, crib: bool) -> int:
    key = nobs = 0
    flush = True
    for place in range(HAND):
        key += KEYS[four[place] // SUITS]
        flush &= four[place] % SUITS == four[0] % SUITS
        nobs += four[place] == SUITS * JACK + cut % SUITS
    points = int(POINTS[NUMBERS[key], cut // SUITS]) + nobs
    if flush and four[0] % SUITS == cut % SUITS:
        return points + HAND + 1
    return points + HAND if flush and not crib else points


NO_FIT = -1


def _piles() -> tuple[list[Pile], Array, Array, Array]:
    """Every pile that the play can reach, numbered from the empty one."""
    piles, numbers = [EMPTY], {EMPTY: 0}

    def number(pile: Pile) -> int:
        if pile not in numbers:
            numbers[pile] = len(piles)
            piles.append(pile)
        return numbers[pile]

    after, points, cleared = [], [], []
    for pile in piles:  # the list grows as it is read
        fitting = range(1, pile.fits + 1) if pile.left else ()
        too_high = RANKS - len(fitting)
        after.append([number(pile.after(rank)) for rank in fitting] + [0] * too_high)
        points.append([pile.points[rank] for rank in fitting] + [NO_FIT] * too_high)
        cleared.append(number(pile.cleared()))
    return piles, np.array(after, np.int32), np.array(points, np.int8), np.array(cleared, np.int32)


# By pile, and for the first two by the rank laid on it.
PILES, AFTER, PEGS, CLEARED = _piles()
COUNT = np.array([pile.count for pile in PILES], np.int8)
LEFT = np.array([pile.left for pile in PILES], np.int8)


def numbered(some: Iterable[cards.Card]) -> Array:
    return np.array([SUITS * (card.rank - 1) + cards.SUITS.index(card.suit) for card in some], int)
