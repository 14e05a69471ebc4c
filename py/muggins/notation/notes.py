"""Reads what is noted after a card of the play: (15-2), (15 for 2), fifteen two, (1 for the go)."""

import re
from typing import NamedTuple

from muggins.referee.play_scoring import LIMIT
from muggins.referee.words import number_word

from .marks import DASH


class Note(NamedTuple):
    running: int | None  # the count
    points: int | None  # what was pegged

    def __str__(self) -> str:
        if self.running is None:
            return f"(+{self.points})"
        return f"({self.running})" if self.points is None else f"({self.running}-{self.points})"


_FIFTEEN = 15
_HIGHEST_RANK = 10  # as a number: a higher one cannot be a card
_NUMBERS = {number_word(number): number for number in range(LIMIT + 1)}


def _spoken(numbers: range) -> str:
    words = sorted(map(number_word, numbers), key=len, reverse=True)
    return "|".join(words).replace("-", f"[ {DASH}]")


_WORD = rf"\b(?:{_spoken(range(LIMIT + 1))})\b"
_POINTS = rf"(?:\d\d?|{_spoken(range(_FIFTEEN))})\b"
_NO_RANK = rf"(?:1[1-9]|[23]\d|{_spoken(range(_HIGHEST_RANK + 1, LIMIT + 1))})"
_UNIT = r"(?:points?|pts?|holes?)\b"
_FOR_GO = r"for (?:the |a )?(?:go|last(?: card)?)\b"

# Text that may be a note: whatever is in brackets, and what can be nothing else without them.
CANDIDATE = (
    r"[(\[{<][^()\[\]{}<>]{1,40}[)\]}>]"
    rf"|\b{_NO_RANK} for {_POINTS}(?: {_UNIT})?"
    rf"|\bfifteen[ {DASH}](?:two|four|five|six|seven|eight)\b"
    rf"|\b(?:1|one) {_FOR_GO}"
)

_REASON = r"(?:the |a )?(?:go|last(?: card)?|pair(?: royal)?|prial|run(?: of \d)?)"
_COUNT = r"(?P<count>\d{1,3})"
_PEGGED = r"(?P<points>\d{1,3})"
_BETWEEN = r"(?: ?[-,:/=+] ?| for | and | )"
_COUNT_FIRST = rf"(?:{_COUNT}(?:,? and |, | ))?"
# Each is tried on the note in lower case, with its numbers as digits.
_FORMS = (
    rf"{_COUNT}",
    r"(?P<points>\d|1[0-4]) for (?P<count>15|31)",
    rf"{_COUNT}{_BETWEEN}{_PEGGED}(?: ?{_UNIT})?(?:(?:,| for) {_REASON})?",
    rf"(?:{_COUNT},? ?)?(?:\+ ?|for ){_PEGGED}(?: ?{_UNIT})?",
    rf"{_PEGGED} ?{_UNIT}",
    rf"{_COUNT_FIRST}{_REASON} for {_PEGGED}",
    # In "6 for a run" the number could be the count, so only these two are read.
    rf"(?P<points>1) {_FOR_GO}",
    r"(?P<points>2) for (?:the |a )?pair",
)


def _in_digits(text: str) -> str:
    plain = " ".join(re.sub(f"[{DASH}]", "-", text.lower()).split())
    return re.sub(_WORD, lambda word: str(_NUMBERS[word[0].replace(" ", "-")]), plain)


def read_note(text: str) -> Note | None:
    """The note that a candidate is, if it is one."""
    said = _in_digits(text if text[0].isalnum() else text[1:-1])
    found = next(filter(None, (re.fullmatch(form, said, re.ASCII) for form in _FORMS)), None)
    if not found:
        return None
    numbers = {name: int(digits) for name, digits in found.groupdict().items() if digits}
    note = Note(numbers.get("count"), numbers.get("points"))
    # Square brackets also hold lists of cards, such as [9, 6].
    may_be_cards = re.fullmatch("[0-9, ]+", said) and (note.running or 0) <= _HIGHEST_RANK
    return None if may_be_cards and text[0] != "(" else note
