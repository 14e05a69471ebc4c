"""Self-play in stages. The steps shrink to zero, so best replies settle and do not circle.

A naive player learns to beat an opponent who ignores the score. The advice starts from there, and
learns against a field of that player and itself. Both then learn again, in smaller steps. Last, the
advice reckons up: the move that looks best is often one that is overrated, so the chances that it
states are fitted to results. `restating.py` does that again once the whole advice can play.
"""

import sys
from typing import NamedTuple

import numpy as np

from muggins.engine.near_hole import THROW_CASES
from muggins.engine.tables import NEAR, NEED_BANDS, WIN_SCALE, band_of
from muggins.odds.holdings import HAND, HOLDINGS
from muggins.referee.rules import DEALER, PONE
from tools.generate.throwing import ANYTHING, ways_to_draw
from tools.near_hole import selfplay
from tools.near_hole.arrays import KEYS, PLACES, SUITS
from tools.near_hole.compiled import Array, Record, compiled
from tools.near_hole.network import Network
from tools.near_hole.player import MEASURES, Player, make_best_throw, player


class Stage(NamedTuple):
    deals: int
    rival_packs: int  # of each step; the rest are against the learner itself
    rate: float


PACKS = 48  # in one step of learning
NAIVE, ADVICE = Stage(8_000_000, PACKS, 0.002), Stage(48_000_000, 36, 0.002)
NAIVE_AGAIN, ADVICE_AGAIN = Stage(8_000_000, PACKS, 0.001), Stage(64_000_000, 42, 0.001)
RECKONING = Stage(2_000_000, 0, 0.001)
DECAY = 0.01  # pulls unused weights to zero, which also keeps the table small
WARM_UP = 0.01  # the share of a stage over which the rate rises
CHOOSING_UNITS = 32  # of the second layer. Any more serve only the stated chances.
THROW_SIZES = [303, 96, CHOOSING_UNITS, MEASURES * THROW_CASES]
LAY_SIZES = [454, 128, CHOOSING_UNITS, MEASURES]
LEAST_VARIANCE = 0.04  # so that even a hopeless score comes up now and then
HANDS = 8000  # for each score of the finished table
KEPT = 100_000  # for each pair of bands
_NEEDS = np.arange(1, NEAR + 1)
_OFTEN = np.outer(1 / (_NEEDS + 5), 1 / (_NEEDS + 5))  # the smallest needs are the hardest

Networks = tuple[Network, Network]  # for throws, and for the play


def _scores(pone_wins: Array, rng: np.random.Generator) -> Array:
    """For one step. Those that are most in doubt come up most."""
    often = (_OFTEN * (LEAST_VARIANCE + pone_wins * (1 - pone_wins))).ravel()
    return np.column_stack(divmod(rng.choice(len(often), PACKS, p=often / often.sum()), NEAR)) + 1


def _copies(networks: Networks) -> Networks:
    return networks[0].copy(), networks[1].copy()


def _stage(
    networks: Networks, rival: Player, stage: Stage, table: Record, rng: np.random.Generator
) -> None:
    lessons = [selfplay.lesson(networks, other, table) for other in (rival, None)]
    steps = stage.deals // (PACKS * selfplay.DEALS_IN_A_PACK)
    for step in range(1, steps + 1):
        some_scores = np.split(_scores(table["pone_wins"], rng), [stage.rival_packs])
        for lesson, scores in zip(lessons, some_scores, strict=True):
            selfplay.learn_from_packs(lesson, scores)
        for network in networks:
            network.step(stage.rate * min(step / steps / WARM_UP, 1 - step / steps), DECAY)
        if step % 100 == 0:
            print(f"\rnear the hole: {step}/{steps} ", end="", file=sys.stderr)
    print(file=sys.stderr)


def _seeded(seed: int) -> np.random.Generator:
    selfplay.seed(seed)
    return np.random.default_rng(seed)


