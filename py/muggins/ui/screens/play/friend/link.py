"""The routes that bring cards: a friend's whole game, a seed alone, or a day."""

import re

from muggins.referee.errors import ImpossibleError, NotationError, quoted
from muggins.solo.terms import daily_terms
from muggins.ui.routes.to.daily import DailyRoute
from muggins.ui.routes.to.friend import FriendRoute, Offer
from muggins.ui.runtime.screen import Context, Share
from muggins.ui.screens.play import friend_links
from muggins.ui.widgets.dates import day_at, noon_of

from .model import Model, terms_offered

_FURTHEST_AHEAD = 26 * 3600  # seconds: the most that a friend's clock can be ahead of ours


def start(route: FriendRoute, context: Context) -> Model:
    if isinstance(cards := route.cards, Offer):
        return Model(terms_offered(cards, context.settings), offer=cards)
    return Model(cards.terms.shared, cards) if cards else Model()


def route_of(model: Model, context: Context) -> FriendRoute:
    return model.friend_route


def start_day(route: DailyRoute, context: Context) -> Model:
    day = day_at(context.now) if route.day is None else route.day
    day = day.rstrip(".,!)")  # a sentence may go on after it
    if not re.fullmatch("20[0-9]{2}-[0-9]{2}-[0-9]{2}", day) or day_at(noon_of(day)) != day:
        said = f"Write the day as 2026-12-25, not {quoted(day)}."
        raise NotationError(f"{said} The link may have been cut short.")
    if day > day_at(context.now + _FURTHEST_AHEAD):
        raise ImpossibleError(f"The game for {day} cannot be played before its day.")
    return Model(daily_terms(day))


def day_route_of(model: Model, context: Context) -> DailyRoute:
    return DailyRoute(model.day)


def shared(model: Model, context: Context) -> Share | None:
    if model.finished:
        return friend_links.share(model.finished)
    if model.day:
        return Share(DailyRoute(model.day), "The Muggins daily game.")
    return None
