"""What can happen on the Board screen."""

from dataclasses import dataclass
from enum import Enum, auto

from muggins.referee.suits import Suiting
from muggins.ui.widgets.card_input import CardMessage
from muggins.ui.widgets.stage import OpenPane


class SetupKey(Enum):
    START = auto()
    NEW_MATCH = auto()
    BACK_TO_GAME = auto()
    CUT_FOR_THE_DEAL = auto()


@dataclass(frozen=True)
class TypeName:
    side: int
    text: str


@dataclass(frozen=True)
class PickName:
    name: str


@dataclass(frozen=True)
class ChooseFirstDealer:
    side: int


@dataclass(frozen=True)
class ChooseRule:
    name: str  # the form or the target
    text: str


@dataclass(frozen=True)
class Rematch:
    dealer: int


@dataclass(frozen=True)
class SendTo:
    """The game on the board is to count on this event."""

    event: str


SetupMessage = SetupKey | TypeName | PickName | ChooseFirstDealer | ChooseRule | Rematch | SendTo


class Key(Enum):
    UNDO = auto()
    REDO = auto()
    STEP_BACK = auto()
    SKIP = auto()
    TO_THE_SHOW = auto()
    NEXT_DEAL = auto()
    HEELS = auto()
    GO = auto()
    MORE_NUMBERS = auto()
    CHECK_A_CLAIM = auto()
    SHOW_THE_COUNT = auto()
    DONE = auto()
    CANCEL = auto()


@dataclass(frozen=True)
class ChooseSide:
    side: int


@dataclass(frozen=True)
class PegPoints:
    side: int
    points: int
    is_whole: bool  # it is not a +1 or +2, which may be a piece of a score


@dataclass(frozen=True)
class PegForShow:
    """The points that are waiting were for the hand or crib of this step."""

    step: int


@dataclass(frozen=True)
class PegForOther:
    kind: str  # of the entry


@dataclass(frozen=True)
class CutRank:
    rank: int


@dataclass(frozen=True)
class LayRank:
    rank: int


@dataclass(frozen=True)
class SetSaid:
    points: int


@dataclass(frozen=True)
class PegCount:
    suiting: Suiting
    caller: int | None = None


@dataclass(frozen=True)
class ShowChances:
    on: bool


@dataclass(frozen=True)
class EditEntry:
    place: int | None


@dataclass(frozen=True)
class CorrectEntry:
    place: int
    side: int
    points: int


@dataclass(frozen=True)
class CorrectCard:
    """For the entry that is being edited. None takes its card out."""

    rank: int | None


@dataclass(frozen=True)
class StrikeOut:
    place: int


Message = (
    SetupMessage
    | Key
    | CardMessage
    | OpenPane
    | ChooseSide
    | PegPoints
    | PegForShow
    | PegForOther
    | CorrectCard
    | CutRank
    | LayRank
    | SetSaid
    | PegCount
    | ShowChances
    | EditEntry
    | CorrectEntry
    | StrikeOut
)
