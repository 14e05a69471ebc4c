"""The route to the table of a game."""

from dataclasses import dataclass
from enum import Enum
from typing import Annotated

from muggins.ui.routes.codec import Route
from muggins.ui.routes.formats import PRESENT, CardPlaces, if_readable, members_of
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
    hint: Annotated[bool, PRESENT] = False
    calling: Annotated[bool, PRESENT] = False
    caller: int | None = None  # a player, where either of two sides could call
    count: int | None = None  # the place in the show of the count that is open
    nineteen: Annotated[bool, PRESENT] = False
    plays_on: Annotated[bool, PRESENT] = False
    follows: str = ""
    picked: CardPlaces = ()
    refused: CardPlaces = ()
