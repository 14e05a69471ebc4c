"""The route to the daily game."""

from dataclasses import dataclass

from muggins.ui.routes.codec import Route
from muggins.ui.routes.places import Place


@dataclass(frozen=True)
class DailyRoute(Route):
    place = Place.DAILY
    day: str | None = None  # with none, it is today
