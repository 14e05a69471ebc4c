"""What can happen on the Count screen."""

from dataclasses import dataclass
from enum import Enum, auto

from muggins.referee.cards import Card
from muggins.ui.screens.board.messages import PegRuling
from muggins.ui.widgets.breakdown import Light
from muggins.ui.widgets.card_input import CardMessage
from muggins.ui.widgets.stage import OpenPane


class Key(Enum):
    CLEAR = auto()
    NEXT_HAND = auto()
    NINETEEN_IS_A_NUMBER = auto()


@dataclass(frozen=True)
class SetDeclared:
    text: str


@dataclass(frozen=True)
class SetCalled:
    text: str


@dataclass(frozen=True)
class SetCrib:
    on: bool


@dataclass(frozen=True)
class AnswerFlush:
    answer: str


@dataclass(frozen=True)
class AnswerNobs:
    answer: str


@dataclass(frozen=True)
class ChooseSeat:
    seat: str


@dataclass(frozen=True)
class ShowWorksheet:
    on: bool


@dataclass(frozen=True)
class SetSubtotal:
    field: str
    value: int


@dataclass(frozen=True)
class TypeSeen:
    text: str


@dataclass(frozen=True)
class ToggleSeen:
    card: Card


@dataclass(frozen=True)
class StepAtLeast:
    step: int


Message = (
    Key
    | CardMessage
    | Light
    | PegRuling
    | SetDeclared
    | SetCalled
    | SetCrib
    | AnswerFlush
    | AnswerNobs
    | ChooseSeat
    | OpenPane
    | ShowWorksheet
    | SetSubtotal
    | TypeSeen
    | ToggleSeen
    | StepAtLeast
)
