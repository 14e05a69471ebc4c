"""A drill's link: the question, and the answer so far. Only the question is ever shared."""

import re
from dataclasses import replace

from muggins.coach.drills import daily
from muggins.coach.drills.questions import DRILLS, STRATEGY, Question, about
from muggins.coach.themes import Theme
from muggins.notation.cards import parse_cards, parse_number, write_cards
from muggins.notation.play import read_line, write_line
from muggins.records.kinds.settings import parse_switch
from muggins.referee.errors import NotationError, quoted
from muggins.referee.rules import FORMS, STANDARD, Rules, check_choice, check_number
from muggins.ui.routes.links import Params, compact, terms, write
from muggins.ui.runtime.screen import Context, Share

from . import answer_link
from .model import (
    DUE,
    Aim,
    Model,
    daily_step,
    in_form,
    is_outdated,
    learner,
    next_for,
    next_question,
)

_NUMBER = {"catch": "says", "peg": "card"}  # what a link calls a question's number
_THEMES = {theme.name.lower(): theme for theme in Theme}


def start(params: Params, context: Context) -> Model:
    return answer_link.restored(_asked(params, context), params, context)


def _asked(params: Params, context: Context) -> Model:
    if day := params.get("daily"):
        if not re.fullmatch(r"[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])", day):
            raise NotationError(f"Write the day as 2026-12-25, not {quoted(day)}.")
        step = parse_number(params.get("step", "1"), '"step"')
        check_number('"step"', step, 1, len(daily.steps(day)) + 1)
        return _daily(day, step - 1, params, context)
    drill, aim = params.get("drill"), _aim(params)
    if aim and not (drill and params.get("cards")):
        return next_for(aim, context)
    if not drill:
        return Model()
    check_choice("The drill", drill, DRILLS)
    if not params.get("cards"):
        return next_question(drill, context)
    game = params.get("form", STANDARD.game) if aim else context.rules.game
    check_choice('"form"', game, FORMS)
    rules = STANDARD if drill in STRATEGY else in_form(context.rules, game)
    number = parse_number(params.get(_NUMBER.get(drill, ""), "1"), "The drill's number")
    question = Question(
        drill,
        rules.game,
        params["cards"],
        parse_switch(params.get("crib", "off"), "crib") and drill != "peg",
        {"catch": number, "peg": number - 1}.get(drill, 0),
    )
    question.check(rules)
    return Model(_as_dealt(question, rules), context.now, aim=aim)


def _aim(params: Params) -> Aim | None:
    if name := params.get("theme", "").lower().replace("-", "_"):
        check_choice("The theme", name, _THEMES)
        return _THEMES[name]
    return DUE if parse_switch(params.get("due", "off"), "due") else None


def _as_dealt(question: Question, rules: Rules) -> Question:
    """However a link spells the cards, it is the same question, and counts only once."""
    if question.drill in STRATEGY:
        return about(question.position(), question.scoring)
    if question.drill == "peg":
        return question._replace(cards=write_line(read_line(question.cards, rules).tokens))
    cards = question.dealt() if question.drill == "throw" else question.counted(rules).cards
    return question._replace(cards=write_cards(cards))


def params(model: Model, context: Context) -> Params:
    if is_outdated(model, context):
        return {}
    return _aim_params(model) | _question_params(model) | answer_link.params(model)


def _aim_params(model: Model) -> Params:
    if not model.aim:
        return {}
    aim = {"theme": model.aim.name.lower()} if isinstance(model.aim, Theme) else {"due": "on"}
    game = model.question.game if model.question else ""
    return aim | {"form": "" if game == STANDARD.game else game}


def _question_params(model: Model) -> Params:
    question = model.question
    if model.daily:
        card = _daily_card(question) if question and model.mark else ""
        return {"daily": model.daily, "step": str(model.step + 1) if question else "", "card": card}
    if not question:
        return {"drill": model.seeking[0]} if model.seeking and not model.aim else {}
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
        if not model.question or is_outdated(model, context):
            return None
        game = model.question.game if model.aim else context.rules.game
        settings = replace(context.settings, rules=in_form(context.rules, game))
        return Share(write("train", _question_params(model) | terms(settings)))
    result = "" if model.question else daily.told(model.daily, learner(context).firsts)
    return Share(write("train", {"daily": model.daily}), result)


def _daily(day: str, step: int, params: Params, context: Context) -> Model:
    """An answer stays on the screen until Next, though its question is no longer open."""
    questions = [one for group in daily.steps(day)[step : step + 1] for one in group]
    for question in questions:
        is_meant = params.get("card", "") == _daily_card(question)
        if is_meant and answer_link.is_answered(question, params, context):
            return Model(question, context.now, daily=day, step=step)
    return daily_step(day, step, context)


def _daily_card(question: Question) -> str:
    return str(question.number + 1) if question.drill == "peg" else ""
