"""What the players and the two moves are called, for one reader."""

from typing import NamedTuple

from muggins.coach.phrases import joined
from muggins.referee.cards import Card, faces
from muggins.referee.rules import FORMS, PONE, Form
from muggins.referee.speaker import Speaker

_THEY = Speaker("they", is_plural=True)
_LONGEST_NAME = 12  # a longer name would crowd out the reason, so the seat stands for it


class Move(NamedTuple):
    cards: tuple[Card, ...] = ()  # thrown or laid
    keep: tuple[Card, ...] = ()  # what stays in hand


class Voice(NamedTuple):
    we: Speaker  # whose move it is
    they: Speaker
    crib: str  # such as "your crib"
    has_crib: bool
    best: str  # the card or the throw
    other: str
    best_keep: str
    other_keep: str
    is_throw: bool
    has_named_other: bool = False  # an earlier sentence is about the other move
    is_brief: bool = False  # the full sentences would not fit


def _named(cards: tuple[Card, ...], rival: tuple[Card, ...], between: str) -> str:
    """Name a move's cards, with suits only where the ranks would not tell it from its rival."""
    is_alike = cards != rival and joined(cards) == joined(rival)
    return faces(cards, between) if is_alike else joined(cards)


def _briefly(speaker: Speaker, seat: int, form: Form) -> Speaker:
    if len(speaker.name) <= _LONGEST_NAME:
        return speaker
    return Speaker({PONE: "pone", form.dealer: "the dealer"}.get(seat, "the player"))


def voice_for(
    game: str, seat: int, best: Move, other: Move, mover: Speaker, opponent: Speaker | None
) -> Voice:
    form = FORMS[game]
    we, has_crib = _briefly(mover, seat, form), (form.dealer - seat) % form.sides == 0
    if form.players > 2:
        they = Speaker("an opponent" if form.sides > 2 else "the other side")
        theirs = "the dealer's"
    elif we.is_you:
        they, theirs = _THEY, "their"
    else:
        they = _briefly(opponent or Speaker("the opponent"), form.dealer - seat, form)
        theirs = they.whose
    ours = we.whose if seat == form.dealer else f"{we.whose} side's"
    return Voice(
        we,
        they,
        crib=f"{ours if has_crib else theirs} crib",
        has_crib=has_crib,
        best=_named(best.cards, other.cards, " and "),
        other=_named(other.cards, best.cards, " and "),
        best_keep=_named(best.keep, other.keep, " "),
        other_keep=_named(other.keep, best.keep, " "),
        is_throw=len(best.keep) == form.hand,
    )
