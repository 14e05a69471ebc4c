"""A figure does not move without news: the throw and the lead agree on average."""

from statistics import fmean

import pytest

from muggins import discard, play
from muggins.referee.rules import PONE
from tools.arena.steady import STRETCHES, jumps

DEALS = 16


@pytest.mark.slow
def test_the_pegging_holds_still_from_the_throw_to_the_lead():
    assert abs(fmean(jumps(None, f"steady {n}")[PONE].points for n in range(DEALS))) < 0.15


@pytest.mark.slow
@pytest.mark.parametrize("stretch", STRETCHES[:2], ids=str)
def test_the_chance_holds_still_from_the_throw_to_the_lead(stretch):
    assert abs(fmean(jumps(stretch, f"steady {n}")[PONE].chance for n in range(DEALS))) < 0.01


def test_a_card_that_wins_has_nothing_taken_off_its_points():
    assert play("7 5 9 K", dealer=True, played="7", score="119-100").best.net == pytest.approx(
        2, abs=1e-3
    )


def test_a_throw_gives_each_sides_points_in_the_play():
    """Among experts, pone pegs about 2 and the dealer about 3.5."""
    pone, dealer = (discard("2 4 6 8 10 Q", dealer=dealer).options for dealer in (False, True))
    for options, ours, theirs in ((pone, 2.1, 3.4), (dealer, 3.4, 2.1)):
        assert fmean(one.pegging_for for one in options) == pytest.approx(ours, abs=0.5)
        assert fmean(one.pegging_against for one in options) == pytest.approx(theirs, abs=0.5)
