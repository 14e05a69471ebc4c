"""How Progress starts, and what Share sends in place of its link."""

from muggins.records.kinds import practice
from muggins.ui.routes.to.drills import DrillsRoute
from muggins.ui.routes.to.plain import ProgressRoute
from muggins.ui.runtime.screen import Context, Share

from .drills import right_answers
from .model import Model


def start(route: ProgressRoute, context: Context) -> Model:
    return Model()


def shared(model: Model, context: Context) -> Share:
    learner = practice.learner(context.store)
    right, asked = right_answers(learner), len(learner.firsts)
    said = f"I have {right} of {asked} right in Muggins' cribbage drills."
    return Share(DrillsRoute(), said if asked else "Learn cribbage with Muggins.")
