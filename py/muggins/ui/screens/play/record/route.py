"""How the record starts from its route, and the route that it is at."""

from muggins.ui.routes.to.record import RecordRoute
from muggins.ui.runtime.screen import Context

from .model import Model


def start(route: RecordRoute, context: Context) -> Model:
    return Model(route.game)


def route_of(model: Model, context: Context) -> RecordRoute:
    return RecordRoute(model.checking)
