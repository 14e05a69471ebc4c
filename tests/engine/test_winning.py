import gzip
import random
from collections import defaultdict
from itertools import product

import pytest

from muggins import Card, Rules, discard
from muggins.engine import tables
from muggins.engine.advice import Chances, before_deal, dealt_view, needs_in
from muggins.engine.throwing.deal_results import pegging_with
from muggins.engine.throwing.rates import throw_rates
from muggins.engine.winning import between_deals
from muggins.engine.winning.correction import moment_of, odds_factor
from muggins.odds.crib import Crib
from muggins.odds.hands import hands_by_cut
from muggins.odds.holdings import place_of
from muggins.odds.pack import Pack
from muggins.referee.cards import PACK
from tests.engine.positions import ask, some_scores

WALKED_AT_RANDOM = 2


def pone_wins(pone_needs, dealer_needs):
    return Chances.of(between_deals.before_deal(pone_needs, dealer_needs)).win


def test_the_first_dealer_wins_about_as_often_as_published():
    assert 0.545 <= 1 - pone_wins(121, 121) <= 0.575


def test_needing_more_never_helps():
    for mine, theirs in product(range(1, 121), repeat=2):
        assert pone_wins(mine + 1, theirs) <= pone_wins(mine, theirs) + 0.0001
        assert pone_wins(mine, theirs + 1) >= pone_wins(mine, theirs) - 0.0001


def test_a_longer_race_is_more_even():
    assert pone_wins(101, 121) > pone_wins(161, 181) > pone_wins(181, 181)


def test_the_tables_fit_their_budget():
    files = list(tables.folder.glob("*.json"))
    assert 0 < sum(len(gzip.compress(path.read_bytes())) for path in files) <= 400_000


def ended(winner, loser_needs):
    """The place of a result among pone's chances."""
    return 3 * winner + (loser_needs > 30) + (loser_needs > 60)


def walk_through(view, option):
    """Pone's chance of each result, one event at a time, from the tables that the engine uses."""
    table, pack, results = tables.winning(), Pack(view.held), [0.0] * 6
    crib = Crib(pack, 2, Rules(), throw_rates(view.next_seat, view.held))
    pone_needs, dealer_needs = needs_in(view)[:: -1 if view.dealer else 1]
    kept = place_of(card.rank for card in option.keep)
    tilts, defence = table.tilts[view.seat][kept], table.defence[kept]
    for_points = pegging_with(tilts)
    # Pone defends with a hand that is enough, if the dealer could peg out after his heels.
    may_peg_out = dealer_needs <= 2 + max(max(pone, dealer) for pone, dealer, _ in for_points)
    for_defence = pegging_with(tilts, table.usual_defence if view.dealer else defence)
    shows, after_deal = defaultdict(lambda: defaultdict(float)), defaultdict(float)
    for (cut, own), weight in hands_by_cut(option.keep, pack, Rules()).items():
        theirs = tables.show_chances(table.pone_hand if view.dealer else table.dealer_hand, cut)
        cribs = crib.chances(option.throw, Card(cut))
        for (other, p), (in_crib, q) in product(enumerate(theirs), enumerate(cribs)):
            hand, later = (other, own + in_crib) if view.dealer else (own, other + in_crib)
            shows[2 * (cut == 11), hand][later] += weight * p * q
    cases = [
        (heels, hand, laters, *pegged)
        for (heels, hand), laters in shows.items()
        for pegged in (for_defence if hand >= pone_needs and may_peg_out else for_points)
    ]
    for heels, hand, laters, pone, dealer, p in cases:
        left, chance = dealer_needs - heels, p * sum(laters.values())
        if left <= 0:
            results[ended(1, pone_needs)] += chance
        elif pone >= pone_needs or dealer >= left:
            first, most = float(pone >= pone_needs), len(table.pone_first)
            if first and dealer >= left:
                first = table.pone_first[min(pone_needs, most) - 1][min(left, most) - 1] / 100
            # The loser's pegs are taken to come evenly among the winner's.
            results[ended(0, left - dealer * pone_needs // (pone + 1))] += chance * first
            results[ended(1, pone_needs - pone * left // (dealer + 1))] += chance * (1 - first)
        elif pone + hand >= pone_needs:
            results[ended(0, left - dealer)] += chance
        else:
            for later, q in laters.items():
                after_deal[pone_needs - pone - hand, left - dealer - later] += p * q
    for (pone, dealer), chance in after_deal.items():
        if dealer <= 0:
            results[ended(1, pone)] += chance
        else:
            for at, share in enumerate(before_deal((121 - dealer, 121 - pone), Rules(), 1)):
                results[at] += chance * share
    return results


def test_a_throws_results_equal_a_plain_walk_through_the_deal():
    rng = random.Random("walk")
    fixed = [(119, 118), (112, 107), (83, 116), (116, 58), (20, 45)]
    scores = [*fixed, *(some_scores(rng) for _ in range(WALKED_AT_RANDOM))]
    for score, dealer in product(scores, (False, True)):
        view = dealt_view(rng.sample(PACK, 6), dealer, Rules(), score)
        option = rng.choice(ask(view).options)
        pones = walk_through(view, option)
        walked = Chances(*(pones[3:] + pones[:3] if dealer else pones))
        corrected = walked.with_odds(odds_factor(moment_of(view), needs_in(view)))
        assert option.chances == pytest.approx(corrected, abs=2e-5), view


def test_advice_for_points_averages_out_to_the_table():
    rng = random.Random(6)
    wins = [
        discard(rng.sample(PACK, 6), dealer=False, score=(30, 30)).best_for_points.win
        for _ in range(40)
    ]
    assert sum(wins) / len(wins) == pytest.approx(pone_wins(91, 91), abs=0.04)
