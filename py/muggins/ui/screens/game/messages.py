"""What can happen in a game against Muggins."""

from dataclasses import dataclass
from enum import Enum, auto

from ....referee.cards import Card
from ...widgets.breakdown import Light


class Start(Enum):
    NEW = auto()
    GUIDED = auto()
    OFFERED = auto()
    REMATCH = auto()
    OTHER_SEAT = auto()


class Key(Enum):
    MENU = auto()
    BACK_TO_GAME = auto()
    SHARE_CARDS = auto()
    THROW = auto()
    GO = auto()
    NEXT = auto()
    SKIP = auto()
    HINT = auto()
    TAKE_BACK = auto()
    PLAY_ON = auto()
    ACCEPT = auto()
    CALL_MUGGINS = auto()
    CALL_OVERCOUNT = auto()
    NINETEEN_IS_A_NUMBER = auto()
    CANCEL = auto()
    LEAVE_GUIDE = auto()


@dataclass(frozen=True)
class TapCard:
    card: Card


@dataclass(frozen=True)
class Say:
    """A score that the player declares, or the number that they call."""

    number: int


@dataclass(frozen=True)
class Rested:
    """The pause before a move is over."""

    moment: str


Message = Start | Key | TapCard | Say | Rested | Light
