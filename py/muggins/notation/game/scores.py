"""Reads a deal's "score" and "after", and works out which number is whose."""

import re
from collections.abc import Callable, Sequence
from itertools import permutations
from typing import NamedTuple

from muggins.notation.seats import SEAT_WORDS, seat_words
from muggins.referee.errors import ImpossibleError, NotationError, quoted
from muggins.referee.rules import Form
from muggins.referee.score_sheet import Scores
from muggins.referee.words import listed

Names = tuple[str, ...]  # by seat
Fits = Callable[[Scores], bool]  # whether the cards allow these scores
_HOW_TO_WRITE = {
    2: "pone's score and the dealer's, like 64-61",
    3: "pone's score, the second player's and the dealer's, like 64-61-58",
}
_NUMBER = r"(\*? ?[0-9]{1,6} ?\*?)"
_BETWEEN = r" ?(?:[-\u2010-\u2015\u2212:,;/ ]|to|and) ?"
_ANY_NAME = r"[^\W\d_](?:[^\d,;:*]{0,38}?[^\W\d_])??"


class Written(NamedTuple):
    scores: Scores  # by side, from pone's
    is_settled: bool  # by a star or by names. If not, it is in the documented order.


class _Side(NamedTuple):
    name: str
    score: int
    is_starred: bool


def _sides(text: str, name: str, sides: int) -> list[_Side] | None:
    """Return each side's part of a score, where `name` is the pattern for a player's name."""
    text, named = " ".join(text.split()), rf"(\*?(?:{name})\*?)"
    for part in (f"(){_NUMBER}", f"{named} ?[:=]? ?{_NUMBER}", f"{_NUMBER} ?{named}"):
        if found := re.fullmatch(_BETWEEN.join([part] * sides), text, re.IGNORECASE):
            firsts, seconds = found.groups()[::2], found.groups()[1::2]
            names, numbers = (seconds, firsts) if part.startswith(_NUMBER) else (firsts, seconds)
            return list(map(_side, names, numbers))
    return None


def _side(name: str, number: str) -> _Side:
    return _Side(name.strip("*"), int(number.strip("* ")), "*" in name + number)


def _other_orders(scores: Scores) -> list[Scores]:
    """Return what the scores would be if their writer had begun with another side's."""
    orders = (scores[at:] + scores[:at] for at in range(len(scores)))
    return [order for order in orders if order != scores]


def _from_pone(parts: list[_Side], seats: dict[str, int]) -> list[_Side]:
    """Put the parts in pone's order. What no name or star settles is in the order of play."""
    sides = len(parts)

    def may_be(part: _Side, side: int) -> bool:
        is_named_so = seats.get(part.name.casefold(), side) % sides == side
        return is_named_so and (side == sides - 1 or not part.is_starred)

    in_play_order = [parts[at:] + parts[:at] for at in range(sides)]
    for order in (*in_play_order, *permutations(parts)):
        if all(map(may_be, order, range(sides))):
            return list(order)
    fault = "marks both players as the dealer" if sides == 2 else "gives one player two scores"
    raise ImpossibleError(f"That {fault}. A * is for the dealer's score.")


def names_in(text: str, form: Form) -> Names | None:
    """Return the names by seat, where a game's first score is all that names the players."""
    parts = _sides(text, _ANY_NAME, form.sides) or []
    if len(parts) < form.players or any(one.name.casefold() in ("", *SEAT_WORDS) for one in parts):
        return None
    return tuple(one.name for one in _from_pone(parts, {}))


def read_scores(text: str, names: Names, form: Form) -> Written:
    """Read scores, given this deal's names by seat. Either partner's name stands for their side."""
    seats = {word: seat for seat, word in enumerate(seat_words(form))}
    seats |= {" ".join(name.split()).casefold(): seat for seat, name in enumerate(names)}
    parts = _sides(text, "|".join(map(re.escape, [*names, *seats])), form.sides)
    if parts is None and _sides(text, _ANY_NAME, form.sides):
        cure = 'Give the names under "names"'
        cure += ", and name one partner for each side." if form.players > form.sides else "."
        raise NotationError(
            f"The players are {listed(names)}, and {quoted(text)} names someone else. {cure}"
        )
    if parts is None:
        raise NotationError(f"Write {_HOW_TO_WRITE[form.sides]}, not {quoted(text)}.")
    is_settled = any(one.name or one.is_starred for one in parts)
    return Written(tuple(one.score for one in _from_pone(parts, seats)), is_settled)


def told(scores: Sequence[object], names: Names) -> str:
    sides = len(scores)
    return listed(f"{' & '.join(names[at::sides])} on {score}" for at, score in enumerate(scores))


def check_reach(
    written: Written, spans: Sequence[range], fits: Fits, names: Names, by: str
) -> None:
    """Refuse scores that the cards rule out. `by` is the deal that has those cards, in words."""
    if fits(written.scores):
        return
    holes = [f"{span[0]} to {span[-1]}" if len(span) > 1 else span[0] for span in spans]
    cure = 'If it was pegged otherwise, give it "counts".'
    if any(map(fits, _other_orders(written.scores))):
        order = "" if written.is_settled else " Write pone's first, or put a * on the dealer's."
        fault = "The two look swapped" if len(spans) == 2 else "They look out of order"
        cure = f"{fault}.{order} {cure}"
    raise ImpossibleError(
        f"{by} leaves {told(holes, names)}, not {told(written.scores, names)}. {cure}"
    )


def is_open(written: Written, fits: Fits) -> bool:
    """Whether the scores could as well be meant in another order."""
    return not written.is_settled and any(map(fits, _other_orders(written.scores)))


def on_the_order(key: str, scores: Scores, names: Names) -> str:
    return (
        f'"{key}" is read with pone first, which puts {told(scores, names)}. '
        "A * on the dealer's score, or the names, would settle it."
    )
