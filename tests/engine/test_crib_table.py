from itertools import combinations
from statistics import fmean

import pytest

import muggins
from muggins.engine.advice import crib_table
from muggins.referee.cards import PACK
from muggins.referee.rules import DEALER, PONE, STANDARD
from muggins.work import finish


def test_against_random_throws_a_mean_is_that_of_every_crib():
    throw = muggins.parse_cards("5H 9D")
    rest = [card for card in PACK if card not in throw]
    cribs = [
        muggins.total(throw + pair, cut, crib=True)
        for pair in combinations(rest, 2)
        for cut in rest
        if cut not in pair
    ]
    assert finish(crib_table(STANDARD, PONE, "random"))[5, 9] == pytest.approx(fmean(cribs))


def test_a_dealer_feeds_the_crib_and_pone_starves_it():
    own, theirs = (finish(crib_table(STANDARD, seat)) for seat in (DEALER, PONE))
    assert len(own) == len(theirs) == 91
    assert max(own, key=own.get) == max(theirs, key=theirs.get) == (5, 5)
    # Michael Schell's published tables give these for a pair of aces.
    assert (own[1, 1], theirs[1, 1]) == pytest.approx((5.38, 6.02), abs=0.25)
