"""The migration of rulings from the first release, whose muggins did not stop at the game hole.

Such a ruling stays on the sheet. Where today's referee gives less for it, the rest follows as an
entry of its own. How much that is depends on the scores, so it is worked out after every change.
"""

from collections.abc import Iterator
from dataclasses import fields
from itertools import zip_longest
from typing import Any

from muggins.board.log import BoardGame
from muggins.referee.audit import rule_on
from muggins.referee.rules import Rules, check_number
from muggins.referee.score_sheet import Entry, Ruling, peg_entry, winner_of

from .versions import Document

Line = list[Any]  # a stored edit without its place. It is empty for an entry that is struck out.
_CAPPED = 6  # where a line of version 2 says whether its muggins stops at the game hole


def _is_uncapped(line: Line) -> bool:
    return len(line) > _CAPPED and line[_CAPPED] is False


def _without_flag(line: Line) -> Line:
    return line[:_CAPPED] + line[_CAPPED + 1 :]


def _with_rests(sheet: list[Line], start: BoardGame) -> Iterator[Line]:
    """Yield the sheet's lines, with the rest of each uncapped muggins after its ruling."""
    scores, rules = start.start, start.rules

    def peg(entry: Entry) -> int:
        """Move the pegs, and return what was given for muggins."""
        nonlocal scores
        entry.check(len(scores))
        made = peg_entry(entry, scores, rules)
        scores = made[-1][1] if made else scores
        return sum(move.points for move, _ in made if move.reason == "muggins")

    for line in sheet:
        yield _without_flag(line)
        if not line:
            continue
        kind, side, claimed = line[:3]
        ruling = Ruling(*line[3:_CAPPED]) if len(line) > _CAPPED else None
        given = peg(Entry(kind, side, claimed, ruling))
        if ruling and _is_uncapped(line) and winner_of(scores, rules) is None:
            audit = rule_on(claimed, ruling.actual, rules, called=ruling.called or None)
            if rest := int(audit.claimable) - given:
                peg(Entry("muggins", ruling.caller, rest))
                yield ["muggins", ruling.caller, rest]


def _edits_between(before: list[Line], after: list[Line]) -> list[Line]:
    pairs = enumerate(zip_longest(before, after, fillvalue=None))
    return [[place, *(new or [])] for place, (old, new) in pairs if old != new]


def _unplayed(game: Document) -> BoardGame:
    known = {field.name for field in fields(Rules)}
    rules = Rules(**{name: value for name, value in game["rules"].items() if name in known})
    return BoardGame("", 0, tuple(game["names"]), rules, game["first_dealer"])


def capped_changes(game: Document) -> list[list[Line]]:
    """Return the changes of a version 2 game, as version 3 holds them.

    Each depends only on those before it, so an earlier backup still leads to a later one.
    """
    changes = [[[at, *_without_flag(line)] for at, *line in edits] for edits in game["changes"]]
    if not any(_is_uncapped(line) for edits in game["changes"] for _, *line in edits):
        return changes
    sheet: list[Line] = []
    migrated: list[Line] = []
    start, places_have_moved = _unplayed(game), False
    for number, edits in enumerate(game["changes"]):
        for place, *line in edits:
            check_number("An entry's place", place, 0, len(sheet))
            sheet[place : place + 1] = [line]
        before, migrated = migrated, list(_with_rests(sheet, start))
        places_have_moved = places_have_moved or len(migrated) > len(sheet)
        if places_have_moved:
            changes[number] = _edits_between(before, migrated)
    return changes
