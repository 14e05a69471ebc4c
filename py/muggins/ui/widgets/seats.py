"""The controls with which a player says where they sit, by saying who deals.

A model keeps a seat as its word, such as "dealer", since its number changes with the form.
"""

from dataclasses import dataclass

from muggins.notation.seats import seat_words
from muggins.referee.rules import PONE, Form
from muggins.ui.runtime.nodes import Child, Node, h

from .controls import button, choice

# These are by the number of players, and then by how far to the player's left the dealer sits.
_CRIBS = {
    2: ("My crib", "Their crib"),
    3: ("My crib", "Crib on my left", "Crib on my right"),
    4: ("My crib", "Their crib, left", "Partner's crib", "Their crib, right"),
}
_DEALERS = {
    2: ("I dealt", "They dealt"),
    3: ("I dealt", "Left dealt", "Right dealt"),
    4: ("I dealt", "Left dealt", "Partner dealt", "Right dealt"),
}


@dataclass(frozen=True)
class ChooseSeat:
    seat: str


@dataclass(frozen=True)
class PassTheCrib:
    pass


SeatMessage = ChooseSeat | PassTheCrib


def seat_number(word: str, form: Form) -> int:
    """Returns the number of a seat, or pone's if this form has no such seat."""
    words = seat_words(form)
    return words.index(word) if word in words else PONE


def in_next_deal(seat: int, form: Form) -> int:
    """Returns the player's seat once the deal has passed to the left."""
    return (seat - 1) % form.players


def seat_after(message: SeatMessage, seat: int, form: Form) -> str:
    if isinstance(message, ChooseSeat):
        return message.seat
    return seat_words(form)[in_next_deal(seat, form)]


def crib_keys(seat: int, form: Form) -> Child:
    """Draws the keys beside the suits. They have room for two, so more seats share one key."""
    cribs = _CRIBS[form.players]
    if form.players > 2:
        label = [h("b", cribs[form.dealer - seat]), h("small", " Tap to pass it on")]
        return button(label, PassTheCrib(), "triple.crib-key", data_repeats=True)
    return [
        button(label, ChooseSeat(word), "half", aria_pressed=word == seat_words(form)[seat])
        for word, label in _by_seat(cribs, form).items()
    ]


def who_dealt(seat: int, form: Form, titled: bool = True) -> Node:
    dealers = _by_seat(_DEALERS[form.players], form)
    return choice("Who dealt", ChooseSeat, dealers, seat_words(form)[seat], titled)


def _by_seat(labels: tuple[str, ...], form: Form) -> dict[str, str]:
    return dict(zip(reversed(seat_words(form)), labels, strict=True))
