"""Sorts the lines of a game's text into deals."""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from itertools import pairwise
from typing import NamedTuple

from muggins.notation.cards import parse_cards
from muggins.notation.scanner import clean
from muggins.notation.seats import SEAT_WORDS
from muggins.referee.errors import MugginsError, NotationError, quoted
from muggins.referee.words import listed

MOST_TEXT = 100_000  # characters. A game to 121 takes about 1,200.
MOST_DEALS = 200
_KEYS = ("names", "rules", "score", *SEAT_WORDS, "crib", "cut", "play", "counts", "after")
_OTHER_NAMES = {"name": "names", "players": "names", "rule": "rules", "scores": "score"}
_OTHER_NAMES |= {"box": "crib", "starter": "cut", "turn-up": "cut", "turn up": "cut"}
_OTHER_NAMES |= {"pegging": "play", "count": "counts"}
_OF_THE_GAME, _HANDS = {"names", "rules"}, set(SEAT_WORDS)
_HEADING = re.compile(r"[\W_]*(?:deal|hand)\s*#?([0-9]{1,3})(?!\w)([^0-9]*)", re.IGNORECASE)
_WITH_SCORE = re.compile(rf"({'|'.join(SEAT_WORDS)}) ?\(([\s*]*[0-9]{{1,6}}[\s*]*)\)")


class Line(NamedTuple):
    number: int
    key: str  # empty if it has none that is known
    value: str
    score: str = ""  # what stands in parentheses after a seat, as forums write it


class Block:
    """The lines of one deal."""

    def __init__(self, number: int, line: int) -> None:
        self.number, self.first_line = number, line
        self.lines: dict[str, Line] = {}
        self.notes: list[str] = []
        self.doubts: dict[int, str] = {}  # on blank lines, by the line that a fault may fall on

    def __getitem__(self, key: str) -> str:
        return self.lines[key].value if key in self.lines else ""

    @contextmanager
    def blaming(self, where: str | int) -> Iterator[None]:
        """Give any error inside the deal's number, and that of the line with this key or number."""
        line = where if isinstance(where, int) else self.first_line
        line = self.lines[str(where)].number if where in self.lines else line
        try:
            yield
        except MugginsError as error:
            said = f"Deal {self.number}, line {line}: {error} {self.doubts.get(line, '')}"
            raise type(error)(said.strip()) from None

    def note(self, text: str) -> None:
        self.notes.append(f"Deal {self.number}: {text}")

    def add(self, line: Line) -> None:
        with self.blaming(line.number):
            if not line.key:
                written, keys = line.value.partition(":")[0], listed(_KEYS, "or")
                raise NotationError(f"{quoted(written)} is no key. Write {keys}, and a colon.")
            if line.key in self.lines:
                raise NotationError(f'"{line.key}" is given twice. Put a blank line between deals.')
            if line.key in _OF_THE_GAME and self.number > 1:
                raise NotationError(
                    f'"{line.key}" belongs in the first deal. Give one game at a time.'
                )
            self.lines[line.key] = line

    @property
    def is_empty(self) -> bool:
        return set(self.lines) <= _OF_THE_GAME

    def carries_on_with(self, keys: Collection[str]) -> bool:
        """Whether these keys, which follow a blank line, are plainly more of this deal."""
        had = set(self.lines) - _OF_THE_GAME
        is_past_the_hands = had & {"play", "counts"} or ("cut" in had and had & _HANDS)
        return not (
            had.intersection(keys)
            or ("score" in keys and had)
            or (_HANDS.intersection(keys) and is_past_the_hands)
            or ("after" in had and set(keys) - {"crib", "counts"})
        )


class _Paragraph(NamedTuple):
    """Lines with no blank one between them."""

    lines: list[Line]
    blank: int  # the number of the blank line above, or 0 under a heading
    heading: Line | None = None  # its value is the deal's number


def _line(number: int, text: str) -> Line:
    written, colon, value = text.partition(":")
    key = " ".join(written.lower().split())
    if colon and (found := _WITH_SCORE.fullmatch(key)):
        return Line(number, found[1], value.strip(), found[2])
    key = _OTHER_NAMES.get(key, key)
    return Line(number, key, value.strip()) if colon and key in _KEYS else Line(number, "", text)


