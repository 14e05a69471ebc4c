"""The route to the board, which holds whatever has been tapped and is not yet in the game."""

from dataclasses import dataclass
from enum import Enum
from typing import Annotated

from muggins.referee.suits import ALL, HELD, MIXED
from muggins.ui.routes.codec import Route
from muggins.ui.routes.formats import NUMBER, Param, if_readable, members_of, one_of
from muggins.ui.routes.places import Place

# The board opens even if part of its link cannot be read.
_Number = Annotated[int | None, if_readable(NUMBER)]


class BoardPane(Enum):
    SHEET = "sheet"
    DOUBT = "doubt"
    MORE = "more"


@dataclass(frozen=True)
class HandBeingCounted:
    show: str = ""  # the game, the deal and the step that it is for
    hand: str = ""
    cut: str = ""
    picked: _Number = None
    latest: _Number = None
    said: _Number = None
    asks: bool = False
    hidden: bool = False
    flush: Annotated[str, if_readable(one_of((MIXED, HELD, ALL)))] = ""
    nobs: bool = False


@dataclass(frozen=True)
class NewGame:
    """What has been entered to set a game up."""

    name1: str = ""
    name2: str = ""
    name3: str = ""
    first_dealer: Annotated[int, if_readable(NUMBER), Param("crib")] = 0
    form: str | None = None
    target: Annotated[str | None, Param("to")] = None
    event: str = ""
    number: Annotated[int, if_readable(NUMBER)] = 0


@dataclass(frozen=True)
class BoardRoute(Route):
    place = Place.BOARD
    side: _Number = None
    page: Annotated[int, if_readable(NUMBER)] = 0
    chances: bool = False
    # These lapse when the game is no longer in the state that `at` names.
    pane: Annotated[BoardPane | None, if_readable(members_of(BoardPane))] = None
    entry: _Number = None
    cutting: bool = False
    points: _Number = None  # a whole score, tapped while we ask what it was for
    piece: _Number = None  # likewise, a part of one
    pegged_for: Annotated[_Number, Param("for")] = None
    at: str | None = None
    counting: HandBeingCounted = HandBeingCounted()
    new: bool = False
    setup: NewGame = NewGame()
