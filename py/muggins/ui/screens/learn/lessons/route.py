"""How a lesson starts from its route, and the route that it is at."""

from dataclasses import replace

from muggins.coach.course.steps import Find
from muggins.coach.course.syllabus import LESSONS
from muggins.referee.rules import check_choice, check_number
from muggins.ui.routes.formats import places_among
from muggins.ui.routes.to.lessons import LessonsRoute
from muggins.ui.runtime.screen import Context

from .model import Model, cards_of, sought


def start(route: LessonsRoute, context: Context) -> Model:
    if route.name is None:
        return Model()
    check_choice("The lesson", route.name, LESSONS)
    lesson = LESSONS[route.name]
    check_number('"step"', route.step + 1, 1, len(lesson.steps) + 1)
    model = Model(lesson, route.step)
    if not (step := model.step):
        return model
    return replace(
        model,
        picked=places_among(route.picked, cards_of(step)),
        found=places_among(route.found, sought(step) if isinstance(step, Find) else ()),
        said=route.said,
    )


def route_of(model: Model, context: Context) -> LessonsRoute:
    if not model.lesson:
        return LessonsRoute()
    return LessonsRoute(model.lesson.name, model.at, model.picked, model.found, model.said)
