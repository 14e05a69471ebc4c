"""How the daily game starts from its route, the route that it is at, and what Share sends."""

import re

from muggins.referee.errors import ImpossibleError, NotationError, quoted
from muggins.table.terms import daily_terms
from muggins.ui.routes.to.daily import DailyRoute
from muggins.ui.runtime.screen import Context, Share
from muggins.ui.screens.play.friend.model import Model as Cards
from muggins.ui.widgets.dates import day_at, noon_of

from .model import Model
from .summing_up import shared_result

_FURTHEST_AHEAD = 26 * 3600  # seconds: the most that a friend's clock can be ahead of ours


def start(route: DailyRoute, context: Context) -> Model:
    day = day_at(context.now) if route.day is None else route.day
    day = day.rstrip(".,!)")  # a sentence may go on after it
    if not re.fullmatch("20[0-9]{2}-[0-9]{2}-[0-9]{2}", day) or day_at(noon_of(day)) != day:
        said = f"Write the day as 2026-12-25, not {quoted(day)}."
        raise NotationError(f"{said} The link may have been cut short.")
    if day > day_at(context.now + _FURTHEST_AHEAD):
        raise ImpossibleError(f"The game for {day} cannot be played before its day.")
    return Model(Cards(daily_terms(day)))


def route_of(model: Model, context: Context) -> DailyRoute:
    return DailyRoute(model.cards.day)


def shared(model: Model, context: Context) -> Share:
    if game := model.cards.finished:
        return shared_result(game, model.findings, model.expert)
    return Share(route_of(model, context), "The Muggins daily game.")
