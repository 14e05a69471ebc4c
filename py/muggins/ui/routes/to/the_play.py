"""The routes to the three screens that take a play: in Count, in Advice and from the board."""

from dataclasses import dataclass
from typing import Annotated, Final, Literal

from muggins.notation.seats import SEAT_WORDS
from muggins.ui.routes.codec import Route
from muggins.ui.routes.formats import (
    FROM_ONE,
    NUMBER,
    TEXT,
    Format,
    Param,
    list_of,
    one_of,
    or_blank,
    words,
)
from muggins.ui.routes.places import Place
from muggins.ui.routes.terms import AdviceQuestion, Calculation

NO_CARD: Final = "none"
_ABOUT = Format(
    lambda text, what: NO_CARD if text == NO_CARD else FROM_ONE.read(text, what),
    lambda about: NO_CARD if about == NO_CARD else FROM_ONE.write(about),
)
_NO = Format(lambda text, _: text == "no", lambda _: "no")
_NoGo = Annotated[bool, _NO, Param("go")]  # an extra point was not for a go
_Numbers = Annotated[tuple[int | None, ...], list_of(or_blank(NUMBER), has_gaps=True)]
_Indexes = Annotated[tuple[int | None, ...], list_of(or_blank(FROM_ONE), has_gaps=True)]


@dataclass(frozen=True)
class PlaySoFar:
    """What everyone at the table can see. The four lists have an item for each audited card."""

    played: str = ""
    card: _Indexes = ()
    pegged: Annotated[_Numbers, Param(what="The peg")] = ()
    called: Annotated[tuple[str, ...], list_of(TEXT, has_gaps=True)] = ()
    needs: _Numbers = ()
    no_go: _NoGo = False
    held: str = ""
    about: Annotated[int | Literal["none"] | None, or_blank(_ABOUT)] = None


@dataclass(frozen=True)
class ThePlayRoute(Calculation):
    place = Place.THE_PLAY
    play: PlaySoFar = PlaySoFar()


@dataclass(frozen=True)
class WhatToPlayRoute(AdviceQuestion):
    place = Place.WHAT_TO_PLAY
    hand: str = ""
    cut: str = ""
    play: PlaySoFar = PlaySoFar()
    is_dealer: Annotated[
        bool | None, or_blank(words({"me": True, "them": False})), Param("dealer")
    ] = None
    seat: Annotated[str, one_of(SEAT_WORDS)] = ""
    thrown: str = ""
    score_at_the_cut: Annotated[str, Param("from")] = ""
    show: str = ""


@dataclass(frozen=True)
class PlayDoubtRoute(Route):
    place = Place.PLAY_DOUBT
    board: str = ""  # the game's id
    deal: int | None = None
    play: PlaySoFar = PlaySoFar()
    keys: bool = False
    picked: Annotated[int | None, or_blank(FROM_ONE)] = None
