"""What the networks are shown.

`analysis/hole_inputs.py` has the same inputs in plain Python, and says what each one is. A test
holds the two together.
"""

import numpy as np

from muggins.engine.hole_inputs import (
    CLOSE,
    FEW_PEGS,
    GOES_OUT,
    PIPS,
    POINTS_GIVEN,
    POINTS_TAKEN,
    REPLY_SUMS,
    TOO_HIGH,
    WIDE_GAP,
    Answer,
)
from muggins.engine.tables import NEAR
from muggins.odds.holdings import HAND
from muggins.referee.play_scoring import LIMIT
from tools.near_hole.arrays import (
    AFTER,
    COUNT,
    KEYS,
    NO_FIT,
    NUMBERS,
    PEGS,
    POINTS,
    RANKS,
    SHARE_WITH,
    SUITS,
    VALUES,
)
from tools.near_hole.compiled import Array, Record, compiled
from tools.near_hole.network import begin, one_of, put, row, skip

_ANSWERS = len(Answer)
_STUCK, _BLANK, _SCORES, _MAKES_UP, _PEGS_OUT = map(int, Answer)
_BY_REPLY = 4 * RANKS
# Room for sums that are made before they are shown.
SCRATCH = np.dtype([("sums", "f4", REPLY_SUMS), ("counts", "i1", RANKS)], align=True)


@compiled
def _score(case: Record, seat: int, ours: int, theirs: int) -> None:
    begin(case)
    one_of(case, seat * NEAR + ours - 1, 2 * NEAR)
    one_of(case, seat * NEAR + theirs - 1, 2 * NEAR)
    both = (min(ours, CLOSE) - 1) * CLOSE + min(theirs, CLOSE) - 1
    one_of(case, seat * CLOSE**2 + both, 2 * CLOSE**2)


@compiled
def of_throw(case: Record, scratch: Record, seat: int, needs: Array, cards: Array) -> None:
    """The first four cards are kept, and are in order."""
    _score(case, seat, needs[seat], needs[1 - seat])
    counts, count, answered = scratch["counts"], 0, 0
    for rank in range(RANKS):
        counts[rank] = 0
    for place in range(HAND):
        rank = cards[place] // SUITS
        put(case, rank + RANKS * min(1, counts[rank]), 1.0)
        counts[rank] += 1
    skip(case, 2 * RANKS)
    for place in range(HAND):
        count += VALUES[cards[place] // SUITS]
        one_of(case, count - 1, PIPS * (place + 1))
    for high in range(HAND):
        for low in range(high):
            put(case, VALUES[cards[low] // SUITS] + VALUES[cards[high] // SUITS] - 1, 1.0)
    skip(case, 2 * PIPS)
    for place in range(1, HAND):
        put(case, min(WIDE_GAP, cards[place] // SUITS - cards[place - 1] // SUITS), 1.0)
    skip(case, WIDE_GAP + 1)
    for led in range(RANKS):
        points = 0
        for place in range(HAND):
            points += PEGS[AFTER[0, led], cards[place] // SUITS]
        put(case, led, 1.0 if points else 0.0)
        answered += 1 if points else 0
    skip(case, RANKS)
    one_of(case, answered, RANKS + 1)
    one, other = cards[HAND], cards[HAND + 1]
    put(case, one // SUITS, 1.0)
    one_of(case, other // SUITS, RANKS)
    put(case, 0, POINTS[NUMBERS[KEYS[one // SUITS] + KEYS[other // SUITS]]].sum() / RANKS / 2)
    put(case, 1, 1.0 if one % SUITS == other % SUITS else 0.0)
    skip(case, 2)


@compiled
def _replies(case: Record, scratch: Record, deal: Record, pile: int, ours: int) -> None:
    us, them, sums = deal["turn"], 1 - deal["turn"], scratch["sums"]
    theirs, short = deal["needs"][them], ours - deal["hands"][us]
    for at in range(len(sums)):
        sums[at] = 0
    can_reply = deal["holds"][them] and not (deal["alone"] and COUNT[pile])
    for rank in range(RANKS if can_reply else 0):
        seen = deal["held"][us, rank] + deal["laid"][us, rank] + deal["thrown"][us, rank]
        seen += deal["laid"][them, rank] + (rank == deal["cut"])
        share = (1 - seen / SUITS) * (1 - deal["doubts"][them, rank])
        points, after, best = PEGS[pile, rank], AFTER[pile, rank], NO_FIT
        if points == NO_FIT:
            sums[TOO_HIGH] += share / SUITS
            continue
        for place in range(deal["holds"][us] - 1):
            best = max(best, PEGS[after, scratch["counts"][place]])
        if points + (best == NO_FIT and COUNT[after] > 0) >= theirs:
            sums[GOES_OUT] += share / SUITS
            put(case, rank, share)
            continue
        answer = _STUCK if best == NO_FIT else _SCORES if best else _BLANK
        if best >= ours:
            answer = _PEGS_OUT
        elif 0 < short <= best:
            answer = _MAKES_UP
        sums[answer + (_ANSWERS if points else 0)] += share / SUITS
        sums[POINTS_GIVEN] += share * points / SUITS / 2
        sums[POINTS_TAKEN] += share * max(0, best) / SUITS / 2
        put(case, RANKS + rank, share * points / 2)
        if answer >= _SCORES:
            put(case, (2 if answer == _SCORES else 3) * RANKS + rank, share)
    skip(case, _BY_REPLY)
    row(case, sums)


@compiled
def of_lay(case: Record, scratch: Record, deal: Record, rank: int) -> None:
    us, them, cut = deal["turn"], 1 - deal["turn"], deal["cut"]
    pile, shown = AFTER[deal["pile"], rank], NUMBERS[deal["laid_key"][them]]
    ours, theirs = deal["needs"][us] - PEGS[deal["pile"], rank], deal["needs"][them]
    _score(case, us, ours, theirs)
    one_of(case, us * (NEAR + 1) + max(0, ours - deal["hands"][us]), 2 * (NEAR + 1))
    one_of(case, us * (NEAR + 1) + max(0, theirs - POINTS[shown, cut]), 2 * (NEAR + 1))
    stage = (us * HAND + deal["holds"][us] - 1) * (HAND + 1) + deal["holds"][them]
    one_of(case, stage, 2 * HAND * (HAND + 1))
    one_of(case, COUNT[pile], LIMIT)
    one_of(case, rank, RANKS)
    one_of(case, deal["last"][them], RANKS + 1)
    one_of(case, cut, RANKS)
    rest, kept = scratch["counts"], 0
    for other in range(RANKS):
        for _ in range(deal["held"][us, other] - (other == rank)):
            rest[kept], kept = other, kept + 1
            put(case, other, 1.0)
            put(case, RANKS + min(LIMIT, COUNT[pile] + VALUES[other] - 1), 1.0)
    skip(case, RANKS + LIMIT + 1)
    row(case, deal["laid"][us])
    row(case, deal["thrown"][us])
    row(case, deal["laid"][them])
    if deal["holds"][them]:
        row(case, deal["doubts"][them])
    else:
        skip(case, RANKS)
    for pegged in range(FEW_PEGS):
        put(case, pegged, SHARE_WITH[shown, cut, max(0, theirs - pegged)])
    skip(case, FEW_PEGS)
    put(case, 0, POINTS[NUMBERS[deal["thrown_key"][us]], cut] / 4)
    put(case, 1, 1.0 if deal["alone"] and deal["holds"][them] else 0.0)
    skip(case, 2)
    _replies(case, scratch, deal, pile, ours)
