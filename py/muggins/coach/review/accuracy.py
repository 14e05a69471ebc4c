"""Accuracy: how much of what was at stake a player's moves kept, from 0 to 100.

What is at stake is the gap between the best move and one picked at random. So the advice scores
100, and random play about 0.
"""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from ...engine.advice import TIE_VALUE, Advice
from ...referee.cards import Card

PERFECT = 100
# Each level's usual accuracy, from `python -m tools.arena accuracy`. docs/advice.md has the run.
USUAL: dict[str, int] = {}
_POINT = 0.04  # the value of a point in a close game, a few deals from its end
_DIGITS = 3


class Stake(NamedTuple):
    """In points, so that a move weighs as much in a lost game as in a close one."""

    size: float = 0  # 0 where every move was as good as the best
    lost: float = 0  # more than the size, for a move that was worse than a random one


def stake_of(advice: Advice, chosen: Sequence[Card]) -> Stake:
    if all(advice.is_right(one.cards) for one in advice.options):
        return Stake()
    top_net = max(one.net for one in advice.options)
    in_points = fmean(top_net - one.net for one in advice.options)
    in_value = fmean(advice.best.worth - one.worth for one in advice.options)
    # Near the game hole, a great deal can hang on a choice that is worth few points.
    size, option = max(in_points, in_value / _POINT), advice.option(chosen)
    if advice.is_right(chosen) or not size:
        share = 0.0
    elif in_value >= TIE_VALUE or not in_points:
        share = (advice.best.worth - option.worth) / in_value
    else:  # the game is as good as decided, so only the points tell the moves apart
        share = (top_net - option.net) / in_points
    return Stake(round(size, _DIGITS), round(max(0, share) * size, _DIGITS))


def accuracy(moves: Sequence[Stake], counts: Sequence[Stake] = ()) -> float | None:
    """None where nothing was at stake.

    Beside throws and cards, a miscount costs its points and a right count earns nothing, so that
    counting by hand cannot lift a player above one who leaves it to Muggins.
    """
    size = sum(one.size for one in moves) or sum(one.size for one in counts)
    lost = sum(one.lost for one in (*moves, *counts))
    return round(PERFECT * max(0.0, 1 - lost / size), 1) if size else None
