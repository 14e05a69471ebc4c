"""How Progress starts, the route that it is at, and what Share sends in place of its link."""

from muggins.records.kinds import practice
from muggins.referee.rules import FORMS, STANDARD
from muggins.referee.words import plural
from muggins.table import tally
from muggins.ui.routes.to.drills import DrillsRoute
from muggins.ui.routes.to.plain import PlayMugginsRoute
from muggins.ui.routes.to.progress import ProgressRoute
from muggins.ui.runtime.screen import Context, Share

from .drills import right_answers
from .model import Diagnosis, Model


def start(route: ProgressRoute, context: Context) -> Model:
    return Model(route.game, route.form)


def route_of(model: Model, context: Context) -> ProgressRoute:
    return ProgressRoute(model.checking, model.chosen_form)


def shared(model: Model, context: Context) -> Share:
    """Return the page's headline, with a link that only offers a game or the drills."""
    found = model.report.outcome if model.report else None
    if isinstance(found, Diagnosis) and (over := model.shown_of(found.record).finished):
        form = f" ({FORMS[over[0].form].title})" if over[0].form != STANDARD.game else ""
        won = f"{tally.results(over).won} of {plural(len(over), 'game')}"
        return Share(PlayMugginsRoute(), f"I have won {won} against Muggins{form}.")
    learner = practice.learner(context.store)
    right, asked = right_answers(learner), len(learner.firsts)
    said = f"I have {right} of {asked} right in Muggins' cribbage drills."
    return Share(DrillsRoute(), said if asked else "Learn cribbage with Muggins.")
