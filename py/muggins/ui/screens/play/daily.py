"""The daily game, which is the friend's screen with cards that follow from the date."""

from dataclasses import replace

from muggins.ui.routes.to.daily import DailyRoute

from . import friend
from .friend.link import day_route_of, start_day

SCREEN = replace(
    friend.SCREEN, start=start_day, route_type=DailyRoute, route=day_route_of, pins_link=True
)
