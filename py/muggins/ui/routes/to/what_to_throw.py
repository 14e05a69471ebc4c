"""The route to advice on a throw."""

from dataclasses import dataclass
from typing import Annotated

from muggins.notation.seats import SEAT_WORDS
from muggins.ui.routes.formats import ROLE, Param, one_of
from muggins.ui.routes.places import Place
from muggins.ui.routes.terms import AdviceQuestion


@dataclass(frozen=True)
class WhatToThrowRoute(AdviceQuestion):
    place = Place.WHAT_TO_THROW
    hand: str = ""
    cut: str = ""  # a throw has none, so this is read only to be refused
    is_dealer: Annotated[bool | None, ROLE, Param("role")] = None
    seat: Annotated[str, one_of(SEAT_WORDS)] = ""
    opponent: str | None = None
    throw: str = ""  # it is shown in place of the best
