"""What can happen at the table."""

from dataclasses import dataclass
from enum import Enum, auto

from muggins.referee.cards import Card
from muggins.table.game import Sharing
from muggins.ui.widgets.breakdown import Light


class Again(Enum):
    REMATCH = auto()
    OTHER_SEAT = auto()


class Pane(Enum):
    """What is in view. The game holds still while the table is covered."""

    TABLE = auto()
    MENU = auto()
    BOARD = auto()


class Key(Enum):
    SHARE = auto()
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
    """A score that a player declares, or the number that they call."""

    number: int


@dataclass(frozen=True)
class TurnUp:
    player: int


@dataclass(frozen=True)
class TurnDown:
    player: int


@dataclass(frozen=True)
class ChooseCaller:
    player: int


@dataclass(frozen=True)
class OpenCount:
    place: int  # in the show


@dataclass(frozen=True)
class Rested:
    """A pause is over."""

    moment: str


Message = (
    Again
    | Pane
    | Sharing
    | Key
    | TapCard
    | Say
    | TurnUp
    | TurnDown
    | ChooseCaller
    | OpenCount
    | Rested
    | Light
)
