"""The route to a review: the game and the place in it, or what has been entered so far."""

from dataclasses import dataclass
from enum import Enum
from typing import Annotated

from muggins.notation.seats import SEAT_WORDS
from muggins.referee.rules import FORMS, STANDARD
from muggins.ui.routes.codec import Route
from muggins.ui.routes.formats import (
    PRESENT,
    ROLE,
    CardPlaces,
    Format,
    Param,
    members_of,
    one_of,
    or_blank,
    words,
)
from muggins.ui.routes.places import Place

_WORDS = Format(lambda text, _: tuple(text.replace("-", " ").split()), "-".join)
_PLAYER = words({str(player): player for player in range(len(SEAT_WORDS))})


class Page(Enum):
    """What is shown when no step is open."""

    OVERVIEW = ""
    LUCK = "luck"
    DEALS = "deals"
    MORE = "more"


@dataclass(frozen=True)
class DealBeingTapped:
    is_dealer: Annotated[bool | None, ROLE, Param("role")] = None
    seat: Annotated[str, one_of(SEAT_WORDS)] = ""
    form: Annotated[str, one_of(FORMS)] = STANDARD.game
    tapped: Annotated[tuple[str, ...], _WORDS] = ()  # the cards, and then the play
    score: str = ""
    # Each box has a parameter of its own, since what is half typed may not read as a score.
    mine: str = ""
    theirs: str = ""
    third: str = ""

    @property
    def is_begun(self) -> bool:
        return self.is_dealer is not None or bool(self.seat)


@dataclass(frozen=True)
class ReviewRoute(Route):
    place = Place.REVIEW
    game: str = ""  # the id of a game against Muggins
    board: str = ""  # the id of a game on the board
    text: str = ""  # a game that is written out
    draft: str = ""  # text that has not been reviewed yet
    deal: DealBeingTapped = DealBeingTapped()
    paused: Annotated[bool, PRESENT] = False
    player: Annotated[int | None, _PLAYER] = None
    page: Annotated[Page, or_blank(members_of(Page))] = Page.OVERVIEW
    at: str = ""  # the step of the replay that is open, or a deal's number
    up: bool = False  # the other hand is face up
    is_trying: Annotated[bool, Param("try")] = False
    tried: CardPlaces = ()
    shown: Annotated[bool, PRESENT] = False
