"""The route to Count, and to a doubt about a hand on the board."""

from dataclasses import dataclass
from typing import Annotated

from muggins.notation.seats import SEAT_WORDS
from muggins.referee.suits import ALL, HELD, MIXED
from muggins.referee.worksheet import FIELDS
from muggins.ui.routes.formats import STRICT_SWITCH, Group, one_of
from muggins.ui.routes.links import Params
from muggins.ui.routes.places import Place
from muggins.ui.routes.terms import Calculation


def _read_subtotals(params: Params) -> tuple[str, ...]:
    subtotals = tuple(params.get(name, "") for name in FIELDS)
    return subtotals if any(subtotals) else ()


def _write_subtotals(subtotals: tuple[str, ...]) -> Params:
    return dict(zip(FIELDS, subtotals, strict=True))


@dataclass(frozen=True)
class HandRoute(Calculation):
    """Cards and scores are text as it was typed, so that the screen can say what is wrong."""

    place = Place.HAND
    # static/early-count.js writes hand, cut, crib and seat too, and needs them in this order.
    hand: str = ""
    cut: str = ""
    subtotals: Annotated[tuple[str, ...], Group(_read_subtotals, _write_subtotals)] = ()
    crib: Annotated[bool, STRICT_SWITCH] = False
    declared: str = ""
    called: str = ""
    one_suit: Annotated[str, one_of((MIXED, HELD, ALL))] = ""
    jack: Annotated[str, one_of(("yes", "no"))] = ""
    nineteen: Annotated[str, one_of(("number",))] = ""
    seat: Annotated[str, one_of(SEAT_WORDS)] = ""
    without: str = ""
    at_least: str = ""
    doubt: str = ""  # the entry on the board that is being recounted
    needs: str = ""
