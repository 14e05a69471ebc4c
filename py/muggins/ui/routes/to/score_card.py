"""The route to one score card, round robin or match."""

from dataclasses import dataclass
from typing import Annotated

from muggins.ui.routes.codec import Route
from muggins.ui.routes.formats import NUMBER, Format, if_readable
from muggins.ui.routes.places import Place

_STAMP_DIGITS = 20
_STAMP = Format(lambda text, _: int(text[:_STAMP_DIGITS]) if text.isdecimal() else None)
_Number = Annotated[int, if_readable(NUMBER)]


@dataclass(frozen=True)
class ScoreCardRoute(Route):
    place = Place.SCORE_CARD
    id: str = ""
    shared: str = ""  # someone's event, packed, which can only be read
    round: _Number = 0  # the one that is shown, when that is not the one being played
    name: str = ""  # as it is typed: an opponent, or a player who is joining
    deleting: bool = False
    change: str = ""  # JOIN or LEAVE for `name`, while we ask whether the round has begun
    # These are for the result that is being entered.
    game: _Number = 0
    one: str = ""
    other: str = ""
    winner: str = ""
    digits: str = ""
    by_spread: bool = False
    as_saved: bool = False  # the digits are still those of the result being corrected
    seen: Annotated[int | None, _STAMP] = None  # the event's last stamp when the game was opened