def _is_title(text: str) -> bool:
    """Whether a line can be passed over. One that gives cards or a score has a wrong key."""
    _, colon, value = text.partition(":")
    first, _, rest = text.partition(" ")
    if not colon:
        value = rest if first.lower() in (*_KEYS, *_OTHER_NAMES) else text
    with suppress(MugginsError):
        cards = parse_cards(re.sub(r"(?i)\bgo\b|[/|?]", " ", value))
        if len(cards) > 1 or any(card.suit for card in cards):
            return False
    return not re.fullmatch(r"[\s*]*[0-9]{1,3}[^\w:/.]+[0-9]{1,3}[\s*]*", value)


def _paragraphs(text: str, notes: list[str]) -> list[_Paragraph]:
    found, has_begun = [_Paragraph([], 0)], False
    for number, written in enumerate(text.splitlines(), 1):
        if written.lstrip("\ufeff \t").startswith("#"):
            continue
        written = clean(written).strip()
        line = _line(number, written)
        if not re.search(r"\w", written):  # a blank line, or a rule of dashes
            found += [_Paragraph([], number)] if found[-1].lines else []
        elif heading := _HEADING.fullmatch(written):
            found.append(_Paragraph([], 0, Line(number, "", heading[1])))
        elif has_begun or line.key or not _is_title(written):
            found[-1].lines.append(line)
            has_begun = has_begun or line.key not in _OF_THE_GAME
        elif labelled := re.match("([A-Za-z]+): ", written):  # it may be a key that is misspelt
            notes.append(f"Line {number} is taken as a title: {quoted(labelled[1])} is no key.")
    return [paragraph for paragraph in found if paragraph.lines]


def _check_numbering(blocks: list[Block], headings: dict[int, Line]) -> None:
    """Refuse headings that skip a deal, since the deal would pass to the wrong player."""
    for before, block in pairwise(blocks):
        if before.number in headings and (heading := headings.get(block.number)):
            last, this = int(headings[before.number].value), int(heading.value)
            if this != last + 1:
                with block.blaming(heading.number):
                    raise NotationError(
                        f"Deal {this} follows deal {last}. Give every deal in order, "
                        'even if only its "score".'
                    )


def _note_doubtful_splits(blocks: list[Block], blanks: dict[int, int]) -> None:
    """Note where two deals share no key, since they may be one deal with a blank line in it."""
    for before, block in pairwise(blocks):
        if blanks[block.number] and not set(before.lines) & set(block.lines):
            doubt = (
                f"blank line {blanks[block.number]} is read as the start of this deal. "
                "If the deal before goes on, take that line out."
            )
            block.note(f"the {doubt}")
            block.doubts = dict.fromkeys(
                (one.number for one in block.lines.values()), f"The {doubt}"
            )


def blocks_of(text: str) -> list[Block]:
    if len(text) > MOST_TEXT:
        raise NotationError(f"That game is too long: the limit is {MOST_TEXT:,} characters.")
    blocks, notes = list[Block](), list[str]()
    headings, blanks = dict[int, Line](), dict[int, int]()  # by the deal that each starts
    for lines, blank, heading in _paragraphs(text, notes):
        is_open = blocks and blocks[-1].is_empty
        if blocks and not heading and blocks[-1].carries_on_with([line.key for line in lines]):
            doubt = f"The deal is read as going on after blank line {blank}."
            cure = f'If a new one starts there, put "Deal {len(blocks) + 1}" above it.'
            hands = [line.number for line in lines if line.key in _HANDS and not is_open]
            blocks[-1].doubts |= dict.fromkeys(hands, f"{doubt} {cure}")
        elif not is_open:
            blocks.append(Block(len(blocks) + 1, lines[0].number))
            blanks[len(blocks)] = blank
        if heading:
            headings[len(blocks)] = heading
        for line in lines:
            blocks[-1].add(line)
    if not blocks or blocks[-1].is_empty:
        raise NotationError('There is no deal. Write lines such as "pone: 9D 8H 8D 7C (TS QD)".')
    if len(blocks) > MOST_DEALS:
        raise NotationError(f"That game is too long: the limit is {MOST_DEALS} deals.")
    _check_numbering(blocks, headings)
    _note_doubtful_splits(blocks, blanks)
    blocks[0].notes += notes
    return blocks
