"""Measures of a move, taken from the advice."""

from enum import Enum, auto

from muggins.engine.advice import TIE_VALUE, LayOption, Option
from muggins.referee.play_scoring import LAST_CARD


class Measure(Enum):
    POINTS = auto()
    WINS = auto()
    VALUE = auto()  # under a scoring that pays more for a skunk
    SKUNKS = auto()


def next_card_pegs(lay: LayOption, least: int = 1) -> float:
    """Return the chance that their next card pegs at least so many, whenever it comes."""
    at_once = sum(reply.chance for reply in lay.replies if reply.points >= least)
    return at_once + (lay.last_card if least <= LAST_CARD.points else 0)


def lead_over(one: Option, other: Option) -> tuple[float, Measure]:
    """Return how far one move is ahead of another, by the measure that sets them apart."""
    if not (one.chances and other.chances):
        return one.net - other.net, Measure.POINTS
    value = one.worth - other.worth
    skunks = one.chances.skunk - one.chances.skunked - other.chances.skunk + other.chances.skunked
    is_close = abs(value) < TIE_VALUE * (1 if value * skunks > 0 else abs(skunks))
    if is_close and abs(skunks) > abs(value):
        return skunks, Measure.SKUNKS
    is_for_wins = one.value == one.win and other.value == other.win
    return value, Measure.WINS if is_for_wins else Measure.VALUE


def reply_points(lay: LayOption) -> float:
    """Return what the next player's card pegs, on average."""
    return sum(reply.chance * reply.points for reply in lay.replies) + lay.last_card


def answer_points(lay: LayOption) -> float:
    """Return what our answer to that card pegs, on average."""
    return sum(reply.chance * reply.answer_points for reply in lay.replies)
