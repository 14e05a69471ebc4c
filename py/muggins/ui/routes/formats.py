"""How the value of one field of a route is written in a link, and read from it.

A field's type picks its format. `Annotated[type, format]` gives it another.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from enum import Enum
from typing import Annotated, Any, NamedTuple

from muggins.notation.cards import parse_cards, parse_number, write_cards
from muggins.records.kinds.settings import parse_switch, write_switch
from muggins.referee.cards import Card
from muggins.referee.errors import MugginsError
from muggins.referee.rules import check_choice

from .links import Params


class Format(NamedTuple):
    """The format of a value that takes one parameter."""

    read: Callable[[str, str], Any]  # it takes the text, and what a message calls the parameter
    write: Callable[[Any], str] = str


class Group(NamedTuple):
    """The format of a value that takes several parameters, and names them itself."""

    read: Callable[[Params], Any]
    write: Callable[[Any], Params]


class Param(NamedTuple):
    """What a parameter is called, where the name of its field will not do."""

    name: str = ""  # in a link
    what: str = ""  # in a message about a bad link


TEXT = Format(lambda text, _: text)
NUMBER = Format(parse_number)
FROM_ONE = Format(lambda text, what: parse_number(text, what) - 1, lambda index: str(index + 1))
CARDS = Format(lambda text, _: parse_cards(text), lambda cards: write_cards(cards, "-"))
SWITCH = Format(lambda text, _: text == "on", write_switch)
PRESENT = Format(lambda *_: True, write_switch)  # a switch that any value turns on
# This one is for a switch that changes an answer, so that a word it does not know is refused.
STRICT_SWITCH = Format(lambda text, what: parse_switch(text, what.strip('"')), write_switch)


def words(values: Mapping[str, object]) -> Format:
    """Returns the format in which each of a few values has a word."""
    word_for = {value: word for word, value in values.items()}

    def read(text: str, what: str) -> object:
        check_choice(what, text, values)
        return values[text]

    return Format(read, word_for.__getitem__)


def one_of(choices: Collection[str]) -> Format:
    return words({choice: choice for choice in choices})


def members_of(kind: type[Enum]) -> Format:
    """Returns the format in which each member is written as its value."""
    return words({member.value: member for member in kind if member.value})


def or_blank(inner: Format) -> Format:
    """Returns a format that reads a blank as None, and writes None as a blank."""
    return Format(
        lambda text, what: inner.read(text, what) if text.strip() else None,
        lambda value: "" if value is None else inner.write(value),
    )


def if_readable(inner: Format) -> Format:
    """Returns a format that ignores a bad value, so that the rest of the link still opens."""

    def read(text: str, what: str) -> object:
        with suppress(MugginsError):
            return inner.read(text, what)
        return None

    return Format(read, inner.write)


def list_of(item: Format, between: str = ",", has_gaps: bool = False) -> Format:
    """Returns the format of a tuple. With `has_gaps`, a blank item keeps its place in it."""

    def read(text: str, what: str) -> tuple[object, ...]:
        texts = text.rstrip(between).split(between)
        return tuple(item.read(one, what) for one in texts if one or has_gaps)

    return Format(read, lambda values: between.join(map(item.write, values)).rstrip(between))


Index = Annotated[int, FROM_ONE]  # it counts from 0, and a link counts from 1
# Tapped cards go by their places in a row, so that the link names no card.
CardPlaces = Annotated[tuple[Index, ...], Param(what="A card's place")]
ROLE = words({"dealer": True, "pone": False})  # for whether the player deals


def places_among(places: Iterable[int], cards: Sequence[object]) -> tuple[int, ...]:
    """Returns each place once, without those that hold none of these cards."""
    return tuple(dict.fromkeys(place for place in places if 0 <= place < len(cards)))


def compact(cards: Iterable[Card | None]) -> str:
    """Returns cards as a link's text. Without suits they get dashes, or J, AC, K would be JACK."""
    cards = list(cards)
    return write_cards(cards, "" if all(card and card.suit for card in cards) else "-")
