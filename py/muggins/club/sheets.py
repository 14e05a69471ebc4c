"""An event as rows, for the screen, a group chat and a spreadsheet."""

import csv
import io
import re
from typing import NamedTuple

from muggins.referee.game_points import skunks_at
from muggins.referee.words import plural

from . import standings
from .event import CARD, ROUND_ROBIN, Event
from .postings import BYES, FORFEIT, JOIN, LEAVE, MORE, STRUCK, Posting

Cell = str | int
# Where the list separator is a semicolon, Excel starts a cell after one, even inside quotes.
_FORMULA_AFTER_A_SEMICOLON = re.compile(r';(?=[\s"]*[-+=@])')


class Sheet(NamedTuple):
    heads: list[str]
    rows: list[list[Cell]]
    foot: list[Cell]


def _remark(result: Posting, event: Event) -> str:
    if result.kind == FORFEIT:
        return " (forfeit)"
    level = skunks_at(result.spread)
    return ("", " (skunk)", " (double skunk)")[level if event.is_match else min(level, 1)]


def _listed(name: str, event: Event) -> str:
    return name if name in event.staying else f"{name} (left)"


def _card(event: Event) -> Sheet:
    owner, rows = event.names[0], []
    for number in range(1, event.games + 1):
        row: list[Cell] = [number, "", "", "", ""]
        if result := event.result_in(event.game(number)):
            forfeit = " (forfeit)" * (result.kind == FORFEIT)
            row[1:] = [result.winner + forfeit, 0, "", result.spread]
            if result.is_won_by(owner):
                row[1:] = [result.loser + forfeit, event.points(result), result.spread, ""]
        rows.append(row)
    total = standings.totals(owner, [event])
    foot: list[Cell] = ["", f"Won {total.wins}", total.points, total.plus, total.minus]
    return Sheet(["Game", "Opponent", "Points", "Plus", "Minus"], rows, foot)


def _match(event: Event) -> Sheet:
    rows: list[list[Cell]] = []
    for result in event.results:
        points = [event.points(result) * result.is_won_by(side) for side in event.sides]
        rows.append([result.number, result.winner + _remark(result, event), result.spread, *points])
    totals = [standings.totals(side, [event]).points for side in event.sides]
    return Sheet(["Game", "Winner", "Spread", *event.sides], rows, ["", "Points", "", *totals])


def sheet(event: Event) -> Sheet:
    if event.kind != ROUND_ROBIN:
        return _card(event) if event.kind == CARD else _match(event)
    rows: list[list[Cell]] = [
        [place, _listed(one.name, event), one.games, one.points, one.wins, one.spread]
        for place, one in standings.ranked(event)
    ]
    return Sheet(["Place", "Player", "Games", "Points", "Won", "Spread"], rows, [])


def told(event: Event, posting: Posting) -> str:
    """Say what a posting does, as a phrase with no capital or full stop."""
    unit = "round" if event.kind == ROUND_ROBIN else "game"
    place = f"{unit} {posting.number}"
    how = "forfeit" if posting.kind == FORFEIT else posting.spread
    phrases = {
        STRUCK: f"the result of {posting.winner} v {posting.loser} in {place} is struck out",
        JOIN: f"{posting.winner} joins for {place}",
        LEAVE: f"{posting.winner} leaves before {place}",
        MORE: f"{place} is added",
        BYES: f"a bye is worth {plural(posting.number, 'game point')}",
    }
    return phrases.get(posting.kind, f"{posting.winner} beat {posting.loser} by {how} in {place}")


def as_text(event: Event) -> str:
    """Write the event for a chat, which has no columns."""
    lines = [f"{standings.title(event)}, {event.day}", standings.how_it_stands(event)]
    if event.kind == ROUND_ROBIN:
        for place, one in standings.ranked(event):
            figures = f"{one.points} pts, won {one.wins}, {one.spread:+}"
            lines.append(f"{place}. {_listed(one.name, event)}: {figures}")
        return "\n".join([*lines, *standings.ties(event)])
    for game in event.results:
        said = f"{game.winner} beat {game.loser} by {game.spread}"
        lines.append(f"{game.number}. {said}{_remark(game, event)}")
    return "\n".join(lines)


def _as_text_in_a_cell(cell: Cell) -> Cell:
    """A spreadsheet would run =1+1, and read 007 as a number. An apostrophe stops both."""
    if isinstance(cell, int) or not cell:
        return cell
    text = _FORMULA_AFTER_A_SEMICOLON.sub(";'", cell)
    return text if text[0].isalpha() else f"'{text}"


def as_csv(event: Event) -> str:
    heads, rows, foot = sheet(event)
    text = io.StringIO()
    text.write("\ufeff")  # without this mark, Excel misreads accents
    lines: list[list[Cell]] = [[*heads], *rows, foot]
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(_as_text_in_a_cell, line) for line in lines if line)
    return text.getvalue()
