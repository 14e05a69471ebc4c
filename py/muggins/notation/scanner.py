"""Splits typed text into cards and the marks between them. Hands and plays share it.

Text is read as its writer meant it, or refused with the cure. It is never read as something else.
"""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from ..referee.cards import LETTERS, RANK_NAMES, RANKS, SUIT_NAMES, Card, rank_plural
from ..referee.errors import NotationError, quoted

MAX_TEXT = 10_000
COUNTS = range(11, 32)  # numbers that may be a running count, and are no rank

_RANK_WORDS = {RANK_NAMES[rank]: rank for rank in RANKS} | {"deuce": 2, "trey": 3, "knave": 11}
_RANKS = _RANK_WORDS | {"10": 10} | {LETTERS[rank].lower(): rank for rank in RANKS}
_PLURALS = {f"{word}s": rank for word, rank in _RANK_WORDS.items()} | {rank_plural(6): 6}
_QUANTITIES = {"two": 2, "three": 3, "four": 4, "2": 2, "3": 3, "4": 4}
_SUITS = {
    **{name: suit for suit, name in SUIT_NAMES.items()},
    **{name[:-1]: suit for suit, name in SUIT_NAMES.items()},
    **dict(zip("cdhs♣♦♥♠♧♢♡♤", "CDHS" * 3, strict=True)),
}
# Each mark, and the kind of token that it makes.
_MARKS = {"|": "bar", "+": "bar", "cut": "cut", "starter": "cut", "with": "cut"}
_MARKS |= {mark: mark for mark in ("go", "hand", "crib", "on the cut", "/", "(", ")", "?")}
_WORDS = sorted([*_RANKS, *_SUITS, *filter(str.isalpha, _MARKS), "of"], key=len, reverse=True)
_DASH = r"\-\u2010-\u2015\u2212"
_GAP = rf"\s,;:.!'\"\[\]_{_DASH}\u2018\u2019\u201c\u201d\u00b7\u2028\u2029"
_LEXEME = re.compile(
    rf"(?P<gap>[{_GAP}]+|\band\b)"
    rf"|(?P<note>\(\s*\d{{1,3}}\s*(?:[{_DASH}]\s*\d{{1,3}}\s*)?\))"
    rf"|(?P<plural>(?:{'|'.join(_PLURALS)}|(?:{'|'.join(_RANKS)})['\u2018\u2019]s)\b)"
    rf"|(?P<word>on the cut|{'|'.join(_WORDS)})"
    r"|(?P<other>1[123]|.)",
    re.ASCII | re.IGNORECASE | re.DOTALL,
)
# Emoji selectors, zero-width marks, direction marks and byte-order marks come along with a paste.
_INVISIBLE = re.compile("[\ufe0e\ufe0f\u200b-\u200f\u202a-\u202e\u2060\ufeff]")


class Token(NamedTuple):
    kind: str  # card, note, or one of the kinds in _MARKS
    text: str
    card: Card | None = None
    end: int = 0  # where it stops in the cleaned text

    @property
    def start(self) -> int:
        return self.end - len(self.text)


def clean(text: str) -> str:
    """Bring pasted text to plain characters, and refuse absurd amounts of it."""
    if not isinstance(text, str):
        raise NotationError(f"Expected text, not {quoted(text)}.")
    if len(text) > MAX_TEXT:
        raise NotationError(f"That text is too long: the limit is {MAX_TEXT:,} characters.")
    return _INVISIBLE.sub("", unicodedata.normalize("NFKC", text))


def scan(text: str) -> Iterator[Token]:
    """Yield tokens up to the first fault, so that a caller can keep the valid part."""
    text, tokens, fault = clean(text), list[Token](), None
    try:
        tokens.extend(_tokens(text))
    except NotationError as error:
        fault = error
    if number := _count_among_cards(text, tokens):
        tokens = [token for token in tokens if token.end <= number.start()]
        fault = count_for_card(number[0])
    yield from tokens
    if fault:
        raise fault


def count_for_card(number: str) -> NotationError:
    if number in ("11", "12", "13"):
        return NotationError(
            f'"{number}": there is no rank {number}. Write {LETTERS[int(number)]}.'
        )
    return NotationError(
        f"{quoted(number)} is not a card. In the play, put a count in parentheses after its card. "
        "Put a space between two cards."
    )


def _count_among_cards(text: str, tokens: list[Token]) -> re.Match[str] | None:
    """A number such as 22 is two cards only where other cards are run together too."""
    cards = [token for token in tokens if token.card]
    starts = {card.start for card in cards}
    numbers = [
        found
        for found in re.finditer(r"(?<![\w♣♦♥♠♧♢♡♤])[0-9]{2}(?![\w♣♦♥♠♧♢♡♤])", text)
        if int(found[0]) in COUNTS and found.start() in starts
    ]
    inside = {found.start() + 1 for found in numbers}
    run_together = any(card.end in starts and card.end not in inside for card in cards)
    alone = len(tokens) == 2 and len(inside) == 1 and {token.end for token in tokens} > inside
    return numbers[0] if numbers and not (run_together or alone) else None


