"""Reads and writes cards, a hand with its cut, and the numbers that go with them."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .cards import Card, check_one_pack
from .errors import ImpossibleError, NotationError, quoted
from .scanner import Token, clean, scan
from .words import plural

Cards = str | Iterable[Card | str | None]


class Layout(NamedTuple):
    """What a line of cards says. None is an unknown card."""

    held: tuple[Card | None, ...] = ()
    cut: Card | None = None
    thrown: tuple[Card, ...] = ()


def write_cards(cards: Iterable[Card | None], between: str = " ") -> str:
    return between.join(str(card or "?") for card in cards)


def as_text(cards: Cards | Card | None) -> str:
    """Let callers give text, a card, or several of either."""
    if cards is None or isinstance(cards, str | Card):
        return str(cards or "")
    if not isinstance(cards, Iterable):
        raise NotationError(f"Expected cards, not {quoted(cards)}.")
    return " ".join("?" if card is None else str(card) for card in cards)


def _tokens(text: str) -> Iterator[Token]:
    for token in scan(text):
        if token.kind == "note":  # outside the play, (2-3) is two cards in parentheses
            yield from (Token("(", "("), *scan(token.text[1:-1]), Token(")", ")"))
        else:
            yield token


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read a plain list of known cards from one pack."""
    cards = []
    for token in _tokens(text):
        if token.card:
            cards.append(token.card)
        elif token.kind not in ("(", ")"):
            raise NotationError(f"{quoted(token.text)} has no place here. List known cards only.")
    check_one_pack(cards)
    return tuple(cards)


def parse_card(text: str, what: str) -> Card | None:
    """Read one card, or nothing from empty text or a question mark."""
    if clean(text).strip() == "?":
        return None
    cards = parse_cards(text)
    if len(cards) > 1:
        raise ImpossibleError(f"{what} is one card, and {quoted(text)} is {len(cards)}.")
    return cards[0] if cards else None


def parse_layout(text: str, size: int, cut: str = "", with_cut: bool = True) -> Layout:
    """Read up to `size` held cards, with the cut and the discards if the text has them."""
    held: list[Card | None] = []
    cuts: list[Card | None] = []
    thrown: list[Card] = []
    bracket: list[Card | None] | None = None
    marked = False
    for token in _tokens(text):
        if token.kind in ("card", "?"):
            (bracket if bracket is not None else cuts if marked else held).append(token.card)
        elif token.kind in ("cut", "/"):
            marked = True
        elif token.kind == "(" and bracket is None:
            bracket = []
        elif token.kind == ")" and bracket is not None:
            if len(bracket) == 1:
                cuts += bracket
            elif len(bracket) == 2 and not thrown:
                thrown += filter(None, bracket)
            else:
                raise NotationError("Parentheses hold the cut, or the two discards.")
            bracket = None
        else:
            raise NotationError(f"{quoted(token.text)} has no place in a hand. Take it out.")
    if bracket is not None:
        raise NotationError('"(" is never closed. Add ")".')
    if clean(cut).strip():
        cuts.append(parse_card(cut, "The cut"))
    if len(cuts) > 1:
        raise ImpossibleError(f"There is one cut, not {len(cuts)}: {quoted(write_cards(cuts))}.")
    if cuts and not with_cut:
        raise ImpossibleError(f"The cut has no place here. Take out {write_cards(cuts)}.")
    if with_cut and not cuts and len(held) == size + 1:
        cuts.append(held.pop())
    if len(held) > size:
        raise ImpossibleError(
            f"Too many cards: {len(held) + len(cuts)}. Give {size}{' and the cut' * with_cut}, "
            "or choose another form of the game."
        )
    check_one_pack([*held, *cuts, *thrown])
    return Layout(tuple(held), cuts[0] if cuts else None, tuple(thrown))


def write_layout(layout: Layout) -> str:
    thrown = f" ({write_cards(layout.thrown)})" if layout.thrown else ""
    cut = f" | {layout.cut}" if layout.cut else ""
    return (write_cards(layout.held) + thrown + cut).strip()


def check_size(what: str, cards: int, size: int) -> None:
    if cards != size:
        fault, cure = ("few", "Add") if cards < size else ("many", "Take out")
        raise ImpossibleError(
            f"Too {fault} cards: {what} has {size}, not {cards}. "
            f"{cure} {plural(abs(size - cards), 'card')}."
        )


def parse_number(text: str, what: str) -> int:
    digits = clean(text).strip()
    if not re.fullmatch("[0-9]{1,6}", digits):
        raise NotationError(f"{what} must be a whole number, 0 or more, not {quoted(text)}.")
    return int(digits)
