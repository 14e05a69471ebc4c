"""The drills and their menu, drawn."""

import time

from ....coach.drills import daily
from ....coach.drills.kinds import NAMES
from ....coach.drills.questions import DRILLS
from ....coach.themes import Theme
from ....referee.errors import MugginsError
from ....referee.rules import STANDARD
from ....referee.words import plural
from ...jobs import outcome_of
from ...nodes import Node, h
from ...screen import Context
from ...widgets.controls import button, link, note, row
from ...widgets.result import problem, result
from ...widgets.rule_controls import setting_switch
from .choosing import choose_it, throw_it, waiting
from .drills import Drill, catch_it, count_it, peg_it
from .messages import Key, StartDrill
from .model import Model, is_outdated, learner

_DRILLS = {
    "count": (count_it, "Declare the score of a hand or crib."),
    "catch": (catch_it, "Hear an opponent's count. Is it right?"),
    "peg": (peg_it, "Say what each card of a play scores."),
    "throw": (throw_it, "Choose the best discard."),
    "lay": (choose_it, "Find the best card in the play."),
    "win": (choose_it, "Throw when the score changes the answer."),
}


def view(model: Model, context: Context) -> Node:
    question = model.question
    try:
        if model.seeking:
            said = waiting(outcome_of(model.advice), "Finding a position…")
            return _table(model, model.seeking[0], Drill(said, None), context)
        if not question:
            return (
                _day_done(model.daily, context)
                if model.daily
                else _menu(_welcome(context), context)
            )
        if is_outdated(model, context):
            return _menu(_welcome(context), context)
        drill = _DRILLS[question.drill][0](model, question, context)
    except MugginsError as error:
        return _menu(problem(error), context)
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
        drill.aside or link("Progress", "#progress"),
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


def _welcome(context: Context) -> Node:
    known = learner(context)
    due = len(known.due(context.now))
    if not (known.firsts or due):
        return result("Learn by practice", "The deals lean toward what you miss.", tone="prompt")
    return result(
        "Learn by practice",
        h("strong", f"Practise next: {NAMES[known.weakest].lower()}.") if known.weakest else None,
        f"{plural(len(known.firsts), 'answer')} so far." + (f" {due} to see again." if due else ""),
    )


def _day_done(day: str, context: Context) -> Node:
    marks = daily.marks(day, learner(context).firsts)
    said = f"That was the daily set for {day}. A play is right when all of its cards are."
    return h(
        "div#day-done.stack",
        result(f"{sum(marks)} of {len(marks)} right.", said, tone="good"),
        button("Share the result", Key.SHARE, "main"),
        row(button("All drills", Key.MENU), link("Progress", "#progress")),
    )


def _menu(said: Node, context: Context) -> Node:
    today = time.strftime("%Y-%m-%d", time.localtime(context.now))
    drills = [
        button([h("b", title), " ", h("span.note", _DRILLS[drill][1])], StartDrill(drill), "drill")
        for drill, title in DRILLS.items()
    ]
    fixed = "The daily set and the last two drills use the standard rules."
    return h(
        "div#train-menu.columns",
        h("div.stack", said, h("div.drills", drills)),
        h(
            "div.stack",
            row(
                link("The daily set", f"#train?daily={today}", "main"),
                link("Progress", "#progress"),
            ),
            setting_switch("Timer", "timer", context.settings),
            note(fixed) if context.rules != STANDARD else None,
        ),
    )
