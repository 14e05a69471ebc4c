"""The route to Past games."""

from dataclasses import dataclass
from typing import Annotated

from muggins.ui.routes.codec import Route
from muggins.ui.routes.formats import PRESENT
from muggins.ui.routes.places import Place


@dataclass(frozen=True)
class PastGamesRoute(Route):
    place = Place.PAST_GAMES
    player: str = ""  # whose record is open
    backup: Annotated[bool, PRESENT] = False  # the backup comes first
