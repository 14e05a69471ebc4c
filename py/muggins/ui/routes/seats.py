"""How a link gives the player's seat: by its word, by whether they deal, or by a score's star."""

from typing import TypedDict

from muggins.notation.scores import seats_allowed
from muggins.notation.seats import seat_named, seat_words
from muggins.referee.rules import Form


class SeatFields(TypedDict):
    is_dealer: bool | None
    seat: str


def seat_fields(seat: int, form: Form) -> SeatFields:
    """Returns the fields of a route for this seat. Two players need only say who deals."""
    if form.players == 2:
        return {"is_dealer": seat == form.dealer, "seat": ""}
    return {"is_dealer": None, "seat": seat_words(form)[seat]}


def seat_in_link(
    word: str, is_dealer: bool | None, star: int | None, form: Form, usual: int
) -> str:
    """Returns the word for the seat that a link gives, which is `usual` if it says nothing."""
    allowed = seats_allowed(form, seat_named(word, form) if word else None, is_dealer, star)
    seat = next(seat for seat in (usual, form.dealer, *allowed) if seat in allowed)
    return seat_words(form)[seat]
