"""Among throws that tie, the points decide."""

from muggins import Card
from muggins.engine.options import ThrowOption, ranked_throws
from muggins.engine.winning.results import Chances, Payoff


def throw(rank, net, win, skunked=0.0):
    chances = Chances(win, 0, 0, 1 - win - skunked, skunked, 0)
    return ThrowOption((Card(rank),), net, chances, win, (), net, 0, 0)


def order(*throws):
    return [option.cards[0].rank for option in ranked_throws(throws, Payoff())]


def test_points_decide_a_tie_and_nothing_wider():
    assert order(throw(1, 5, 0.801), throw(2, 8, 0.8), throw(3, 9, 0.7985)) == [2, 1, 3]


def test_points_do_not_buy_a_skunk():
    assert order(throw(1, 5, 0.001, skunked=0.1), throw(2, 9, 0.001, skunked=0.13)) == [1, 2]