def _learn_again(naive: Networks, advice: Networks, table: Record, seed: int) -> Networks:
    """The naive player goes first, so that the advice stops counting on its early faults."""
    rng, naive, advice = _seeded(seed), _copies(naive), _copies(advice)
    _stage(naive, player(*naive, by_habit=True), NAIVE_AGAIN, table, rng)
    _stage(advice, player(*naive), ADVICE_AGAIN, table, rng)
    return advice


def reckon(learned: Networks, table: Record, stage: Stage, seed: int) -> Networks:
    """Only the weights that serve the stated chances alone may move, so no choice changes."""
    rng, networks = _seeded(seed), _copies(learned)
    lesson = selfplay.lesson(networks, None, table)._replace(is_reckoning=True)
    steps = stage.deals // (PACKS * selfplay.DEALS_IN_A_PACK)
    for step in range(steps):
        selfplay.learn_from_packs(lesson, _scores(table["pone_wins"], rng))
        for network in networks:
            network.hold_still(CHOOSING_UNITS)
            network.step(stage.rate * (1 - step / steps), decay=0)
    return networks


def train(seed: int) -> Networks:
    rng, table = _seeded(seed), selfplay.new_table()
    naive = Network(THROW_SIZES, rng), Network(LAY_SIZES, rng)
    _stage(naive, player(*naive, by_habit=True), NAIVE, table, rng)
    advice = _copies(naive)
    _stage(advice, player(*naive), ADVICE, table, rng)
    return reckon(_learn_again(naive, advice, table, seed + 1), table, RECKONING, seed + 2)


@compiled
def _survey(who: Player, table: Record, seat: int, scores: Array, kept: Array) -> float:
    """Throws from a random hand at each score. It counts the keeps, and gives the mean chance."""
    total = 0.0
    for at in range(len(scores)):
        selfplay.deal_hands(table, 1)
        total += make_best_throw(who, table["hands"][0], seat, scores[at], table["throws"][0])
        key = 0
        for place in range(HAND):
            key += KEYS[who.notes["cards"][place] // SUITS]
        kept[PLACES[key]] += 1
    return total / len(scores)


def _pone_wins(who: Player, seed: int) -> Array:
    """The mean of what both sides say at the throw. Every score gets the same hands."""
    found, kept = np.zeros((2, NEAR, NEAR)), np.zeros(len(HOLDINGS[HAND]))
    for seat, pone, dealer in np.ndindex(found.shape):
        selfplay.seed(seed)
        scores = np.tile([pone + 1, dealer + 1], (HANDS, 1))
        found[seat, pone, dealer] = _survey(who, selfplay.new_table(), seat, scores, kept)
    return (found[PONE] + 1 - found[DEALER]) / 2


def _keeps(who: Player, rng: np.random.Generator) -> object:
    """By seat and the bands of both needs: how readily each four cards are kept."""
    bands, ways = np.array([band_of(int(need)) for need in _NEEDS]), ways_to_draw(HAND)
    kept = np.zeros((2, len(NEED_BANDS), len(NEED_BANDS), len(HOLDINGS[HAND])))
    for seat, ours, theirs in np.ndindex(kept.shape[:3]):
        by_seat = (ours, theirs) if seat == PONE else (theirs, ours)
        scores = np.stack([rng.choice(_NEEDS[bands == band], KEPT) for band in by_seat], 1)
        _survey(who, selfplay.new_table(), seat, scores, kept[seat, ours, theirs])
    return np.ceil(10 * (kept / KEPT / (ways / ways.sum()) + ANYTHING)).astype(int).tolist()


def chances(networks: Networks, seed: int) -> dict[str, object]:
    """The parts of the table that state a chance."""
    throws, lays = (network.as_table() for network in networks)
    pone_wins = np.rint(WIN_SCALE * _pone_wins(player(*networks), seed)).astype(int).tolist()
    return {"throws": throws, "lays": lays, "pone_wins": pone_wins}


def table(networks: Networks, seed: int) -> dict[str, object]:
    stated = chances(networks, seed)
    return stated | {"keeps": _keeps(player(*networks), np.random.default_rng(seed))}
