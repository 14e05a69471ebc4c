"""Progress, drawn."""

from muggins.coach.habits import LEAST_GAMES
from muggins.records.kinds import practice
from muggins.referee.words import number_word, plural
from muggins.ui.routes.to.drills import DrillsRoute
from muggins.ui.routes.to.plain import PlayMugginsRoute
from muggins.ui.runtime.jobs import Working, outcome_of
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.runtime.screen import Context
from muggins.ui.widgets.controls import button, fold, link, note, panel, row
from muggins.ui.widgets.result import result, working

from . import fairness, results
from .drills import drills_panel, tally
from .habits import habit_panel
from .messages import Key
from .model import Diagnosis, Model
from .skills import skills

_PLAY = link("Play a game", PlayMugginsRoute())
_BEGINS = "Your games against Muggins and your drills count here."


def view(model: Model, context: Context) -> Node:
    if model.checking:
        return fairness.cards_of_a_game(model.checking, context.store)
    found = outcome_of(model.report)
    if isinstance(found, Working):
        return h("div#reading-games.stack", working("Reading the games…", found))
    learner, record = practice.learner(context.store), found.record
    shown = model.shown_of(record)
    over, to_drills = shown.finished, link("Choose a drill", DrillsRoute())
    is_fair = fold("Are the cards fair?", fairness.panels(shown.games))
    if not (learner.firsts or over):
        said = result("No games or answers yet", _BEGINS, tone="prompt")
        return h("div#no-progress.stack", said, row(_PLAY, to_drills), is_fair)
    # With no finished game, the drills' tally is the headline.
    headline = results.standing(over, record.finished, context) if over else result(*tally(learner))
    told = h("p#drills-tally", " ".join(tally(learner))) if over and learner.firsts else None
    return h(
        "div#progress-screen.columns",
        h("div.stack", headline, h("div#habits.stack", _habits(found))),
        h(
            "div.stack",
            skills(record.reviewed, learner),
            drills_panel(learner, context, told) if learner.firsts else to_drills,
            [results.levels(over), results.best_hands(shown.games)] if over else None,
            is_fair,
            _reset(model) if learner.firsts else None,
        ),
    )


def _habits(found: Diagnosis) -> Child:
    if found.games < LEAST_GAMES:
        more = plural(LEAST_GAMES - found.games, "more game" if found.record.finished else "game")
        needed = f"Finish {more} against Muggins to see which habits cost you the most."
        return panel("Too few games to tell your habits", h("p", needed), _PLAY)
    among = f"your last {found.games} games"
    if not found.habits:
        return panel("No habit stands out.", h("p", f"No mistake keeps coming back in {among}."))
    several = f"{number_word(len(found.habits))} costliest habits"
    title = f"Your {several if len(found.habits) > 1 else 'costliest habit'}"
    return [
        panel(title, h("p", f"From {among}.")),
        h("ol", [habit_panel(habit, example, found.games) for habit, example in found.habits]),
    ]


def _reset(model: Model) -> Child:
    if not model.resetting:
        return button("Reset the drills", Key.ASK_TO_RESET, "danger")
    return [
        note("This deletes every answer on this device. Games are kept."),
        row(button("Yes, reset it", Key.RESET, look="danger"), button("Keep it", Key.KEEP)),
    ]
