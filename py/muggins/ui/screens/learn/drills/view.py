"""The drills, drawn."""

from muggins.coach.drills import daily
from muggins.coach.drills.questions import DRILLS
from muggins.coach.themes import Theme
from muggins.referee.errors import MugginsError
from muggins.ui.routes.to.daily import DailyRoute
from muggins.ui.routes.to.progress import ProgressRoute
from muggins.ui.runtime.jobs import outcome_of
from muggins.ui.runtime.nodes import Node, h
from muggins.ui.runtime.screen import Context
from muggins.ui.widgets.controls import button, link, row
from muggins.ui.widgets.result import problem, result

from . import menu
from .choosing import choose_it, throw_it, waiting
from .counting import catch_it, count_it, peg_it
from .drill import Drill
from .messages import Key
from .model import Model, is_outdated, learner

_DRILLS = {
    "count": count_it,
    "catch": catch_it,
    "peg": peg_it,
    "throw": throw_it,
    "lay": choose_it,
    "win": choose_it,
}


def view(model: Model, context: Context) -> Node:
    question = model.question
    try:
        if model.seeking:
            said = waiting(outcome_of(model.advice), "Finding a position…")
            return _table(model, model.seeking[0], Drill(said, None), context)
        if not question:
            return _day_done(model.daily, context) if model.daily else _run_done(model, context)
        if is_outdated(model, context):
            return menu.view(context)
        drill = _DRILLS[question.drill](model, question, context)
    except MugginsError as error:
        return menu.view(context, problem(error))
    return _table(model, question.drill, drill, context)


def _table(model: Model, name: str, drill: Drill, context: Context) -> Node:
    title = model.aim.value if isinstance(model.aim, Theme) else DRILLS[name]
    if model.aim and model.question and model.question.game != context.rules.game:
        title += f" · {model.question.game}"
    if model.daily:
        title += f" · daily set, {model.step + 1} of {len(daily.steps(model.daily))}"
    elif model.tally[1]:
        title += " · {} of {} right".format(*model.tally)
    if model.question in learner(context).from_games:
        title += " · from a game of yours"
    timer = _timer(model) if context.settings.timer and model.question else None
    keys = [
        button("All drills", Key.MENU),
        drill.aside or link("Progress", ProgressRoute()),
        button("Next", Key.NEXT, "main") if model.mark else None,
    ]
    return h(
        "div#train-screen.stage.study",
        h("div.baize", h("p.label", title, timer), drill.result, drill.felt),
        h(
            "div.game-keys",
            None if model.mark else h("div#keys.stack", drill.keys),
            h("div.actions.even", keys),
        ),
    )


def _timer(model: Model) -> Node:
    if model.mark:
        return h("span", f" · {model.seconds:g} seconds")
    # A new id restarts the clock, which is drawn by the stylesheet.
    return h("span.timer", id=f"timer-{model.asked:.0f}", role="timer", aria_label="Timer running")


def _run_done(model: Model, context: Context) -> Node:
    right, asked = model.tally
    news = result(f"All seen: {right} of {asked} right.", tone="good") if asked else None
    return menu.view(context, news)


def _day_done(day: str, context: Context) -> Node:
    marks = daily.marks(day, learner(context).firsts)
    said = f"That was the daily set for {day}. A play is right when all of its cards are."
    return h(
        "div#day-done.stack",
        result(f"{sum(marks)} of {len(marks)} right.", said, tone="good"),
        button("Share the result", Key.SHARE, "main"),
        row(button("All drills", Key.MENU), link("Daily cribbage", DailyRoute(day))),
    )
