"""Learn's first screen: the one thing to do next, and everything else beneath it."""

from typing import NamedTuple

from muggins.coach.drills import daily
from muggins.coach.drills.kinds import NAMES, drill_for
from muggins.coach.drills.questions import DRILLS
from muggins.records.kinds import games, lessons, table_games
from muggins.referee.rules import STANDARD
from muggins.ui.routes.codec import Route
from muggins.ui.routes.to.daily import DailyRoute
from muggins.ui.routes.to.lessons import LessonsRoute
from muggins.ui.routes.to.progress import ProgressRoute
from muggins.ui.runtime.nodes import Node, h
from muggins.ui.runtime.screen import Context
from muggins.ui.screens.learn import course
from muggins.ui.widgets import dates
from muggins.ui.widgets.controls import button, link, note, row
from muggins.ui.widgets.result import result
from muggins.ui.widgets.rule_controls import setting_switch

from .messages import Key, StartDrill
from .model import DUE, first_due, learner

_ABOUT = {
    "count": "A hand or a crib.",
    "catch": "Is their count right?",
    "peg": "Each card of a play.",
    "throw": "The best discard.",
    "lay": "The best in the play.",
    "win": "The score matters.",
}


class _Offer(NamedTuple):
    label: str
    why: str
    target: Route | Key | StartDrill

    def control(self, look: str = "") -> Node:
        if isinstance(self.target, Route):
            return link(self.label, self.target, look)
        return button(self.label, self.target, look)


def _knows_the_game(context: Context) -> bool:
    """Return whether the player has answered a drill or finished a game, and begun no lesson."""
    store = context.store
    if lessons.SHELF.identities(store):
        return False
    # The games are read one by one, since the first that is finished settles it.
    shelves = table_games.SHELF, games.SHELF
    kept = (shelf.get(store, one) for shelf in shelves for one in shelf.identities(store))
    return bool(learner(context).firsts) or any(game and game.winner is not None for game in kept)


def _lesson(context: Context) -> _Offer | None:
    if _knows_the_game(context) or not (way := course.next_lesson(context.store)):
        return None
    done, total = course.lessons_done(context.store)
    why = f"{done} of {total} lessons done." if done else "New to cribbage? Start here."
    return _Offer(f"Next lesson: {way.title}", why, way.route)


def _due(context: Context) -> _Offer | None:
    if not first_due(DUE, context):
        return None
    number = len(learner(context).due(context.now))
    return _Offer(f"{number} to see again", "Put your own mistakes right.", Key.DUE)


def _drill(context: Context) -> _Offer:
    kind = learner(context).weakest
    what, drill = (NAMES[kind].lower(), drill_for(kind)) if kind else ("the play", "lay")
    return _Offer(f"Practise {what}", "You are up to date.", StartDrill(drill))


def view(context: Context, news: Node | None = None) -> Node:
    """Return the menu. Any news, such as how a run of questions went, replaces its heading."""
    today = dates.day_at(context.now)
    why = "A new game and new questions every day."
    the_day, due = _Offer("Daily cribbage", why, DailyRoute()), _due(context)
    first = _lesson(context) or due
    if not first:
        first = the_day if daily.next_open(today, 0, learner(context).firsts) else _drill(context)
    drills = [
        button([h("b", title), " ", h("span.note", _ABOUT[drill])], StartDrill(drill), "drill")
        for drill, title in DRILLS.items()
    ]
    others = [offer.control() for offer in (due, the_day) if offer and offer is not first]
    fixed = "The daily set and the last two drills use the standard rules."
    return h(
        "div#train-menu.columns",
        h("div#next.stack", news or result(first.why, tone="prompt"), first.control("main")),
        h(
            "div.stack",
            h("div.drills", drills),
            row(others) if others else None,
            row(
                link("All lessons", LessonsRoute()),
                link("Progress", ProgressRoute()),
                setting_switch("Timer", "timer", context.settings),
            ),
            note(fixed) if context.rules != STANDARD else None,
        ),
    )
