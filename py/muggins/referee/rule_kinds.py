"""The three kinds of house rule: a switch, a choice and a number.

Each field of `Rules` carries one of these as its description. The rule's setting, its term in a
link, its control, its words in the banner and its flag are all made from that.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple


class Group(Enum):
    """Where a rule's control is shown."""

    FORM = auto()  # with the form of the game
    COMMON = auto()  # among the house rules that are in plain view
    MORE = auto()  # under "More rules"


class Words(NamedTuple):
    """What is said of a rule that is not played in the usual way."""

    banner: str = ""  # under the page's title
    written: str = ""  # in the `rules` line of a game as text, if it bears on one game


@dataclass(frozen=True, kw_only=True)
class _Described:
    label: str  # on its control
    help: str  # for its flag
    group: Group = Group.MORE
    overruled_by: str = ""  # a switch that leaves this rule with no effect while it is on


@dataclass(frozen=True, kw_only=True)
class Switch(_Described):
    """On or off."""

    unusual: Words

    def words(self, value: object) -> Words:
        return self.unusual


class Option(NamedTuple):
    label: str
    words: Words = Words()  # the usual option needs none


@dataclass(frozen=True, kw_only=True)
class Choice(_Described):
    """One of a few named options."""

    what: str  # its name in an error
    options: Mapping[str, Option]

    def words(self, value: object) -> Words:
        return self.options[str(value)].words


@dataclass(frozen=True, kw_only=True)
class Hole(_Described):
    """A hole of the board, or None for the usual way."""

    what: str  # its name in an error
    unusual: Words  # each has {} in the place of the number
    hint: str = ""  # in its empty box

    def words(self, value: object) -> Words:
        return Words(*(text.format(value) for text in self.unusual))


HouseRule = Switch | Choice | Hole
