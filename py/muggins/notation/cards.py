"""Reads and writes cards, a hand with its cut, and the numbers that go with them."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from muggins.referee.audit import Declared, TableTalk
from muggins.referee.cards import Card, check_one_pack, check_size
from muggins.referee.errors import ImpossibleError, NotationError, quoted
from muggins.referee.rules import STANDARD, Rules
from muggins.referee.show import Count, count_show

from .grouping import group
from .marks import PHRASES
from .scanner import COUNTS, Token, clean, count_for_card, scan_cards

Cards = str | Iterable[Card | str | None]


class Layout(NamedTuple):
    """What a line of cards says. None is an unknown card."""

    held: tuple[Card | None, ...] = ()
    cut: Card | None = None
    thrown: tuple[Card, ...] = ()


def write_cards(cards: Iterable[Card | None], between: str = " ") -> str:
    return between.join(str(card or "?") for card in cards)


def as_text(cards: Cards | Card | None, name: str = "cards") -> str:
    """Let callers give text, a card, or several of either. `name` is the argument's."""
    if cards is None or isinstance(cards, str | Card):
        return str(cards or "")
    if not isinstance(cards, Iterable) or isinstance(cards, bytes | bytearray):
        raise NotationError(f"{name} must be text or a list of cards, not {quoted(cards)}.")
    return ", ".join(_item(card) for card in cards)  # the comma keeps "two" apart from "8s"


def _item(card: object) -> str:
    text = "?" if card is None else str(card).strip()
    if re.fullmatch("[0-9]{2,9}", text) and text != "10":
        if text in ("11", "12", "13"):
            raise count_for_card(text)
        if int(text) in COUNTS or not isinstance(card, str):
            raise NotationError(f"{quoted(text)} is not a card. An item of a list is one card.")
    return text


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read a plain list of known cards from one pack."""
    cards = []
    for token in scan_cards(text):
        if token.card:
            cards.append(token.card)
        elif token.kind not in ("(", ")", "hand"):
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


def labelled_crib(text: str) -> bool | None:
    """Whether a label calls these cards a crib or a hand, or None if there is no label."""
    lowered = text.lower()
    if re.search(PHRASES["crib"], lowered):
        return True
    return False if re.search(PHRASES["hand"], lowered) else None


def _check_first_is_not_apart(text: str, tokens: list[Token]) -> None:
    """Refuse a line such as "Q: 3 7 9 K", in which the cut may be the first card or the last."""
    first, *others = (text[one.end : after.start] for one, after in pairwise(tokens))
    mark = first.strip()
    is_apart = mark in (":", ";", "-", "–", "—") and not any(mark in gap for gap in others)
    if is_apart and all(token.card for token in tokens):
        raise NotationError(f'Is {quoted(tokens[0].text)} the cut? Put "cut" before the cut.')


def parse_layout(
    text: str, size: int, cut: str = "", with_cut: bool = True, crib: bool = False
) -> Layout:
    """Read up to `size` held cards, with the cut and the discards if the text has them."""
    tokens, has_cut_apart = list(scan_cards(text)), bool(clean(cut).strip())
    if not crib and (labels := [token.text for token in tokens if token.kind == "crib"]):
        raise NotationError(f"A crib has no place here. Take out {quoted(labels[0])}.")
    if with_cut and not has_cut_apart and len(tokens) == size + 1:
        _check_first_is_not_apart(clean(text), tokens)
    held, cuts, thrown = group(tokens, size, needs_cut=with_cut and not has_cut_apart)
    if has_cut_apart:
        cuts.append(parse_card(cut, "The cut"))
    if len(cuts) > 1:
        raise ImpossibleError(f"There is one cut, not {len(cuts)}: {quoted(write_cards(cuts))}.")
    if cuts and not with_cut:
        raise ImpossibleError(f"The cut has no place here. Take out {write_cards(cuts)}.")
    if len(held) > size:
        wanted = f"{size} and the cut" if with_cut else size
        raise ImpossibleError(
            f"Too many cards: {len(held) + len(cuts)}. Give {wanted}, "
            "or choose another form of the game."
        )
    check_one_pack([*held, *cuts, *thrown])
    return Layout(tuple(held), cuts[0] if cuts else None, tuple(thrown))


def write_layout(layout: Layout) -> str:
    thrown = f" ({write_cards(layout.thrown)})" if layout.thrown else ""
    cut = f" | {layout.cut}" if layout.cut else ""
    return (write_cards(layout.held) + thrown + cut).strip()


def parse_number(text: str, what: str) -> int:
    digits = clean(text).strip()
    if not re.fullmatch("[0-9]{1,6}", digits):
        raise NotationError(f"{what} must be a whole number, 0 or more, not {quoted(text)}.")
    return int(digits)


def is_short_crib(layout: Layout, crib: bool, rules: Rules) -> bool:
    """Returns whether this is a seven-card crib of only the four cards thrown, with its cut."""
    is_short = len(layout.held) == STANDARD.form.crib < rules.form.crib
    return crib and is_short and all([*layout.held, layout.cut])


def count_layout(
    layout: Layout, crib: bool, rules: Rules, flush: str | None = None, nobs: bool | None = None
) -> Count:
    """Count a line of cards, which must be complete."""
    if is_short_crib(layout, crib, rules):
        count = count_layout(layout, crib, replace(rules, game=STANDARD.game), flush, nobs)
        return replace(count, remark="This crib has four cards. Most tables add one from the pack.")
    check_size("a crib" if crib else "a hand", len(layout.held), rules.held(crib))
    hand = [card for card in layout.held if card]
    if len(hand) < len(layout.held):
        raise ImpossibleError('A count needs every card. Fill in each "?", or ask for the odds.')
    if not layout.cut:
        raise ImpossibleError("Too few cards: the cut is missing. Add it, or ask for the odds.")
    return count_show(hand, layout.cut, crib, rules, out=layout.thrown, flush=flush, nobs=nobs)


def parse_declared(said: int | str) -> Declared:
    """A score for a hand or crib, as a number or as it was said."""
    if not isinstance(said, str):
        return said
    if clean(said).strip().lower() == "nineteen":
        return TableTalk.NINETEEN
    return parse_number(said, "The declared score")
