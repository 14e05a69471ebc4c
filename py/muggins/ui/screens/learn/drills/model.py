"""The question of a drill, and the answer so far."""

from dataclasses import dataclass, replace
from typing import Any, Final, Literal

from muggins.coach.drills import daily, dealing, marking, positions, themed
from muggins.coach.drills.learner import Learner
from muggins.coach.drills.marking import Mark
from muggins.coach.drills.questions import STRATEGY, Question
from muggins.coach.themes import Theme
from muggins.records.kinds import practice
from muggins.referee.audit import audit_count
from muggins.referee.combinations import Combination
from muggins.referee.rules import STANDARD, Rules
from muggins.ui.runtime.jobs import Job, Report, job
from muggins.ui.runtime.screen import Context
from muggins.ui.widgets.breakdown import UNLIT, Light

DUE: Final = "due"
Aim = Theme | Literal["due"]  # what a run of questions is about, whatever their drills


@dataclass(frozen=True)
class Model:
    question: Question | None = None
    asked: float = 0  # when, in seconds since 1970
    seeking: tuple[str, Job[Question]] | None = None  # a drill, and the search for a position
    aim: Aim | None = None
    stop_after: int | None = None  # how many questions the run has, if it has a set length
    daily: str = ""  # the day, when this is a daily set
    step: int = 0
    picked: tuple[int, ...] = ()  # the places of the cards that are selected
    found: tuple[Combination, ...] = ()
    false: tuple[str, ...] = ()  # the kinds of combination that were claimed wrongly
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
    def is_missed(self) -> bool:
        return bool(self.mark and self.mark.missed)

    @property
    def tally(self) -> tuple[int, int]:
        """The answers that were right and the questions asked, with this one once it is marked."""
        right, asked = self.earlier
        return (right + (not self.mark.missed), asked + 1) if self.mark else self.earlier


def in_form(rules: Rules, game: str) -> Rules:
    return rules if rules.game == game else replace(rules, game=game, target=None)


def rules_of(model: Model, context: Context) -> Rules:
    """Return the rules that the question is asked under.

    The daily set and the drills in strategy have the standard rules. A question that comes back is
    asked in the form of the game that it came from.
    """
    question = model.question
    if model.daily or (question and question.drill in STRATEGY):
        return STANDARD
    return in_form(context.rules, question.game) if model.aim and question else context.rules


def is_outdated(model: Model, context: Context) -> bool:
    """Whether the form of the game has changed since the question was dealt."""
    return model.question is not None and model.question.game != rules_of(model, context).game


def mark_of_count(model: Model, question: Question, rules: Rules) -> Mark:
    """Return the mark for a drill in counting, which needs no search."""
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
    """Return the daily set at its next unanswered question, or at its result."""
    step, question = daily.next_open(day, step, learner(context).firsts) or (0, None)
    return Model(question, context.now, daily=day, step=step)


def next_question(drill: str, context: Context) -> Model:
    known, rng = learner(context), context.rng
    if drill not in STRATEGY:
        return Model(known.next_question(drill, context.rules, rng, context.now), context.now)
    if due := known.due_question(drill, STANDARD, rng, context.now):
        return Model(due, context.now)
    kind, _ = dealing.kind_to_ask(drill, STANDARD, rng, known.miss_rates)
    return Model(seeking=(drill, job(positions.find, kind, rng.getrandbits(32))))


def first_due(aim: Aim, context: Context) -> Question | None:
    known = learner(context)
    due = (one for one in known.due(context.now) if aim in (DUE, known.from_games.get(one)))
    return next((one for one in due if one.is_sound(in_form(context.rules, one.game))), None)


def run_of_due(length: int, context: Context) -> Model:
    """Return the next question in a run of this many, or the menu if none is due."""
    model = next_for(DUE, context)
    return replace(model, stop_after=length) if model.question else model


def next_for(aim: Aim, context: Context) -> Model:
    """Return the next of the player's own mistakes, or else a new position on the theme."""
    question = first_due(aim, context)
    if question:
        return Model(question, context.now, aim=aim)
    if not isinstance(aim, Theme):
        return Model()
    if not themed.has_positions(aim):
        return replace(next_question("count" if aim is Theme.COUNTING else "lay", context), aim=aim)
    return Model(seeking=("lay", job(themed.find, aim, context.rng.getrandbits(32))), aim=aim)
