"""With a hand that is enough, pone pegs only to hold the dealer down, and the throw knows it."""

from statistics import fmean

import pytest

from muggins import discard, parse_cards, play
from muggins.engine import tables
from muggins.engine.throwing.deal_results import pegging_with
from muggins.referee.rules import PONE

# Each keep is sure of 4 points, and has low cards to defend with. Its throw follows it.
ENOUGH = [("AD 5D 6C QD", "8C 9S"), ("2C 2S 3H 10H", "7C KD"), ("AH 4H 5D KS", "8C 9S")]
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


@pytest.mark.parametrize(("keep", "throw"), ENOUGH)
def test_a_keep_that_defends_well_is_valued_as_the_search_then_plays_it(keep, throw):
    """The search at the lead reads no table of defence, so it is a second opinion."""
    at_the_throw = discard(f"{keep} {throw}", dealer=False, score="117-117")
    plain, after_his_heels = (
        play(keep, thrown=throw, dealer=False, score=score).best.win
        for score in ("117-117", "117-119")
    )
    at_the_lead = (42 * plain + 4 * after_his_heels) / 46
    assert at_the_throw.option(parse_cards(throw)).win == pytest.approx(at_the_lead, abs=0.05)
