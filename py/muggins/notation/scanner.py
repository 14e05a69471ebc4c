"""Splits typed text into cards and the marks between them. Hands and plays share it.

Text is read as its writer meant it, or refused with the cure. It is never read as something else.
"""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise, takewhile
from typing import NamedTuple

from muggins.referee.cards import LETTERS, RANK_NAMES, RANKS, SUIT_NAMES, Card, rank_plural
from muggins.referee.errors import NotationError, quoted

from . import notes
from .marks import APOSTROPHE, CLOSING, GAP, OPENING, PHRASES, SIGNS

MAX_TEXT = 10_000
COUNTS = range(11, 32)  # numbers that may be a running count, and are no rank
_SHORTEST_HAND, _USUAL_HAND = 3, 4

_RANK_WORDS = {RANK_NAMES[rank]: rank for rank in RANKS} | {"deuce": 2, "trey": 3, "knave": 11}
_RANKS = _RANK_WORDS | {"10": 10} | {LETTERS[rank].lower(): rank for rank in RANKS}
_PLURALS = {f"{word}s": rank for word, rank in _RANK_WORDS.items()} | {rank_plural(6): 6}
_QUANTITIES = {"two": 2, "three": 3, "four": 4, "2": 2, "3": 3, "4": 4}
_SUITS = {
    **{name: suit for suit, name in SUIT_NAMES.items()},
    **{name[:-1]: suit for suit, name in SUIT_NAMES.items()},
    **dict(zip("cdhs♣♦♥♠♧♢♡♤", "CDHS" * 3, strict=True)),
}
_WORDS = sorted([*_RANKS, *_SUITS, "of"], key=len, reverse=True)
_FLAGS = re.ASCII | re.IGNORECASE | re.DOTALL
_LEXEME = re.compile(
    "|".join(
        f"(?P<{kind}>{pattern})"
        for kind, pattern in {
            "gap": GAP,
            "plural": rf"(?:{'|'.join(_PLURALS)}|(?:{'|'.join(_RANKS)})[{APOSTROPHE}]s)\b",
            **PHRASES,
            "word": "|".join(_WORDS),
            "other": "1[123]|.",
        }.items()
    ),
    _FLAGS,
)
# Emoji selectors, zero-width marks, direction marks and byte-order marks come along with a paste.
_INVISIBLE = re.compile("[\ufe0e\ufe0f\u200b-\u200f\u202a-\u202e\u2060\ufeff]")


class Token(NamedTuple):
    kind: str  # card; note; points, for a note with no count; or a kind in marks.py
    text: str  # as it was typed, but a note is in its usual form
    card: Card | None = None
    end: int = 0  # where it stops in the cleaned text
    note: notes.Note | None = None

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


def scan_cards(text: str) -> Iterator[Token]:
    """Yield tokens up to the first fault, so that a caller can keep the valid part."""
    text = clean(text)
    return _checked(text, _without_article(text, _tokens(text, 0, len(text))))


def _without_article(text: str, scanned: Iterator[Token]) -> Iterator[Token]:
    """Leaves out the "a" of "a 4-5-5-6", and refuses one that may be either English or an ace."""
    before = None
    for token in scanned:
        if token.text in ("a", "A") and not (before and before.card):
            rest = list(scanned)
            if not _is_english(text, token, rest):
                yield token
            yield from rest
            return
        before = token
        yield token


def _is_english(text: str, article: Token, rest: list[Token]) -> bool:
    """Returns whether a space sets this "a" apart from a hand that is joined in another way."""
    cards = list(takewhile(lambda token: token.kind in ("card", "?"), rest))
    gaps = [text[one.end : after.start] for one, after in pairwise([article, *cards])]
    if len(gaps) < _SHORTEST_HAND or not gaps[0].isspace() or gaps[1].isspace():
        return False
    joined = 1 + len(list(takewhile(lambda gap: gap == gaps[1], gaps[1:])))
    if joined < (_SHORTEST_HAND if gaps[1] else _USUAL_HAND):
        return False
    has_cut = any(token.kind in ("cut", "turned") for token in rest)
    if joined == len(cards) >= _USUAL_HAND and (article.text == "a" or has_cut):
        return True
    raise NotationError(
        f"{quoted(text[article.start : cards[joined - 1].end])}: is the first card an ace? "
        f'If so, join it to the others. If not, take out the "{article.text}".'
    )


def scan(text: str) -> Iterator[Token]:
    """Yield the tokens of a line of play, where notes are read and other brackets are dropped."""
    text = clean(text)
    return _checked(text, _without_brackets(_tokens_and_notes(text)))


