"""The route to the table of a game against Muggins."""

from dataclasses import dataclass
from enum import Enum
from typing import Annotated

from muggins.ui.routes.codec import Route
from muggins.ui.routes.formats import (
    CardPlaces,
    if_readable,
    members_of,
)
from muggins.ui.routes.places import Place


class Cover(Enum):
    MENU = "menu"
    BOARD = "board"


@dataclass(frozen=True)
class TableRoute(Route):
    place = Place.TABLE
    id: str = ""
    shows: Annotated[Cover | None, if_readable(members_of(Cover))] = None
    at: str = ""  # the moment of the game that the fields below are about
    hint: bool = False
    calling: bool = False
    nineteen: bool = False
    plays_on: bool = False
    follows: str = ""
    picked: CardPlaces = ()
    refused: CardPlaces = ()
