"""What can happen in the drills."""

from dataclasses import dataclass
from enum import Enum, auto

from muggins.ui.widgets.breakdown import Light


class Key(Enum):
    MENU = auto()
    DUE = auto()
    NEXT = auto()
    COUNT_BUILT = auto()
    THROW = auto()
    SHARE = auto()


@dataclass(frozen=True)
class StartDrill:
    drill: str


@dataclass(frozen=True)
class PickCard:
    place: int


@dataclass(frozen=True)
class NameCombination:
    kind: str


@dataclass(frozen=True)
class MakeCall:
    call: str  # accept, muggins or overcount


@dataclass(frozen=True)
class Answer:
    number: int


Message = Key | Light | StartDrill | PickCard | NameCombination | MakeCall | Answer
