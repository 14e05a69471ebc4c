"""The route to the player's record against Muggins."""

from dataclasses import dataclass

from muggins.ui.routes.codec import Route
from muggins.ui.routes.places import Place


@dataclass(frozen=True)
class RecordRoute(Route):
    place = Place.RECORD
    game: str = ""  # the id of the game whose cards are listed
