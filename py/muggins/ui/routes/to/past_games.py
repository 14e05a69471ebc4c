"""The route to Past games."""

from dataclasses import dataclass
from typing import Annotated

from muggins.ui.routes.codec import Route
from muggins.ui.routes.formats import SWITCH, Format
from muggins.ui.routes.places import Place

_NAMED = Format(lambda *_: True, SWITCH.write)  # any value turns it on


@dataclass(frozen=True)
class PastGamesRoute(Route):
    place = Place.PAST_GAMES
    player: str = ""  # whose record is open
    backup: Annotated[bool, _NAMED] = False  # the backup comes first
