"""With a hand that is enough, pone pegs only to hold the dealer down, and the throw knows it."""

from statistics import fmean

import pytest

from muggins.engine import tables
from muggins.engine.throwing.deal_results import pegging_with
from muggins.referee.rules import PONE

ROUNDING = 0.015


def holds_under(need, pegging):
    return sum(chance for _, dealer, chance in pegging if dealer < need)


@pytest.mark.parametrize("need", range(2, tables.DEFENDED + 1))
def test_defence_holds_the_dealer_down_more_often_than_play_for_points(need):
    table = tables.winning()
    gains = [
        holds_under(need, pegging_with(tilts, defence)) - holds_under(need, pegging_with(tilts))
        for tilts, defence in [*zip(table.tilts[PONE], table.defence, strict=True)][::13]
    ]
    assert min(gains) > -ROUNDING
    assert fmean(gains) > ROUNDING
