"""Accuracy: how much of what was at stake a player's moves kept, from 0 to 100.

What is at stake is the gap between the best move and one picked at random. So the advice scores
100, and random play about 0.
"""

from collections.abc import Sequence
from typing import NamedTuple

from muggins.engine.advice import TIE_POINTS, TIE_VALUE, Advice, Option, is_tie
from muggins.referee.cards import Card

PERFECT = 100
# Each level's usual accuracy, from `python -m tools.arena accuracy`. docs/figures.md has the run.
USUAL = {"beginner": 68, "club": 85, "expert": PERFECT}
USUAL_IN_THROWS = {"beginner": 85, "club": 93, "expert": PERFECT}
USUAL_IN_THE_PLAY = {"beginner": 29, "club": 65, "expert": PERFECT}
_POINT = 0.04  # the value of a point in a close game, a few deals from its end
_LITTLE_DOUBT = 0.1  # the chance of the less likely result
_LAST_HOLES = 10  # this near the game hole, the game may end before a hand is counted
_DIGITS = 3


class Stake(NamedTuple):
    """A stake is in points, so that a move weighs as much in a lost game as in a close one."""

    size: float = 0  # 0 where every move was as good as the best
    lost: float = 0  # more than the size, for a move that was worse than a random one


def mean(figures: Sequence[float]) -> float:
    return sum(figures) / len(figures)


def _is_decided(advice: Advice) -> bool:
    """Whether the result is hardly in doubt, while there are still points to play for."""
    win, view = advice.best.win or 0, advice.view
    to_go = view.rules.game_hole - max(view.scores)
    return min(win, 1 - win) < _LITTLE_DOUBT and to_go > _LAST_HOLES


def stake_of(advice: Advice, chosen: Sequence[Card]) -> Stake:
    best, is_decided = advice.best, _is_decided(advice)

    def is_as_good(one: Option) -> bool:
        """In a decided game every move ties in value, so it has to tie in points as well."""
        return is_tie(best, one) and not (is_decided and best.net - one.net >= TIE_POINTS)

    if all(map(is_as_good, advice.options)):
        return Stake()
    in_points = [max(0, best.net - one.net) for one in advice.options]
    in_value = [max(0, best.worth - one.worth) for one in advice.options]
    # Near the game hole, a great deal can hang on a choice that is worth few points.
    size, option = max(mean(in_points), mean(in_value) / _POINT), advice.option(chosen)
    costs = in_points if is_decided and mean(in_value) < TIE_VALUE else in_value
    cost = 0 if is_as_good(option) else costs[advice.options.index(option)]
    return Stake(round(size, _DIGITS), round(size * cost / mean(costs), _DIGITS) if cost else 0)


def accuracy(moves: Sequence[Stake], counts: Sequence[Stake] = ()) -> float | None:
    """Return the accuracy of these decisions, or None where nothing was at stake.

    Beside throws and cards, a miscount costs its points and a right count earns nothing, so that
    counting by hand cannot lift a player above one who leaves it to Muggins.
    """
    size = sum(one.size for one in moves) or sum(one.size for one in counts)
    lost = sum(one.lost for one in (*moves, *counts))
    return round(PERFECT * max(0.0, 1 - lost / size), 1) if size else None
