"""Among throws that tie, the points decide."""

import random

import pytest

from muggins import Card, Rules, discard, parse_cards
from muggins.engine.advice import dealt_view
from muggins.engine.options import ThrowOption, is_tie, ranked_throws
from muggins.engine.winning.results import Chances, Payoff
from muggins.referee.cards import PACK
from muggins.referee.rules import FORMS
from tests.engine.positions import ask

MOST_THROWS = 150


def throw(rank, net, win, skunked=0.0):
    chances = Chances(win, 0, 0, 1 - win - skunked, skunked, 0)
    return ThrowOption((Card(rank),), net, chances, win, (), net, 0, 0, 0)


def order(*throws):
    return [option.cards[0].rank for option in ranked_throws(throws, Payoff())]


def test_points_decide_a_tie_and_nothing_wider():
    assert order(throw(1, 5, 0.801), throw(2, 8, 0.8), throw(3, 9, 0.7985)) == [2, 1, 3]


def test_points_do_not_buy_a_skunk():
    assert order(throw(1, 5, 0.001, skunked=0.1), throw(2, 9, 0.001, skunked=0.13)) == [1, 2]


def test_a_hand_that_is_sure_of_enough_is_not_broken_up():
    found = discard("5C 5H JS KD 3S JD", dealer=True, score="109-100", scoring="1/2/3")
    assert sorted(found.best.throw) == sorted(parse_cards("3S KD"))


@pytest.mark.parametrize("game", FORMS)
def test_no_throw_that_ties_with_the_most_valuable_has_more_points(game):
    rng, rules, decided_by_points = random.Random("ties"), Rules(game=game), 0
    for _ in range(MOST_THROWS):
        ahead, behind = rules.game_hole - rng.randint(2, 12), rules.game_hole - rng.randint(15, 28)
        score = (ahead, behind, behind)[: rules.form.sides]
        found = ask(
            dealt_view(rng.sample(PACK, rules.form.dealt), rng.random() < 0.5, rules, score)
        )
        most = max(found.options, key=lambda option: option.place(Payoff()))
        tied = [option for option in found.options if is_tie(most, option)]
        assert found.best in tied
        assert found.best.net == pytest.approx(max(option.net for option in tied))
        decided_by_points += found.best != most
        if decided_by_points == 2:
            break
    assert decided_by_points
