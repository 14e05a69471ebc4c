"""What can happen on a score card."""

from dataclasses import dataclass
from enum import Enum, auto

from muggins.ui.runtime.messages import Fill


@dataclass(frozen=True)
class Enter:
    """Open a game, to give its result or to correct it."""

    number: int
    one: str
    other: str


@dataclass(frozen=True)
class Digit:
    digit: int


@dataclass(frozen=True)
class Opponent:
    name: str


@dataclass(frozen=True)
class Leave:
    name: str


@dataclass(frozen=True)
class ChangeFrom:
    """The player who is being asked about joins or leaves from this round."""

    number: int


@dataclass(frozen=True)
class ByeWorth:
    points: int


@dataclass(frozen=True)
class Settle:
    """Of two results for one game, this one counts. With `both`, it was a further game."""

    stamp: int
    both: bool = False


@dataclass(frozen=True)
class GiveSpread:
    """The digits are the spread, or else the loser's hole."""

    on: bool


@dataclass(frozen=True)
class ShowRound:
    number: int


@dataclass(frozen=True)
class AskToDelete:
    on: bool


class Key(Enum):
    RUB_OUT = auto()
    SAVE = auto()
    FORFEIT = auto()
    STRIKE_OUT = auto()
    CANCEL = auto()
    UNDO = auto()
    REDO = auto()
    ONE_MORE = auto()
    JOIN = auto()
    DELETE = auto()
    SHARE = auto()
    COPY = auto()
    CSV = auto()
    PRINT = auto()


Message = (
    Fill
    | Enter
    | Digit
    | Opponent
    | Leave
    | ChangeFrom
    | ByeWorth
    | Settle
    | GiveSpread
    | ShowRound
    | AskToDelete
    | Key
)
