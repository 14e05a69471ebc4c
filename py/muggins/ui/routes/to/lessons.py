"""The route to the list of lessons, or to one step of a lesson."""

from dataclasses import dataclass

from muggins.ui.routes.codec import Route
from muggins.ui.routes.formats import CardPlaces, Index
from muggins.ui.routes.places import Place


@dataclass(frozen=True)
class LessonsRoute(Route):
    place = Place.LESSONS
    name: str | None = None
    step: Index = 0
    picked: CardPlaces = ()
    found: CardPlaces = ()
    said: int | None = None
