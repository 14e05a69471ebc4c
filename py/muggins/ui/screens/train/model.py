"""The question on the Train screen, and the answer so far."""

import re
from dataclasses import dataclass
from typing import Any

from ....notation.cards import parse_cards, parse_number, write_cards
from ....notation.play import read_line, write_line
from ....records import practice
from ....records.settings import parse_switch
from ....referee.combinations import Combination
from ....referee.errors import NotationError, quoted
from ....referee.rules import STANDARD, Rules, check_choice, check_number
from ....training import daily, dealing
from ....training.learner import Learner
from ....training.marking import Mark
from ....training.questions import DRILLS, STRATEGY, Question, about
from ...jobs import Report
from ...links import Params, compact, write
from ...screen import Context, Share
from ...widgets.breakdown import UNLIT, Light

_NUMBER = {"catch": "says", "peg": "card"}  # what a link calls a question's number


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
    tally: tuple[int, int] = (0, 0)  # right and asked, since this drill was opened


def rules_of(model: Model, context: Context) -> Rules:
    """The daily set is the same for everyone, and strategy is for the standard game."""
    is_fixed = model.daily or (model.question and model.question.drill in STRATEGY)
    return STANDARD if is_fixed else context.rules


def learner(context: Context) -> Learner:
    return Learner(practice.every(context.store))


def start(params: Params, context: Context) -> Model:
    if day := params.get("daily"):
        if not re.fullmatch(r"[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])", day):
            raise NotationError(f"Write the day as 2026-12-25, not {quoted(day)}.")
        step = parse_number(params.get("step", "1"), '"step"')
        check_number('"step"', step, 1, len(daily.steps(day)) + 1)
        return daily_step(day, step - 1, context)
    drill = params.get("drill")
    rules = STANDARD if drill in STRATEGY else context.rules
    if not drill:
        return Model()
    check_choice("The drill", drill, DRILLS)
    if not params.get("cards"):
        return next_question(drill, context)
    number = parse_number(params.get(_NUMBER.get(drill, ""), "1"), "The drill's number")
    question = Question(
        drill,
        rules.game,
        params["cards"],
        parse_switch(params.get("crib", "off"), "crib") and drill != "peg",
        {"catch": number, "peg": number - 1}.get(drill, 0),
    )
    question.check(rules)
    return Model(_as_dealt(question, rules), context.now)


def _as_dealt(question: Question, rules: Rules) -> Question:
    """However a link spells the cards, it is the same question, and counts only once."""
    if question.drill in STRATEGY:
        return about(question.position())
    if question.drill == "peg":
        return question._replace(cards=write_line(read_line(question.cards, rules).tokens))
    cards = question.dealt() if question.drill == "throw" else question.counted(rules).cards
    return question._replace(cards=write_cards(cards))


def params(model: Model, context: Context) -> Params:
    question = model.question
    if model.daily:
        return {"daily": model.daily, "step": str(model.step + 1) if question else ""}
    if not question:
        return {"drill": model.seeking[0]} if model.seeking else {}
    line = question.drill == "peg" or question.drill in STRATEGY
    found = {
        "drill": question.drill,
        "cards": question.cards.replace(" ", "-") if line else compact(parse_cards(question.cards)),
        "crib": "on" if question.crib else "",
    }
    if question.drill in _NUMBER:
        found[_NUMBER[question.drill]] = str(question.number + 1 if line else question.number)
    return found


def shared(model: Model, context: Context) -> Share | None:
    """A friend starts the day's set from its first question."""
    if not model.daily:
        return None
    result = "" if model.question else daily.told(model.daily, learner(context).firsts)
    return Share(write("train", {"daily": model.daily}), result)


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
