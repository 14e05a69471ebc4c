"""Reads a score such as 64-61*, and works out which seats it leaves for its writer."""

import re

from muggins.referee.errors import ImpossibleError, NotationError, quoted
from muggins.referee.rules import Form
from muggins.referee.score_sheet import Scores

from .scanner import clean
from .seats import spoken

_SIDE, _BETWEEN = r"(\*? ?[0-9]{1,6} ?\*?)", r"\s*(?:[-–—−:,/ ]|to)\s*"
_HOW_TO_WRITE = {
    2: "MINE-THEIRS, like 64-61",
    3: "yours and then the other two in the order of play, like 64-61-58",
}


def parse_score(text: str, sides: int = 2) -> tuple[Scores, int | None]:
    """Return the scores, and the place of the dealer's if a star marks it, as forums do."""
    found = re.fullmatch(_BETWEEN.join([_SIDE] * sides), " ".join(clean(text).split()))
    is_star_adrift = " * " in text and not re.search("[-–—−:,/t]", text)
    if not found or text.count("*") > 1 or is_star_adrift:
        raise NotationError(
            f"Write the score as {_HOW_TO_WRITE[sides]}, not {quoted(text)}. "
            "A * may mark the dealer's."
        )
    star = next((at for at, side in enumerate(found.groups()) if "*" in side), None)
    return tuple(int(side.replace("*", "")) for side in found.groups()), star


def seats_allowed(form: Form, seat: int | None, dealer: bool | None, star: int | None) -> list[int]:
    """Return the seats that agree with all that a player has said. None is what they left out."""
    seats = list(range(form.players)) if seat is None else [seat]
    seats = [one for one in seats if dealer in (None, one == form.dealer)]
    if seat is not None and not seats:
        said = "deal" if dealer else "do not deal"
        raise ImpossibleError(
            f"The seat makes you {spoken(seat, form)}, but you also say that you {said}. "
            "Give the seat alone."
        )
    if star is None:
        return seats
    seats = [one for one in seats if (one + star) % form.sides == form.dealer % form.sides]
    if not seats:
        whose = "your opponent" if star else "you" if form.players == form.sides else "your side"
        raise ImpossibleError(f"The * in the score makes {whose} the dealer. Move it, or the role.")
    return seats
