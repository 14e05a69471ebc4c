"""Splits typed text into cards and the marks between them. Hands and plays share it."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from .cards import LETTERS, RANK_NAMES, RANKS, SUIT_NAMES, Card
from .errors import NotationError, quoted

MAX_TEXT = 10_000

_RANKS = {
    **{RANK_NAMES[rank]: rank for rank in RANKS},
    **{"deuce": 2, "trey": 3, "knave": 11, "10": 10},
    **{LETTERS[rank].lower(): rank for rank in RANKS},
}
_SUITS = {
    **{name: suit for suit, name in SUIT_NAMES.items()},
    **{name[:-1]: suit for suit, name in SUIT_NAMES.items()},
    **dict(zip("cdhs♣♦♥♠♧♢♡♤", "CDHS" * 3, strict=True)),
}
_WORDS = sorted([*_RANKS, *_SUITS, "starter", "cut", "go", "of"], key=len, reverse=True)
_LEXEME = re.compile(
    r"(?P<gap>[\s,;:.'\"\[\]_\-\u2010-\u2015\u2212\u2018\u2019\u201c\u201d\u00b7\u2028\u2029]+)"
    r"|(?P<note>\(\s*\d{1,3}\s*[-\u2010-\u2015\u2212]\s*\d{1,3}\s*\))"
    rf"|(?P<word>{'|'.join(_WORDS)})"
    r"|(?P<other>1[123]|.)",
    re.ASCII | re.IGNORECASE | re.DOTALL,
)
# Emoji selectors, zero-width marks, direction marks and byte-order marks come along with a paste.
_INVISIBLE = re.compile("[\ufe0e\ufe0f\u200b-\u200f\u202a-\u202e\u2060\ufeff]")
_MARKS = {"|": "cut", "+": "cut", "cut": "cut", "starter": "cut", "go": "go"}
_MARKS |= {sign: sign for sign in "/()?"}


class Token(NamedTuple):
    kind: str  # card, note, cut, go, or one of / ( ) ?
    text: str
    card: Card | None = None
    end: int = 0  # where it stops in the cleaned text


def clean(text: str) -> str:
    """Bring pasted text to plain characters, and refuse absurd amounts of it."""
    if not isinstance(text, str):
        raise NotationError(f"Expected text, not {quoted(text)}.")
    if len(text) > MAX_TEXT:
        raise NotationError(f"That text is too long: the limit is {MAX_TEXT:,} characters.")
    return _INVISIBLE.sub("", unicodedata.normalize("NFKC", text))


def scan(text: str) -> Iterator[Token]:
    """Yield tokens up to the first fault, so that a caller can keep the valid part."""
    text = clean(text)
    lexemes = [found for found in _LEXEME.finditer(text) if found.lastgroup != "gap"]
    words = [found[0].lower() if found[0].isascii() else found[0] for found in lexemes] + ["", ""]
    at = 0
    while at < len(lexemes):
        found, word = lexemes[at], words[at]
        at += 1
        if found.lastgroup == "note":
            yield Token("note", found[0], end=found.end())
        elif word in _MARKS:
            yield Token(_MARKS[word], found[0], end=found.end())
        elif word in _RANKS:
            if words[at] == "of" and words[at + 1] in _SUITS:
                at += 1
            suit = _SUITS.get(words[at], "")
            at += bool(suit)
            end = lexemes[at - 1].end()
            yield Token("card", text[found.start() : end], Card(_RANKS[word], suit), end)
        elif word in ("0", "1") and words[at] in _SUITS and lexemes[at].start() == found.end():
            card, end = Card(int(word) or 10, _SUITS[words[at]]), lexemes[at].end()
            yield Token("card", text[found.start() : end], card, end)
            at += 1
        else:
            raise NotationError(_complaint(word, _chunk(text, found.start())))


def _chunk(text: str, at: int) -> str:
    """The whole typed word around a position."""
    return re.split(r"[ ,;\t\n]", text[:at])[-1] + re.split(r"[ ,;\t\n]", text[at:])[0]


def _complaint(word: str, chunk: str) -> str:
    named = quoted(chunk)
    if word in ("11", "12", "13"):
        return f"{named}: there is no rank {word}. Write {LETTERS[int(word)]}."
    if word in ("0", "1"):
        cure = "A for an ace" if word == "1" else "10 or T for a ten"
        return f"{named}: a lone {word} needs its suit straight after it. Or write {cure}."
    if word == "x" and not re.search(r"[^0-9atjqkxcdhs\-]", chunk, re.IGNORECASE):
        return f"{named}: which ten-card is x? Pairs and runs depend on it. Write 10, J, Q or K."
    return f"{named} is not a card. Write a rank (A, 2–10, J, Q, K), then a suit (C, D, H, S)."
