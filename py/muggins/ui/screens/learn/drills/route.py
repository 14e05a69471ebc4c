"""A drill's route: the question, and the answer so far. Only the question is ever shared."""

import re
from dataclasses import replace

from muggins.coach.drills import daily
from muggins.coach.drills.questions import STRATEGY, Question, about
from muggins.coach.themes import Theme
from muggins.notation.cards import write_cards
from muggins.notation.play import read_line, write_line
from muggins.referee.errors import NotationError, quoted
from muggins.referee.rules import STANDARD, Rules, check_number
from muggins.ui.routes.to.drills import DrillsRoute, asking
from muggins.ui.runtime.screen import Context, Share

from . import answer_so_far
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


def start(route: DrillsRoute, context: Context) -> Model:
    model = _asked(route, context)
    if model.aim == DUE:
        model = replace(model, stop_after=route.stop_after)
    return answer_so_far.restored(model, route.answer, context)


def _asked(route: DrillsRoute, context: Context) -> Model:
    if route.daily:
        return _daily(route, context)
    drill = route.drill
    aim: Aim | None = route.theme or (DUE if route.due else None)
    if aim and not (drill and route.cards):
        return next_for(aim, context)
    if not drill:
        return Model()
    if not route.cards:
        return next_question(drill, context)
    game = route.form if aim else context.rules.game
    rules = STANDARD if drill in STRATEGY else in_form(context.rules, game)
    number = 0
    if drill == "catch":
        number = 1 if route.says is None else route.says
    elif drill == "peg":
        number = route.card or 0
    question = Question(drill, rules.game, route.cards, route.crib and drill != "peg", number)
    question.check(rules)
    return Model(_as_dealt(question, rules), context.now, aim=aim)


def _as_dealt(question: Question, rules: Rules) -> Question:
    """Return the question in its one spelling, so that it counts once however a link writes it."""
    if question.drill in STRATEGY:
        return about(question.position(), question.scoring)
    if question.drill == "peg":
        return question._replace(cards=write_line(read_line(question.cards, rules).tokens))
    cards = question.dealt() if question.drill == "throw" else question.counted(rules).cards
    return question._replace(cards=write_cards(cards))


def route_of(model: Model, context: Context) -> DrillsRoute:
    if is_outdated(model, context):
        return DrillsRoute()
    return replace(
        _question_route(model),
        theme=model.aim if isinstance(model.aim, Theme) else None,
        due=model.aim == DUE,
        stop_after=model.stop_after,
        form=model.question.game if model.aim and model.question else STANDARD.game,
        answer=answer_so_far.answer_of(model),
    )


def _question_route(model: Model) -> DrillsRoute:
    question = model.question
    if model.daily:
        card = _daily_card(question) if question and model.mark else None
        return DrillsRoute(daily=model.daily, step=model.step if question else None, card=card)
    if not question:
        return DrillsRoute(drill=model.seeking[0] if model.seeking and not model.aim else "")
    return asking(question)


def shared(model: Model, context: Context) -> Share | None:
    """Return the question without its answer, or the daily set from its start."""
    if not model.daily:
        if not model.question or is_outdated(model, context):
            return None
        game = model.question.game if model.aim else context.rules.game
        settings = replace(context.settings, rules=in_form(context.rules, game))
        return Share(asking(model.question).under(settings))
    result = "" if model.question else daily.told(model.daily, learner(context).firsts)
    return Share(DrillsRoute(daily=model.daily), result)


def _daily(route: DrillsRoute, context: Context) -> Model:
    """Return the daily set at the route's step. An answered question stays there until Next."""
    day, step = route.daily, route.step or 0
    if not re.fullmatch(r"[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])", day):
        raise NotationError(f"Write the day as 2026-12-25, not {quoted(day)}.")
    check_number('"step"', step + 1, 1, len(daily.steps(day)) + 1)
    questions = [one for group in daily.steps(day)[step : step + 1] for one in group]
    for question in questions:
        is_meant = route.card == _daily_card(question)
        if is_meant and answer_so_far.is_answered(question, route.answer, context):
            return Model(question, context.now, daily=day, step=step)
    return daily_step(day, step, context)


def _daily_card(question: Question) -> int | None:
    return question.number if question.drill == "peg" else None
