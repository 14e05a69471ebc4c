"""How a review stores a reason: as its facts, and never as words."""

from typing import Any, get_args

from muggins.coach.reasons import Reason, facts
from muggins.coach.reasons.voice import Move
from muggins.notation.cards import parse_cards, write_cards
from muggins.records.storage.codec import Codec, as_row, codec_for, is_not, one_of, optional
from muggins.referee.rules import FORMS

_CARDS = codec_for(str).converted(parse_cards, write_cards)
_MOVE = as_row(Move, cards=_CARDS, keep=_CARDS)


def _any_of(union: Any) -> Codec[Any]:
    """Return the codec that stores a fact as a list: its name, and then its fields."""
    rows = {kind.__name__: as_row(kind) for kind in get_args(union)}

    def decode(stored: Any) -> Any:
        if type(stored) is not list or not stored:
            raise is_not("a fact")
        return rows[one_of(rows).decode(stored[0])].decode(stored[1:])

    def encode(fact: Any) -> list[Any]:
        name = type(fact).__name__
        return [name, *rows[name].encode(fact)]

    return optional(Codec(decode, encode))


def _check(reason: Reason) -> None:
    try:
        is_sound = bool(reason.theme and reason.text)
    except (LookupError, ValueError, ArithmeticError):
        is_sound = False
    if not is_sound:
        raise is_not("a reason that can be put into words")


_ROW = as_row(
    Reason,
    game=one_of(FORMS),
    best=_MOVE,
    other=_MOVE,
    passed_up=_any_of(facts.PassedUp),
    score=_any_of(facts.Score),
    cause=_any_of(facts.Cause),
    aside=_any_of(facts.Aside),
).checked(_check)
REASON = Codec(_ROW.decode, _ROW.encode)  # It is one column of a verdict.
