"""The Club screen's model is its route, so a reload loses nothing that was typed."""

from muggins.ui.routes.to.club import ClubRoute
from muggins.ui.runtime.screen import Context, Share

from .model import Model


def start(route: ClubRoute, context: Context) -> Model:
    return route


def route_of(model: Model, context: Context) -> ClubRoute:
    return model


def shared(model: Model, context: Context) -> Share:
    return Share(ClubRoute())