def _tokens(text: str) -> Iterator[Token]:
    lexemes = [found for found in _LEXEME.finditer(text) if found.lastgroup != "gap"]
    words = [found[0].lower() if found[0].isascii() else found[0] for found in lexemes] + ["", ""]
    at = 0
    while at < len(lexemes):
        found, word = lexemes[at], words[at]
        if several := _several(text, lexemes[at : at + 3]):
            rank, used = several
            at += used
            end = lexemes[at - 1].end()
            yield from [Token("card", text[found.start() : end], Card(rank), end)] * _QUANTITIES[
                word
            ]
            continue
        at += 1
        if found.lastgroup == "note":
            yield Token("note", found[0], end=found.end())
        elif word in _MARKS:
            yield Token(_MARKS[word], found[0], end=found.end())
        elif word == "a" and _is_article(text, lexemes[at - 1 : at + 1]):
            raise NotationError(
                f"{quoted(text[found.start() : lexemes[at].end()])}: is that one card or two? "
                'Write "ace" for an ace, or else take out the "a".'
            )
        elif word in _RANKS:
            if words[at] == "of" and words[at + 1] in _SUITS:
                at += 1
            suit = _SUITS.get(words[at], "")
            at += 1 if suit else 0
            end = lexemes[at - 1].end()
            yield Token("card", text[found.start() : end], Card(_RANKS[word], suit), end)
        elif word in ("0", "1") and words[at] in _SUITS and lexemes[at].start() == found.end():
            card, end = Card(int(word) or 10, _SUITS[words[at]]), lexemes[at].end()
            yield Token("card", text[found.start() : end], card, end)
            at += 1
        elif found.lastgroup == "plural":
            raise NotationError(f'{quoted(found[0])}: how many? Write it like "two {found[0]}".')
        else:
            raise _complaint(word, _chunk(text, found.start()))


def _several(text: str, lexemes: list[re.Match[str]]) -> tuple[int, int] | None:
    """The rank in a phrase such as "two 8's", and how many lexemes the phrase takes."""
    number, *rest = lexemes
    if number[0].lower() not in _QUANTITIES or not rest:
        return None
    if not text[number.end() : rest[0].start()].isspace():
        return None
    word = rest[0][0].lower()
    if rest[0].lastgroup == "plural":
        return _PLURALS.get(word) or _RANKS[word[:-2]], 2
    # After a digit, or as the only capital, the s of "8s" is a spade.
    plural_s = "sS" if number[0].isupper() else "s" if number[0].isalpha() else ""
    if word in _RANKS and rest[1:] and rest[1].start() == rest[0].end() and rest[1][0] in plural_s:
        return _RANKS[word], 3
    has_suit = rest[1:] and rest[1][0].lower() in (*_SUITS, "of")
    if plural_s and word in _RANKS and word not in _RANK_WORDS and not has_suit:
        phrase = text[number.start() : rest[0].end()]
        raise NotationError(
            f'{quoted(phrase)}: is that several of one rank? If so, write "{phrase}\'s". '
            "If not, put a comma between the cards."
        )
    return None


def _is_article(text: str, lexemes: list[re.Match[str]]) -> bool:
    """Whether "a" could be the English word, as in "a king" or "a 5, a 6"."""
    article, *rest = lexemes
    before = text[: article.start()].rstrip(" ")[-1:]
    if not rest or not text[article.end() : rest[0].start()].isspace():
        return False
    word = rest[0][0].lower()
    in_a_list = before in ("", ",") and re.match(r"\w? *(,|and\b)", text[rest[0].end() :][:20])
    spelled = word in _RANK_WORDS and (article[0] == "a" or before in ("", "."))
    return spelled or (word in _RANKS and article[0] == "a" and bool(in_a_list))


def _chunk(text: str, at: int) -> str:
    """The whole typed word around a position."""
    return re.split(r"[ ,;\t\n]", text[:at])[-1] + re.split(r"[ ,;\t\n]", text[at:])[0]


def _complaint(word: str, chunk: str) -> NotationError:
    named, number = quoted(chunk), re.match("[0-9]*", chunk)
    if word in ("11", "12", "13"):
        return count_for_card(word)
    if number and len(number[0]) == 2 and int(number[0]) in COUNTS and word in number[0]:
        return count_for_card(number[0])
    if word in ("0", "1"):
        cure = "A for an ace" if word == "1" else "10 or T for a ten"
        said = f"{named}: a lone {word} needs its suit straight after it. Or write {cure}."
    elif word == "x" and not re.search(r"[^0-9atjqkxcdhs\-]", chunk, re.IGNORECASE):
        said = f"{named}: which ten-card is x? Pairs and runs depend on it. Write 10, J, Q or K."
    else:
        said = f"{named} is not a card. Write a rank (A, 2–10, J, Q, K), then a suit (C, D, H, S)."
    return NotationError(said)
