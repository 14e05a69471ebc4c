"""How Past games starts from its route, and the route that it is at."""

from muggins.ui.routes.to.past_games import PastGamesRoute
from muggins.ui.runtime.screen import Context

from .model import Model


def start(route: PastGamesRoute, context: Context) -> Model:
    return Model(backup_first=route.backup, player=route.player, new_name=route.player)


def route_of(model: Model, context: Context) -> PastGamesRoute:
    return PastGamesRoute(model.player, model.backup_first)
