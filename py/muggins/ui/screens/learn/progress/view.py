"""Progress, drawn."""

from muggins.coach.drills.learner import Learner
from muggins.coach.habits import LEAST_GAMES
from muggins.records.kinds import practice
from muggins.referee.words import number_word, plural
from muggins.ui.routes.to.drills import DrillsRoute
from muggins.ui.routes.to.past_games import PastGamesRoute
from muggins.ui.routes.to.plain import PlayMugginsRoute
from muggins.ui.routes.to.record import RecordRoute
from muggins.ui.runtime.jobs import Working, outcome_of
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.runtime.screen import Context
from muggins.ui.widgets.controls import button, link, note, panel, row
from muggins.ui.widgets.result import result, working

from .drills import drills_panel, tally
from .habits import habit_panel
from .messages import Key
from .model import Diagnosis, Model
from .skills import skills

_RECORD = link("Your record against Muggins", RecordRoute())
_PLAY = link("Play a game", PlayMugginsRoute())
_TOO_FEW = "Too few games to tell your habits"


def view(model: Model, context: Context) -> Node:
    found = outcome_of(model.report)
    if isinstance(found, Working):
        return h("div#reading-games.stack", working("Reading the games…", found))
    learner = practice.learner(context.store)
    if not (learner.firsts or found.reviewed):
        said = result("No games or answers yet", _still_needed(found), tone="prompt")
        return h(
            "div#no-progress.stack", said, link("Choose a drill", DrillsRoute(), "main"), _PLAY
        )
    drills: Child = link("Choose a drill", DrillsRoute())
    if learner.firsts:
        # With too few games, the drills' tally is the headline.
        told = h("p", " ".join(tally(learner))) if found.games >= LEAST_GAMES else None
        drills = drills_panel(learner, context, told)
    return h(
        "div#progress-screen.columns",
        h("div#habits.stack", _habits(found, learner)),
        h(
            "div.stack",
            skills(found.reviewed, learner),
            drills,
            _RECORD,
            link("Past games and backups", PastGamesRoute()),
            _reset(model) if learner.firsts else None,
        ),
    )


def _still_needed(found: Diagnosis) -> str:
    more = plural(LEAST_GAMES - found.games, "more game" if found.games else "game")
    return f"Finish {more} against Muggins to see which habits cost you the most."


def _habits(found: Diagnosis, learner: Learner) -> Child:
    if found.games < LEAST_GAMES:
        if not learner.firsts:
            return [result(_TOO_FEW, _still_needed(found), tone="prompt"), _PLAY]
        return [result(*tally(learner)), panel(_TOO_FEW, h("p", _still_needed(found)), _PLAY)]
    among = f"your last {found.games} games"
    if not found.habits:
        return result(
            "No habit stands out.", f"No mistake keeps coming back in {among}.", tone="good"
        )
    several = f"{number_word(len(found.habits))} costliest habits"
    return [
        result(f"Your {several if len(found.habits) > 1 else 'costliest habit'}", f"From {among}."),
        h("ol", [habit_panel(habit, example, found.games) for habit, example in found.habits]),
    ]


def _reset(model: Model) -> Child:
    if not model.resetting:
        return button("Reset progress", Key.ASK_TO_RESET, "danger")
    return [
        note("This deletes every answer on this device. Games are kept."),
        row(button("Yes, reset it", Key.RESET, look="danger"), button("Keep it", Key.KEEP)),
    ]
