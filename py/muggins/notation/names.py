"""Reads a pasted list of players, and says when two spellings are one player."""

import csv
import re
import unicodedata
from functools import lru_cache

from .marks import APOSTROPHE, DASH
from .scanner import clean

# These marks come along with a paste. Joiners are left in a name, since some scripts need them.
_STRAY_MARKS = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_JOINERS = re.compile("[\u200c\u200d\ufe0e\ufe0f]")
_BULLET = re.compile(
    rf"^(?:[{DASH}*+>•·◦▪●‣⁃☐☑✓✔✅\ufe0f]|[(#]?\d+ ?[.):{DASH}]|#?\d+ |\[[ xX]?\]| )+"
)
_NUMBER_IN_A_LINE = re.compile(r"(?<=\s)(?=\d+[.)]\s)")
_BETWEEN_NAMES = re.compile(r"[,;\t、，]|(?<!\S)(?:and|AND|&)(?!\S)")
_TITLE = re.compile(r"^[^\t]*[^\d\t]\d*:(?!\d)[*_]*")
_NAME_HEADING = re.compile(r"(?:(?:full|player'?s?|member) )?names?|players?|members?|who")
_FIRST_NAME_HEADING = re.compile("(?:first|given) ?name|first|forename")
_LAST_NAME_HEADING = re.compile("(?:last|family) ?name|last|surname")
_NO_NAME = re.compile(r"[\W\d_]*|y|n|x|yes|no|true|false|(?:un|not )?paid|\S+@\S+")
_SURNAME_AND_INITIALS = re.compile(r"[^,;\t]{2,}, ?(?:[A-Z]\.? ?){1,2}(?<![A-Z]{2})")
_SUFFIX = re.compile(r"(?:jr|sr|jnr|snr|ii|iii)\.?")


def tidy_name(name: str) -> str:
    """Return the name as it is shown, with single spaces and no stray marks."""
    return " ".join(unicodedata.normalize("NFC", _STRAY_MARKS.sub("", name)).split())


@lru_cache(maxsize=1024)  # Standings ask about the same few names many thousands of times.
def player_key(name: str) -> str:
    """Return what the spellings of one player's name have in common.

    They may differ in case, spacing, invisible marks, and how an accent, apostrophe or hyphen
    is coded.
    """
    name = re.sub(f"[{APOSTROPHE}\u02bc\u00b4`]", "'", _JOINERS.sub("", name))
    return unicodedata.normalize("NFKC", re.sub(f"[{DASH}]", "-", tidy_name(name))).casefold()


def read_names(text: str) -> list[str]:
    """Return the names in a list, a sentence or a spreadsheet's rows, in order.

    A name that is there twice is returned twice, since it may be two people.
    """
    clean(text)  # This refuses a text that is too long.
    lines = [line for line in _STRAY_MARKS.sub("", text).splitlines() if player_key(line)]
    cells = _under_a_heading(lines)
    if cells is None:
        cells = [cell for line in lines for cell in _cells_in(line)]
    names: list[str] = []
    for name in (_BULLET.sub("", tidy_name(cell)).rstrip("*") for cell in cells):
        if names and _SUFFIX.fullmatch(name.casefold()) and not name.isupper():
            names[-1] += f" {name}"
        elif any(map(str.isalnum, name)):
            names.append(name)
    return names


def _under_a_heading(lines: list[str]) -> list[str] | None:
    """Return the names' column of a table, or None if no row has a heading for it."""
    for at, line in enumerate(lines):
        delimiter = next((mark for mark in "\t;," if mark in line), "\t")
        rows = csv.reader(
            (f"{one}\n" for one in lines[at:]), delimiter=delimiter, skipinitialspace=True
        )
        headings = [player_key(cell).rstrip(":") for cell in next(rows)]
        first, last, whole = (
            [column for column, heading in enumerate(headings) if pattern.fullmatch(heading)][:1]
            for pattern in (_FIRST_NAME_HEADING, _LAST_NAME_HEADING, _NAME_HEADING)
        )
        if len(headings) > 1 and (columns := (first or whole) + last) and at + 1 < len(lines):
            return [" ".join(row[one] for one in columns if one < len(row)) for row in rows]
    return None


def _cells_in(line: str) -> list[str]:
    """Split a line into names, and leave out a title and such cells as "yes" and "£5"."""
    line = _TITLE.sub("", _BULLET.sub("", line))
    if _SURNAME_AND_INITIALS.fullmatch(line.strip()):
        return [line]
    cells = [
        cell.strip().strip('"')
        for item in _NUMBER_IN_A_LINE.split(line)
        for cell in _BETWEEN_NAMES.split(item)
    ]
    if len(cells) > 1:
        cells = [cell for cell in cells if not _NO_NAME.fullmatch(player_key(cell))]
    # A full stop ends the sentence after "Di", and belongs to the name in "Di B." and "Al Jr.".
    cells = [re.sub(r"(?<=\w\w)(?<![JS]r)[.!]$", "", cell) for cell in cells]
    return [cell for cell in cells if not _NAME_HEADING.fullmatch(player_key(cell))]
