"""Deals between a learner and a rival, and what the learner takes from each.

The learner tries every card against the same hidden hand, so that the luck of that hand falls on
all of their cards alike.
"""

from typing import NamedTuple

import numpy as np

from muggins.engine.near_hole import AGAINST_ITSELF, AGAINST_THE_FIELD, THROW_CASES
from muggins.engine.tables import NEAR
from muggins.odds.holdings import HAND
from muggins.referee.rules import DEALER, PONE
from tools.near_hole import deals, features
from tools.near_hole.arrays import DEALT, PACK, THROWS
from tools.near_hole.compiled import Array, Record, compiled, records
from tools.near_hole.network import Network, chance, correct, learn, think
from tools.near_hole.player import (
    MEASURES,
    Player,
    bits_of,
    case_of,
    choose,
    player,
    split,
    weigh_lays,
    weigh_throws,
)

CURIOSITY = 0.08  # how far from the best, as a chance, a learner's choices tend to stray
SLIPS = 0.02  # the same for the rival, so that no card is read as proof of a hand
THROW_UNTOLD = 0.05  # the share of deals played without the throw, which a user may leave out
TABLE_RATE = 0.001  # how fast the table between deals follows each new hand
# Only the gaps between cards decide a choice, so this share of the error they have in common is
# forgiven.
FORGIVEN = 0.6
# A play that is all but decided teaches little. It goes on with this chance, which grows so fast
# with the variance of its result.
LEAST_INTEREST, INTEREST = 0.1, 20
# Weighing the throws is the slow part, so each of four pones meets each of four dealers.
HANDS = 8
DEALS_IN_A_PACK = (HANDS // 2) ** 2
_NOW = HAND  # the place of the deal as it stands, after those that each card leads to
_NOBODY = -1
TABLE = np.dtype(
    [
        ("throws", "f8", (HANDS, THROWS)),  # the worth of each
        ("errors", "f8", HAND),  # by card
        ("pone_wins", "f8", (NEAR, NEAR)),
        ("searchs_worth", "f8", (NEAR, NEAR)),  # what it would add to pone's chance
        ("variances", "f8", (NEAR, NEAR)),  # of a result, once a hand and the cut are seen
        ("pack", "i8", PACK),
        ("hands", "i8", (HANDS, DEALT)),  # pone's and the dealer's by turns
        ("needs", "i8", 2),
    ]
)


class Lesson(NamedTuple):
    learner: Player
    ahead: Player  # the learner again, with separate room to look ahead in
    rival: Player
    is_itself: bool  # whether the rival has the learner's networks
    is_reckoning: bool  # whether only the stated chances learn, and from results alone
    table: Record
    deals: Array


def new_table() -> Record:
    table = records(TABLE, 1)[0]
    table["pack"][:], table["pone_wins"][:], table["variances"][:] = range(PACK), 1 / 2, 1 / 4
    return table


def lesson(networks: tuple[Network, Network], rival: Player | None, table: Record) -> Lesson:
    """Without a rival, the learner plays itself."""
    learner, ahead = player(*networks), player(*networks)
    room = records(deals.DEAL, HAND + 1)
    return Lesson(learner, ahead, rival or ahead, not rival, False, table, room)


@compiled
def seed(number: int) -> None:
    np.random.seed(number)


@compiled
def deal_hands(table: Record, hands: int) -> None:
    pack = table["pack"]
    for place in range(hands * DEALT):
        other = place + int(np.random.random() * (PACK - place))
        pack[place], pack[other] = pack[other], pack[place]
        hand, at = table["hands"][place // DEALT], place % DEALT
        while at and hand[at - 1] > pack[place]:  # each hand is kept in order
            hand[at], at = hand[at - 1], at - 1
        hand[at] = pack[place]


@compiled
def _play_on(now: Lesson, deal: Record, seat: int) -> bool:
    """The rival lays cards until this seat has a choice. False if the play ends first."""
    while deals.reach_a_choice(deal):
        if deal["turn"] == seat:
            return True
        options, notes = weigh_lays(now.rival, deal), now.rival.notes
        deals.lay(deal, notes["ranks"][choose(notes["lays"], options, SLIPS)])
    return False


@compiled
def _result(now: Lesson, deal: Record, seat: int) -> float:
    pones = deals.count(deal, now.table["pone_wins"])
    return pones if seat == PONE else 1 - pones


@compiled
def _look_ahead(now: Lesson, deal: Record, seat: int) -> tuple[float, float]:
    """The learner's chance at their next choice, by each measure."""
    if not _play_on(now, deal, seat):
        result = _result(now, deal, seat)
        return result, result
    ahead = now.ahead
    best = choose(ahead.notes["lays"], weigh_lays(ahead, deal), 0.0)
    return ahead.notes["lays"][best], chance(ahead.lays, ahead.lay_cases[best], AGAINST_ITSELF)


@compiled
def _learn_a_choice(now: Lesson, seat: int, options: int) -> None:
    who, errors, common = now.learner, now.table["errors"], 0.0
    for option in range(options):
        now.deals[option] = now.deals[_NOW]
        deals.lay(now.deals[option], who.notes["ranks"][option])
        targets, case = _look_ahead(now, now.deals[option], seat), who.lay_cases[option]
        errors[option] = who.notes["lays"][option] - targets[AGAINST_THE_FIELD]
        common += errors[option] / options
        if now.is_itself:
            error = chance(who.lays, case, AGAINST_ITSELF) - targets[AGAINST_ITSELF]
            correct(who.lays, who.lay_slopes, case, AGAINST_ITSELF, (1 - FORGIVEN) * error)
    for option in range(options):
        case, error = who.lay_cases[option], errors[option] - FORGIVEN * common
        correct(who.lays, who.lay_slopes, case, AGAINST_THE_FIELD, error)
        learn(who.lays, who.lay_slopes, case)


@compiled
def _learn_the_play(now: Lesson, seat: int) -> None:
    chances = now.learner.notes["lays"]
    while now.deals[_NOW]["winner"] == deals.OPEN:
        options, variance = weigh_lays(now.learner, now.deals[_NOW]), 0.0
        for option in range(options):
            variance = max(variance, chances[option] * (1 - chances[option]))
        if np.random.random() > LEAST_INTEREST + INTEREST * variance:
            return
        _learn_a_choice(now, seat, options)
        now.deals[_NOW] = now.deals[choose(chances, options, CURIOSITY)]


@compiled
def _played_out(now: Lesson, seat: int) -> float:
    """The result if the rival played both hands from here. The deal is left as it stands."""
    now.deals[0] = now.deals[_NOW]
    _play_on(now, now.deals[0], _NOBODY)
    return _result(now, now.deals[0], seat)


@compiled
def _learn_the_throw(now: Lesson, seat: int, cut: int) -> None:
    who, needs, cards = now.learner, now.table["needs"], now.learner.notes["cards"]
    now.deals[0] = now.deals[_NOW]
    targets = _look_ahead(now, now.deals[_NOW], seat)
    if now.rival.notes["by_habit"]:
        # Whoever expects no regard for the score also values a keep by how it pegs for points.
        _play_on(now, now.deals[0], _NOBODY)
        targets = _result(now, now.deals[0], seat), 0.0
    features.of_throw(who.throw_case, who.scratch, seat, needs, cards)
    think(who.throws, who.throw_case)
    for measure in range(MEASURES if now.is_itself else 1):
        output = measure * THROW_CASES + case_of(seat, needs[seat], cards, cut)
        error = chance(who.throws, who.throw_case, output) - targets[measure]
        correct(who.throws, who.throw_slopes, who.throw_case, output, error)
    learn(who.throws, who.throw_slopes, who.throw_case)


@compiled
def _by_the_search(table: Record, seat: int, stated: float) -> float:
    """What the search would add to this chance. The surer a result, the less it can change."""
    score = table["needs"][PONE] - 1, table["needs"][DEALER] - 1
    share = stated * (1 - stated) / table["variances"][score]
    return float(share * table["searchs_worth"][score] * (1 if seat == PONE else -1))


@compiled
def _reckon(now: Lesson, seat: int, cut: int) -> None:
    """Sets the chance stated for each chosen move against what then happens."""
    who, needs, deal = now.learner, now.table["needs"], now.deals[_NOW]
    features.of_throw(who.throw_case, who.scratch, seat, needs, who.notes["cards"])
    think(who.throws, who.throw_case)
    output = AGAINST_ITSELF * THROW_CASES + case_of(seat, needs[seat], who.notes["cards"], cut)
    stated, score = chance(who.throws, who.throw_case, output), (needs[PONE] - 1, needs[DEALER] - 1)
    variances = now.table["variances"]
    variances[score] += TABLE_RATE * (stated * (1 - stated) - variances[score])
    error = stated - _played_out(now, seat) - _by_the_search(now.table, seat, stated)
    correct(who.throws, who.throw_slopes, who.throw_case, output, error)
    learn(who.throws, who.throw_slopes, who.throw_case)
    while _play_on(now, deal, seat):
        best = choose(who.notes["lays"], weigh_lays(who, deal), 0.0)
        deals.lay(deal, who.notes["ranks"][best])
        stated = chance(who.lays, who.lay_cases[best], AGAINST_ITSELF)
        error = stated - _played_out(now, seat)
        if deal["holds"][seat] == HAND - 1:  # after a first card, most of the search is yet to come
            error -= _by_the_search(now.table, seat, stated)
        correct(who.lays, who.lay_slopes, who.lay_cases[best], AGAINST_ITSELF, error)
        learn(who.lays, who.lay_slopes, who.lay_cases[best])


@compiled
def _learn_a_deal(now: Lesson, ours: int, theirs: int) -> None:
    table, deal, cut = now.table, now.deals[_NOW], now.table["hands"][ours, 0]
    dealt = bits_of(table["hands"][ours]) | bits_of(table["hands"][theirs])
    while dealt >> cut & 1:
        cut = int(np.random.random() * PACK)
    curiosity = SLIPS / 2 if now.is_reckoning else CURIOSITY
    for who, hand, stray in ((now.learner, ours, curiosity), (now.rival, theirs, SLIPS / 2)):
        split(who, table["hands"][hand], choose(table["throws"][hand], THROWS, stray))
        seat, tells_throw = hand % 2, np.random.random() >= THROW_UNTOLD
        deals.sit(deal, seat, table["needs"][seat], who.notes["cards"], cut, tells_throw)
    deals.turn_up(deal, cut)
    if deal["winner"] != deals.OPEN:
        return
    if now.is_reckoning:
        _reckon(now, ours % 2, cut)
    else:
        _learn_the_throw(now, ours % 2, cut)
        _learn_the_play(now, ours % 2)


@compiled
def learn_from_packs(now: Lesson, scores: Array) -> None:
    """One pack is dealt for each pair of needs. The learner takes each seat in turn."""
    table = now.table
    for pack in range(len(scores)):
        seat, pone, dealer = pack % 2, scores[pack, PONE], scores[pack, DEALER]
        table["needs"][PONE], table["needs"][DEALER] = pone, dealer
        deal_hands(table, HANDS)
        for hand in range(HANDS):
            who = now.learner if hand % 2 == seat else now.rival
            weigh_throws(who, table["hands"][hand], hand % 2, table["needs"], table["throws"][hand])
        for ours in range(seat, HANDS, 2):
            best = table["throws"][ours, choose(table["throws"][ours], THROWS, 0.0)]
            gap = (best if seat == PONE else 1 - best) - table["pone_wins"][pone - 1, dealer - 1]
            table["pone_wins"][pone - 1, dealer - 1] += TABLE_RATE * gap
            for theirs in range(1 - seat, HANDS, 2):
                _learn_a_deal(now, ours, theirs)
