"""How far a player has got with a day's set. A whole play is one of its questions."""

from collections.abc import Mapping
from functools import lru_cache

from muggins.referee.rules import STANDARD

from . import dealing
from .learner import Attempt
from .questions import Question

Answers = Mapping[Question, Attempt]


@lru_cache(maxsize=2)
def steps(day: str) -> list[list[Question]]:
    """Return the questions of each step. A play is asked about card by card."""
    return [
        [one._replace(number=at) for at in range(one.number, len(one.played(STANDARD).plays))]
        if one.drill == "peg"
        else [one]
        for one in dealing.daily(day)
    ]


def next_open(day: str, start: int, answers: Answers) -> tuple[int, Question] | None:
    """Return the next unanswered question and its step, going round from `start`."""
    numbered = list(enumerate(steps(day)))
    in_turn = numbered[start:] + numbered[:start]
    return next(((at, one) for at, step in in_turn for one in step if one not in answers), None)


def marks(day: str, answers: Answers) -> list[bool]:
    """Return whether each step was answered wholly right."""
    return [
        all(one in answers and not answers[one].mark.missed for one in step) for step in steps(day)
    ]


def told(day: str, answers: Answers) -> str:
    """Return the result to share, which gives no question away."""
    right = marks(day, answers)
    ticks = "".join("✓" if mark else "✗" for mark in right)
    return f"Muggins daily set, {day}: {sum(right)} of {len(right)} right. {ticks}"
