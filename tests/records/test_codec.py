from dataclasses import dataclass
from enum import Enum
from typing import Annotated, NamedTuple

import pytest

from muggins.records.storage.codec import as_object, codec_for, number, whole_number
from muggins.referee.errors import NotationError


class Suit(Enum):
    CLUBS = "♣"
    HEARTS = "♥"


class Hole(NamedTuple):
    street: Annotated[int, whole_number(1, 4)]
    is_marked: bool


class Peg(NamedTuple):
    name: str
    hole: Hole
    last: Hole | None


@dataclass(frozen=True)
class Table:
    pegs: tuple[Peg, ...]
    shares: dict[Suit, Annotated[float, number(0, 1)]]
    games: int = 0
    added_later: str = "usual"


CODEC = as_object(Table, may_lack=("added_later",))
TABLE = Table((Peg("Ann", Hole(2, True), Hole(1, False)),), {Suit.HEARTS: 0.5}, 3, "new")
STORED = {
    "pegs": [["Ann", 2, True, [1, False]]],
    "shares": {"HEARTS": 0.5},
    "games": 3,
    "added_later": "new",
}


def without(name):
    return {key: value for key, value in STORED.items() if key != name}


def test_the_types_decide_what_is_stored():
    assert list(CODEC.encode(TABLE).items()) == list(STORED.items())
    assert CODEC.decode(STORED) == TABLE


def test_a_default_fills_only_a_field_that_may_be_lacking():
    assert CODEC.decode(without("added_later")).added_later == "usual"
    with pytest.raises(NotationError, match='"games" is missing'):
        CODEC.decode(without("games"))


@pytest.mark.parametrize(
    ("damage", "path", "wanted"),
    [
        ({"games": True}, "games", "a whole number"),
        ({"added_later": None}, "added_later", "text"),
        ({"pegs": "Ann"}, "pegs", "a list"),
        ({"pegs": [*STORED["pegs"], ["Bob"]]}, "pegs.1", "a list of 4 values"),
        ({"pegs": [["Ann", 5, True, None]]}, "pegs.0.hole.street", "a whole number from 1 to 4"),
        ({"pegs": [["Ann", 1, True, [1, 0]]]}, "pegs.0.last.is_marked", "true or false"),
        ({"shares": []}, "shares", "an object"),
        ({"shares": {"CLUBS": float("nan")}}, "shares.CLUBS", "a number from 0 to 1"),
        ({"shares": {"\x1b": 1}}, "shares.\ufffd", "a name that Muggins knows"),
    ],
)
def test_an_error_names_the_field(damage, path, wanted):
    with pytest.raises(NotationError) as raised:
        CODEC.decode(STORED | damage)
    assert str(raised.value) == f'"{path}" is missing, or is not {wanted}.'


def test_a_mistake_in_a_format_is_found_when_it_is_defined():
    with pytest.raises(TypeError, match="no field game"):
        as_object(Table, game=whole_number(0, 9))
    with pytest.raises(TypeError, match="cannot be stored"):
        codec_for(int | str)
