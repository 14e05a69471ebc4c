"""Sorts a line's cards into those held, the cut and the discards, by its labels and brackets."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from muggins.referee.cards import Card
from muggins.referee.errors import NotationError, quoted

from .marks import CLOSING, OPENING
from .scanner import Token

_CARDS = ("card", "?")
_BARS = ("/", "+")
_THROWN = 2  # how many cards in parentheses are the discards


class _Item(NamedTuple):
    token: Token
    bracket: Token | None  # the nearest opening bracket around it
    is_cut: bool = False  # it is alone in parentheses


class Groups(NamedTuple):
    """None is an unknown card."""

    held: list[Card | None]
    cuts: list[Card | None]
    thrown: list[Card]


def group(tokens: Sequence[Token], size: int, needs_cut: bool) -> Groups:
    """`size` cards are held. If the line `needs_cut` and labels none, its shape shows the cut."""
    if all(token.card for token in tokens):  # most lines are bare cards, and this is much quicker
        cards = [token.card for token in tokens]
        in_hand = size if needs_cut and len(cards) == size + 1 else len(cards)
        return Groups(cards[:in_hand], cards[in_hand:], [])
    items, thrown = _without_discards(_in_brackets(tokens), size)
    held, cuts = _by_labels(_with_label_in_front(items), size)
    if needs_cut and not cuts and (place := _unlabelled_cut(held, size)) is not None:
        cuts.append(held.pop(place))
    return Groups(
        [item.token.card for item in held],
        [item.token.card for item in cuts],
        [item.token.card for item in thrown if item.token.card],
    )


def _is_card(item: _Item) -> bool:
    return item.token.kind in _CARDS


def _in_brackets(tokens: Sequence[Token]) -> list[_Item]:
    items, opened = list[_Item](), list[Token]()
    for token in tokens:
        if token.kind == "(":
            opened.append(token)
        elif token.kind == ")" and opened:
            opened.pop()
        else:
            items.append(_Item(token, opened[-1] if opened else None))
    if opened:
        opening = opened[-1].text
        closing = CLOSING[OPENING.index(opening)]
        raise NotationError(f'"{opening}" is never closed. Add "{closing}".')
    return items


def _without_discards(items: list[_Item], size: int) -> tuple[list[_Item], list[_Item]]:
    """The rest of the line, and the discards."""
    sizes = Counter(item.bracket for item in items if _is_card(item))
    has_spare_cards = sizes.total() > size + 1
    rest, thrown = list[_Item](), list[_Item]()
    for item in items:
        is_round = item.bracket is not None and item.bracket.text == "("
        if item.bracket and sizes[item.bracket] == _THROWN and (is_round or has_spare_cards):
            thrown.append(item)
        else:
            rest.append(item._replace(is_cut=is_round and sizes[item.bracket] == 1))
    if len(thrown) > _THROWN:
        raise NotationError("Brackets hold the hand, the cut, or the two discards.")
    return rest, thrown


def _with_label_in_front(items: list[_Item]) -> list[_Item]:
    """A label such as "turned up" follows its card. It is moved in front, where the others are."""
    for at, (card, label) in enumerate(pairwise(items)):
        if _is_card(card) and label.token.kind == "turned":
            before, after = items[:at], items[at + 2 :]
            is_marked = card.is_cut or (before and before[-1].token.kind in ("cut", *_BARS))
            if any(map(_is_card, before)) and sum(map(_is_card, after)) == 1 and not is_marked:
                raise NotationError(
                    f"Is the cut the card before {quoted(label.token.text)}, or the one after? "
                    'Put "cut" before it, at the end of the line.'
                )
            return [*before, label, card, *after]
    return items


def _by_labels(items: list[_Item], size: int) -> tuple[list[_Item], list[_Item]]:
    """The held cards, and those that are marked as the cut."""
    held, cuts = list[_Item](), list[_Item]()
    mark, held_at_mark = "", 0  # the last mark or label, and how many were held by then
    for item in items:
        kind = item.token.kind
        if kind in ("cut", "turned", "hand", "crib", *_BARS):
            ends_the_cut = kind in ("cut", *_BARS) and cuts and not held  # "cut Q | 3 7 9 K"
            mark, held_at_mark = "" if ends_the_cut else kind, len(held)
        elif not _is_card(item):
            raise NotationError(f"{quoted(item.token.text)} has no place in a hand. Take it out.")
        elif item.is_cut:
            cuts.append(item)
            mark = ""
        elif mark in ("hand", "crib") and held_at_mark:
            raise NotationError("Give one hand or one crib at a time, with its label in front.")
        elif mark in ("cut", "turned", *_BARS):
            cuts.append(item)
            if mark == "turned" or (mark == "cut" and not held):
                mark = ""  # this label takes one card, and those after it are the hand
        else:
            held.append(item)
    is_cut_first = mark in _BARS and len(held) == 1 and len(cuts) == size  # "Q + 3 7 9 K"
    return (cuts, held) if is_cut_first else (held, cuts)


def _unlabelled_cut(cards: list[_Item], size: int) -> int | None:
    """The place of the one card that brackets set apart, or else of a last card beyond the hand."""
    if len(cards) not in (size, size + 1):
        return None
    brackets = [card.bracket for card in cards]
    sizes = Counter(brackets)
    alone = [bracket for bracket in sizes if sizes[bracket] == 1]
    if None in alone or len(alone) == 1:
        return brackets.index(None if None in alone else alone[0])
    if len(cards) == size:
        return None
    if brackets[-1] and None in brackets:
        raise NotationError('The brackets do not show which card is the cut. Put "cut" before it.')
    return size
