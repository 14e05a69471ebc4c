import gzip
import random
from itertools import product

import pytest

from muggins import Card, Rules, discard, parse_cards
from muggins.engine import tables
from muggins.engine.tables import NEAR
from muggins.engine.throwing.deal_results import DealChances, show_chances
from muggins.engine.throwing.rates import throw_rates
from muggins.engine.winning.between_deals import pone_wins
from muggins.odds.crib import Crib
from muggins.odds.hands import hands_by_cut
from muggins.odds.pack import Pack
from muggins.referee.cards import PACK


def test_the_first_dealer_wins_about_as_often_as_published():
    assert 0.545 <= 1 - pone_wins(121, 121) <= 0.575


def test_needing_more_never_helps():
    for mine, theirs in product(range(1, 121), repeat=2):
        # Play to the score ends at NEAR, so there the table has a small step.
        step = 0.005 if theirs == NEAR else 0.0001
        assert pone_wins(mine + 1, theirs) <= pone_wins(mine, theirs) + 0.0001
        assert pone_wins(mine, theirs + 1) >= pone_wins(mine, theirs) - step


def test_a_longer_race_is_more_even():
    assert pone_wins(101, 121) > pone_wins(161, 181) > pone_wins(181, 181)


def test_the_tables_fit_their_budget():
    files = list(tables.folder.glob("*.json"))
    assert 0 < sum(len(gzip.compress(path.read_bytes())) for path in files) <= 400_000


@pytest.mark.parametrize("dealer", [False, True])
@pytest.mark.parametrize("needs", [(2, 3), (9, 14), (22, 30)])
def test_a_throws_chance_equals_a_plain_walk_through_the_deal(needs, dealer):
    cards = parse_cards("4H 5H 6H JH 5C 9D")
    keep, throw, pack = cards[:4], cards[4:], Pack(cards)
    crib, hands = Crib(pack, 2, Rules(), throw_rates(not dealer)), hands_by_cut(keep, pack, Rules())
    chances = DealChances(needs, dealer, crib)
    pone_needs, dealer_needs = needs[::-1] if dealer else needs

    def pone_chance(heels, pegs, hand, later):
        left = dealer_needs - heels
        if left <= 0:
            return 0
        if pegs[1] >= left:
            return chances._pone_out_first(left) * (pegs[0] >= pone_needs)
        if pegs[0] + hand >= pone_needs:
            return 1
        left -= pegs[1] + later
        return left > 0 and 1 - pone_wins(left, pone_needs - pegs[0] - hand)

    expected, pegging = 0, chances._pegging(keep)
    for (cut, own), weight in hands.items():
        theirs = show_chances(
            tables.winning().pone_hand if dealer else tables.winning().dealer_hand, cut
        )
        for (other, p), (in_crib, q) in product(
            enumerate(theirs), enumerate(crib.chances(throw, Card(cut)))
        ):
            if p * q:
                hand, later = (other, own + in_crib) if dealer else (own, other + in_crib)
                expected += weight * p * q * sum(
                    r * pone_chance(2 * (cut == 11), pegs, hand, later) for *pegs, r in pegging
                )  # fmt: skip
    assert chances.win(keep, throw, hands) == pytest.approx(abs(dealer - expected), abs=1e-5)


def test_advice_for_points_averages_out_to_the_table():
    rng = random.Random(6)
    wins = [
        discard(rng.sample(PACK, 6), dealer=False, score=(30, 30)).best_for_points.win
        for _ in range(100)
    ]
    assert sum(wins) / len(wins) == pytest.approx(pone_wins(91, 91), abs=0.025)
