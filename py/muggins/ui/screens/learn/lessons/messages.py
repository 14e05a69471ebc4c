"""What can happen on a step of a lesson."""

from dataclasses import dataclass
from enum import Enum, auto


@dataclass(frozen=True)
class GoTo:
    at: int


@dataclass(frozen=True)
class PickCard:
    place: int


@dataclass(frozen=True)
class Answer:
    number: int


class Key(Enum):
    CHECK = auto()
    SAY_GO = auto()
    TRY_AGAIN = auto()
    GUIDED_GAME = auto()


Message = GoTo | PickCard | Answer | Key