def _checked(text: str, scanned: Iterator[Token]) -> Iterator[Token]:
    tokens, fault = list[Token](), None
    try:
        tokens.extend(scanned)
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
    """Find a running count among the cards. 22 is two cards only if others are run together."""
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
    if run_together or alone:
        numbers = [found for found in numbers if _is_bracketed(text, found)]
    return numbers[0] if numbers else None


def _is_bracketed(text: str, found: re.Match[str]) -> bool:
    before, after = text[: found.start()].rstrip(), text[found.end() :].lstrip()
    return before.endswith(tuple(OPENING)) and after.startswith(tuple(CLOSING))


def _tokens_and_notes(text: str) -> Iterator[Token]:
    done = at = 0  # how far the tokens have got, and how far the search for notes has
    candidates = re.compile(notes.CANDIDATE, _FLAGS)
    while found := candidates.search(text, at):
        at = found.start() + 1
        if note := notes.read_note(found[0]):
            yield from _tokens(text, done, found.start())
            kind = "points" if note.running is None else "note"
            yield Token(kind, str(note), end=found.end(), note=note)
            done = at = found.end()
        elif found[0].startswith("(") and not re.fullmatch(PHRASES["go"], found[0][1:-1], _FLAGS):
            yield from _tokens(text, done, found.start())
            raise _bad_note(found[0])
    yield from _tokens(text, done, len(text))


def _bad_note(text: str) -> NotationError:
    return NotationError(
        f"{quoted(text)} is not a note that can be read. "
        "After a card, write its count and its points like (15-2) or (15 for 2)."
    )


def _without_brackets(tokens: Iterator[Token]) -> Iterator[Token]:
    """Drop the brackets around cards or a go, and refuse any that may hold a card's count."""
    earlier, opened = ("", ""), list[Token]()  # the kinds of the last two tokens
    for token in tokens:
        if token.card and opened and opened[-1].text == "(":
            raise _bad_note(f"({token.text}")
        if earlier == ("card", "(") and token.card and token.text.isdigit():
            raise NotationError(
                f'"{opened[-1].text}{token.text}": is that a card or the count? '
                "Put a count in parentheses, as in (15-2), and a card in no brackets."
            )
        if token.kind == "(":
            opened.append(token)
        elif token.kind == ")" and opened:
            opened.pop()
        else:
            yield token
        earlier = earlier[1], token.kind


def _tokens(text: str, start: int, stop: int) -> Iterator[Token]:
    lexemes = [found for found in _LEXEME.finditer(text, start, stop) if found.lastgroup != "gap"]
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
        if found.lastgroup in PHRASES:
            yield Token(found.lastgroup, found[0], end=found.end())
        elif word in SIGNS:
            yield Token(SIGNS[word], found[0], end=found.end())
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
    follows_and = re.search(r"(\band|&) +$", text[: article.start()][-20:])
    spelled = word in _RANK_WORDS and (article[0] == "a" or before in ("", "."))
    return spelled or (word in _RANKS and article[0] == "a" and bool(in_a_list or follows_and))


def _chunk(text: str, at: int) -> str:
    """The whole typed word around a position."""
    return re.split(r"[ ,;\t\n]", text[:at])[-1] + re.split(r"[ ,;\t\n]", text[at:])[0]


def _complaint(word: str, chunk: str) -> NotationError:
    named, number = quoted(chunk), re.match("[0-9]*", chunk.lstrip(OPENING))
    if word in ("11", "12", "13"):
        return count_for_card(word)
    if number and len(number[0]) == 2 and int(number[0]) in COUNTS and word in number[0]:
        return count_for_card(number[0])
    if re.search("joker|\U0001f0cf", chunk, re.IGNORECASE):
        said = "A joker has no score of its own. Enter the card that it stands for."
    elif word in ("0", "1"):
        cure = "A for an ace" if word == "1" else "10 or T for a ten"
        said = f"{named}: a lone {word} needs its suit straight after it. Or write {cure}."
    elif word == "x" and not re.search(r"[^0-9atjqkxcdhs\-]", chunk, re.IGNORECASE):
        said = f"{named}: which ten-card is x? Pairs and runs depend on it. Write 10, J, Q or K."
    elif chunk.lower() == "for":
        said = f"{named} is not a card. In the play, write points after their count: (15 for 2)."
    else:
        said = f"{named} is not a card. Write a rank (A, 2–10, J, Q, K), then a suit (C, D, H, S)."
    return NotationError(said)
