"""The route to the start of a score card, a round robin or a match."""

from dataclasses import dataclass
from typing import Annotated

from muggins.club.event import BEST_OF, CARD, LEGS, ROUND_ROBIN
from muggins.ui.routes.codec import Route
from muggins.ui.routes.formats import Param, one_of
from muggins.ui.routes.places import Place


@dataclass(frozen=True)
class ClubRoute(Route):
    """Each box of the form is text as it was typed."""

    place = Place.CLUB
    kind: Annotated[str, one_of((CARD, ROUND_ROBIN, BEST_OF, LEGS)), Param(what="The kind")] = CARD
    length: str = ""
    season: str = ""
    name1: str = ""
    name2: str = ""
    partner1: str = ""
    partner2: str = ""
    players: str = ""
    as_typed: bool = False  # the list is being corrected, so each line is one name
    bye: str = ""  # its game points
