"""Reads a deal's "score" and "after", and works out which number is whose."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from muggins.referee.errors import ImpossibleError, NotationError, quoted
from muggins.referee.rules import DEALER, PONE
from muggins.referee.score_sheet import Scores

from .marks import SEATS

Names = tuple[str, str]
Fits = Callable[[Scores], bool]  # whether the cards allow these scores
_SEAT_WORDS = {word: seat for seat, word in SEATS.items()}
_NUMBER = r"(\*? ?[0-9]{1,6} ?\*?)"
_BETWEEN = r" ?(?:[-\u2010-\u2015\u2212:,;/ ]|to|and) ?"
_ANY_NAME = r"[^\W\d_](?:[^\d,;:*]{0,38}?[^\W\d_])??"


class Written(NamedTuple):
    scores: Scores  # pone's and the dealer's
    is_settled: bool  # by a star or by names. If not, it is in the documented order.


class _Side(NamedTuple):
    name: str
    score: int
    is_starred: bool


def _sides(text: str, name: str) -> list[_Side] | None:
    """The two halves of a score, where `name` is the pattern for a player's name."""
    text, named = " ".join(text.split()), rf"(\*?(?:{name})\*?)"
    for form in (f"(){_NUMBER}", f"{named} ?[:=]? ?{_NUMBER}", f"{_NUMBER} ?{named}"):
        if found := re.fullmatch(f"{form}{_BETWEEN}{form}", text, re.IGNORECASE):
            halves = [found.groups()[:2], found.groups()[2:]]
            return [_side(*(half[::-1] if form.startswith(_NUMBER) else half)) for half in halves]
    return None


def _side(name: str, number: str) -> _Side:
    return _Side(name.strip("*"), int(number.strip("* ")), "*" in name + number)


def _dealers_place(sides: list[_Side], seats: dict[str, int]) -> int | None:
    """Whether the dealer's score is the first or the second, if anything says so."""
    places = {at for at, side in enumerate(sides) if side.is_starred}
    for at, side in enumerate(sides):
        if (seat := seats.get(side.name.casefold())) is not None:
            places.add(at if seat == DEALER else 1 - at)
    if len(places) > 1:
        raise ImpossibleError(
            "That marks both players as the dealer. A * is for the dealer's score."
        )
    return places.pop() if places else None


def names_in(text: str) -> Names | None:
    """Pone's and the dealer's, where a game's first score is all that names the players."""
    sides = _sides(text, _ANY_NAME)
    if not sides or any(side.name.casefold() in ("", *_SEAT_WORDS) for side in sides):
        return None
    first, second = (side.name for side in sides)
    return (second, first) if _dealers_place(sides, {}) == 0 else (first, second)


def read_scores(text: str, names: Names) -> Written:
    """The names are pone's and the dealer's in this deal."""
    seats = _SEAT_WORDS | {" ".join(name.split()).casefold(): at for at, name in enumerate(names)}
    sides = _sides(text, "|".join(map(re.escape, [*names, *seats])))
    if sides is None and _sides(text, _ANY_NAME):
        raise NotationError(
            f"The players are {names[PONE]} and {names[DEALER]}, and {quoted(text)} names someone "
            'else. Give the names under "names".'
        )
    if sides is None:
        raise NotationError(f"Write pone's score and the dealer's, like 64-61, not {quoted(text)}.")
    place, scores = _dealers_place(sides, seats), tuple(side.score for side in sides)
    return Written(scores[::-1] if place == 0 else scores, place is not None)


def told(scores: Sequence[object], names: Names) -> str:
    return f"{names[PONE]} on {scores[PONE]} and {names[DEALER]} on {scores[DEALER]}"


def check_reach(
    written: Written, spans: Sequence[range], fits: Fits, names: Names, by: str
) -> None:
    """Refuse scores that the cards rule out. `by` is the deal that has those cards, in words."""
    if fits(written.scores):
        return
    holes = [f"{span[0]} to {span[-1]}" if len(span) > 1 else span[0] for span in spans]
    cure = 'If it was pegged otherwise, give it "counts".'
    if fits(written.scores[::-1]):
        order = "" if written.is_settled else " Write pone's first, or put a * on the dealer's."
        cure = f"The two look swapped.{order} {cure}"
    raise ImpossibleError(
        f"{by} leaves {told(holes, names)}, not {told(written.scores, names)}. {cure}"
    )


def is_open(written: Written, fits: Fits) -> bool:
    """Whether the two scores could as well be meant the other way round."""
    swapped = written.scores[::-1]
    return not written.is_settled and swapped != written.scores and fits(swapped)


def on_the_order(key: str, scores: Scores, names: Names) -> str:
    return (
        f'"{key}" is read with pone first, which puts {told(scores, names)}. '
        "A * on the dealer's score, or the names, would settle it."
    )
