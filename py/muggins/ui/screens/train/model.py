"""The question on the Train screen, and the answer so far."""

import re
from dataclasses import dataclass, replace

from ....analysis.discard import Discards, rank_throws
from ....analysis.work import finish
from ....records import practice
from ....records.settings import parse_switch
from ....referee.audit import audit_count
from ....referee.errors import NotationError, quoted
from ....referee.line import read_line, write_line
from ....referee.notation import parse_cards, parse_number, write_cards
from ....referee.rules import Rules, check_choice, check_number
from ....referee.show import Combination
from ....training import dealing, marking
from ....training.learner import Attempt, Learner
from ....training.marking import Mark
from ....training.questions import DRILLS, Question
from ...links import Params, compact
from ...screen import Context, Fresh, Go, Step, Tell, Top

LONGEST = 120  # seconds: a longer answer was an interruption
_NUMBER = {"catch": "says", "peg": "card"}  # what a link calls a question's number


@dataclass(frozen=True)
class Model:
    question: Question | None = None
    asked: float = 0
    daily: str = ""  # the day, when this is a daily set
    step: int = 0
    picked: tuple[int, ...] = ()  # the places of the cards that are selected
    found: tuple[Combination, ...] = ()
    false: tuple[str, ...] = ()
    call: str = ""
    answer: int = 0
    mark: Mark | None = None
    seconds: float = 0
    lit: str = ""
    tally: tuple[int, int] = (0, 0)  # right and asked, since this drill was opened


def learner(context: Context) -> Learner:
    return Learner(practice.every(context.store))


def advice(question: Question, rules: Rules) -> Discards:
    return finish(rank_throws(question.dealt(), question.crib, rules))


def start(params: Params, context: Context) -> Model:
    if day := params.get("daily"):
        if not re.fullmatch(r"[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])", day):
            raise NotationError(f"Write the day as 2026-12-25, not {quoted(day)}.")
        step = parse_number(params.get("step", "1"), '"step"')
        check_number('"step"', step, 1, len(dealing.daily(day)) + 1)
        return _daily(day, step - 1, context)
    drill, rules = params.get("drill"), context.rules
    if not drill:
        return Model()
    check_choice("The drill", drill, DRILLS)
    if not params.get("cards"):
        return _next(drill, context)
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
    if question.drill == "peg":
        return question._replace(cards=write_line(read_line(question.cards, rules).tokens))
    cards = question.dealt() if question.drill == "throw" else question.counted(rules).cards
    return question._replace(cards=write_cards(cards))


def params(model: Model, context: Context) -> Params:
    question = model.question
    if model.daily:
        return {"daily": model.daily, "step": str(model.step + 1)}
    if not question:
        return {}
    line = question.drill == "peg"
    found = {
        "drill": question.drill,
        "cards": question.cards.replace(" ", "-") if line else compact(parse_cards(question.cards)),
        "crib": "on" * question.crib,
    }
    if question.drill in _NUMBER:
        found[_NUMBER[question.drill]] = str(question.number + line)
    return found


def _daily(day: str, step: int, context: Context) -> Model:
    return Model([*dealing.daily(day), None][step], context.now, day, step)


def _next(drill: str, context: Context) -> Model:
    question = learner(context).next_question(drill, context.rules, context.rng, context.now)
    return Model(question, context.now)


def update(model: Model, action: str, value: str, context: Context) -> Model | Step[Model]:
    question, rules = model.question, context.rules
    if action == "drill":
        return Step(_next(value, context), Fresh())
    if action == "menu" or not question:
        return Step(Model(), Go("#train"))
    if action == "next":
        return Step(replace(_onward(model, question, context), tally=model.tally), Top())
    if action == "lit":
        return replace(model, lit=value)
    if model.mark:
        return model
    if action == "pick":
        return replace(model, picked=tuple(sorted({*model.picked} ^ {int(value)})))
    if action == "call" and value != "accept":
        return replace(model, call=value)
    if action == "name":
        return _name(model, question, value, rules)
    if action == "call":
        model = replace(model, call=value)
    model = replace(model, answer=int(value) if action == "answer" else 0)
    mark = _mark(model, question, action, rules)
    seconds = round(min(LONGEST, max(0, context.now - model.asked)), 1)
    model = replace(model, tally=(model.tally[0] + (not mark.missed), model.tally[1] + 1))
    attempt = Attempt(int(context.now), question, mark, seconds)
    wanted = [attempt] if learner(context).wants(question, context.now) else []
    return Step(replace(model, mark=mark, seconds=seconds), *practice.added(context.store, wanted))


def _onward(model: Model, question: Question, context: Context) -> Model:
    if question.drill == "peg" and question.number + 1 < len(question.played(context.rules).plays):
        later = question._replace(number=question.number + 1)
        return Model(later, context.now, model.daily, model.step)
    if model.daily:
        return _daily(model.daily, model.step + 1, context)
    return _next(question.drill, context)


def _name(model: Model, question: Question, kind: str, rules: Rules) -> Model | Step[Model]:
    count = question.counted(rules)
    named = marking.named(count, kind, model.picked)
    longer = [one for one in count.of(kind) if set(model.picked) < set(one.places)]
    if not named and longer and kind in ("run", "flush"):
        return Step(model, Tell(f"That is part of a longer {kind}. Add the rest."))
    new = [one for one in named if one not in model.found]
    model = replace(model, picked=(), found=(*model.found, *new))
    if not named:
        return Step(replace(model, false=(*model.false, kind)), Tell(f"That is no {kind}."))
    return model if new else Step(model, Tell("You have counted that already."))


def _mark(model: Model, question: Question, action: str, rules: Rules) -> Mark:
    if question.drill == "peg":
        return marking.mark_peg(question.played(rules).plays[question.number], model.answer)
    if question.drill == "throw":
        throw = [question.dealt()[place] for place in model.picked]
        return marking.mark_throw(advice(question, rules), throw, rules)
    count = question.counted(rules)
    if question.drill == "catch":
        return marking.mark_call(count, question.number, model.call, model.answer)
    if action == "done":
        return marking.mark_built(count, model.found, model.false)
    return marking.mark_total(count, audit_count(count, model.answer).declared)
