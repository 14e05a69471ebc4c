"""A player in self-play: how they weigh each throw and each card."""

from typing import NamedTuple

import numpy as np

from muggins.engine.near_hole import AGAINST_ITSELF, AGAINST_THE_FIELD, THROW_CASES
from muggins.engine.tables import NEAR
from muggins.odds.holdings import HAND
from muggins.referee.rules import DEALER, HEELS
from tools.near_hole import deals, features, habits
from tools.near_hole.arrays import DEALT, JACK, PACK, RANKS, SPLITS, SUITS, THROWS, show
from tools.near_hole.compiled import Array, Record, compiled, records
from tools.near_hole.network import Network, chance, think

MEASURES = 2  # each network gives a chance against the field, and one against itself
_NOTES = np.dtype(
    [
        ("lays", "f8", HAND),  # the chance with each rank that can be laid
        ("ranks", "i8", HAND),
        ("cuts", "f8", THROW_CASES),  # how often the cut brings each case
        ("cards", "i8", DEALT),  # the four kept, and then the two thrown
        ("by_habit", "?"),
    ]
)


class Player(NamedTuple):
    """Two networks, and the room that they work in."""

    throws: Record
    throw_slopes: Record
    throw_case: Record
    lays: Record
    lay_slopes: Record
    lay_cases: Array  # one for each card
    scratch: Record
    notes: Record


def player(throws: Network, lays: Network, by_habit: bool = False) -> Player:
    """One who plays by habit takes no notice of the networks."""
    notes = records(_NOTES, 1)[0]
    notes["by_habit"] = by_habit
    return Player(
        *(throws.weights, throws.slopes, records(throws.case, 1)[0]),
        *(lays.weights, lays.slopes, records(lays.case, HAND)),
        *(records(features.SCRATCH, 1)[0], notes),
    )


@compiled
def choose(chances: Array, options: int, stray: float) -> int:
    """The best, once each has been blurred by up to about so much."""
    chosen, best, blur = 0, 0.0, stray * np.random.random() ** 2
    for option in range(options):
        blurred = chances[option] + (blur * habits.gumbel() if stray else 0)
        if blurred > best or not option:
            chosen, best = option, blurred
    return chosen


@compiled
def split(who: Player, hand: Array, throw: int) -> None:
    for place in range(DEALT):
        who.notes["cards"][place] = hand[SPLITS[throw, place]]


@compiled
def bits_of(hand: Array) -> int:
    bits = 0
    for place in range(DEALT):
        bits |= 1 << hand[place]
    return bits


@compiled
def case_of(seat: int, need: int, cards: Array, cut: int) -> int:
    """By how much the hand falls short with this cut. The cases with his heels come second."""
    short = need - show(cards, cut, False)
    if cut // SUITS != JACK:
        return max(0, short)
    return NEAR + 1 + max(0, short - (HEELS if seat == DEALER else 0))


@compiled
def _for_points(cards: Array, seat: int) -> float:
    points, dealt = habits.crib_and_pegging(cards, seat), bits_of(cards)
    for cut in range(PACK):
        if not dealt >> cut & 1:
            points += show(cards, cut, False) / (PACK - DEALT)
    return points


@compiled
def _throw_chance(who: Player, seat: int, needs: Array, measure: int) -> float:
    cards, cuts, total = who.notes["cards"], who.notes["cuts"], 0.0
    features.of_throw(who.throw_case, who.scratch, seat, needs, cards)
    think(who.throws, who.throw_case)
    for case in range(THROW_CASES):
        cuts[case] = 0
    dealt = bits_of(cards)
    for cut in range(PACK):
        if not dealt >> cut & 1:
            cuts[case_of(seat, needs[seat], cards, cut)] += 1 / (PACK - DEALT)
    for case in range(THROW_CASES):
        if case > NEAR and needs[DEALER] <= HEELS:
            total += cuts[case] * (seat == DEALER)
        elif cuts[case]:
            total += cuts[case] * chance(who.throws, who.throw_case, measure * THROW_CASES + case)
    return total


@compiled
def weigh_throws(who: Player, hand: Array, seat: int, needs: Array, worths: Array) -> None:
    """The hand is in order, and the needs are by seat."""
    for throw in range(THROWS):
        split(who, hand, throw)
        if who.notes["by_habit"]:
            worths[throw] = _for_points(who.notes["cards"], seat)
        else:
            worths[throw] = _throw_chance(who, seat, needs, AGAINST_THE_FIELD)


@compiled
def make_best_throw(who: Player, hand: Array, seat: int, needs: Array, worths: Array) -> float:
    """It is left in the notes. This gives the chance that would be stated for it."""
    weigh_throws(who, hand, seat, needs, worths)
    split(who, hand, choose(worths, THROWS, 0.0))
    return _throw_chance(who, seat, needs, AGAINST_ITSELF)


@compiled
def weigh_lays(who: Player, deal: Record) -> int:
    """Notes each rank that can be laid and its worth, and gives how many there are."""
    options = 0
    for rank in range(RANKS):
        if deals.can_lay(deal, rank):
            if who.notes["by_habit"]:
                worth = habits.log_odds(deal, rank) + habits.gumbel()
            else:
                features.of_lay(who.lay_cases[options], who.scratch, deal, rank)
                think(who.lays, who.lay_cases[options])
                worth = chance(who.lays, who.lay_cases[options], AGAINST_THE_FIELD)
            who.notes["lays"][options], who.notes["ranks"][options] = worth, rank
            options += 1
    return options
