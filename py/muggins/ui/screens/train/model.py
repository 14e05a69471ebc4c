"""The question of a drill, and the answer so far."""

from dataclasses import dataclass
from typing import Any

from ....coach.drills import daily, dealing, marking
from ....coach.drills.learner import Learner
from ....coach.drills.marking import Mark
from ....coach.drills.questions import STRATEGY, Question
from ....records import practice
from ....referee.audit import audit_count
from ....referee.combinations import Combination
from ....referee.rules import STANDARD, Rules
from ...jobs import Report
from ...screen import Context
from ...widgets.breakdown import UNLIT, Light


@dataclass(frozen=True)
class Model:
    question: Question | None = None
    asked: float = 0
    seeking: tuple[str, str, int] | None = None  # a drill, kind and seed, while a position is found
    daily: str = ""  # the day, when this is a daily set
    step: int = 0
    picked: tuple[int, ...] = ()  # the places of the cards that are selected
    found: tuple[Combination, ...] = ()
    false: tuple[str, ...] = ()
    is_built: bool = False  # the answer was the combinations, and not a total
    call: str = ""
    answer: int = 0
    mark: Mark | None = None
    seconds: float = 0
    is_chosen: bool = False  # the picked cards are the answer
    advice: Report[Any] | None = None  # on the question's move, or else the search for a question
    lit: Light = UNLIT
    is_recorded: bool = False  # the answer came back with a link, and is no new attempt
    earlier: tuple[int, int] = (0, 0)  # right and asked, since this drill was opened

    @property
    def tally(self) -> tuple[int, int]:
        """With this question, once it is marked."""
        right, asked = self.earlier
        return (right + (not self.mark.missed), asked + 1) if self.mark else self.earlier


def rules_of(model: Model, context: Context) -> Rules:
    """The daily set is the same for everyone, and strategy is for the standard game."""
    is_fixed = model.daily or (model.question and model.question.drill in STRATEGY)
    return STANDARD if is_fixed else context.rules


def is_outdated(model: Model, context: Context) -> bool:
    """Whether the form of the game has changed since the question was dealt."""
    return model.question is not None and model.question.game != rules_of(model, context).game


def mark_of_count(model: Model, question: Question, rules: Rules) -> Mark:
    """For the drills in counting, whose marks need no search."""
    if question.drill == "peg":
        return marking.mark_peg(question.played(rules).plays[question.number], model.answer)
    count = question.counted(rules)
    if question.drill == "catch":
        return marking.mark_call(count, question.number, model.call, model.answer)
    if model.is_built:
        return marking.mark_built(count, model.found, model.false)
    return marking.mark_total(count, audit_count(count, model.answer).declared)


def learner(context: Context) -> Learner:
    return practice.learner(context.store)


def daily_step(day: str, step: int, context: Context) -> Model:
    """The set goes on at a question that has no answer yet. With none left, it has a result."""
    step, question = daily.next_open(day, step, learner(context).firsts) or (0, None)
    return Model(question, context.now, daily=day, step=step)


def next_question(drill: str, context: Context) -> Model:
    known, rng = learner(context), context.rng
    if drill not in STRATEGY:
        return Model(known.next_question(drill, context.rules, rng, context.now), context.now)
    if due := known.due_question(drill, STANDARD, rng, context.now):
        return Model(due, context.now)
    kind, _ = dealing.kind_to_ask(drill, STANDARD, rng, known.miss_rates)
    return Model(seeking=(drill, kind, rng.getrandbits(32)))
