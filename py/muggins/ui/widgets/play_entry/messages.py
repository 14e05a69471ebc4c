"""What a player can do to a play that is being entered."""

from dataclasses import dataclass
from enum import Enum, auto

from muggins.ui.widgets.card_input import CardMessage
from muggins.ui.widgets.stage import OpenPane


class Key(Enum):
    GO = auto()
    CHANGE_CARD = auto()
    REMOVE_CARD = auto()
    IT_WAS_A_GO = auto()
    IT_WAS_NO_GO = auto()
    PUT_ASIDE = auto()


@dataclass(frozen=True)
class PickLaid:
    at: int | None  # the card's place in the play, or None to pick no card


@dataclass(frozen=True)
class TypePlay:
    text: str


@dataclass(frozen=True)
class LayRank:
    rank: int


@dataclass(frozen=True)
class ChangeRank:
    """This differs from `LayRank`, so that a double tap does not change a card and lay another."""

    rank: int


@dataclass(frozen=True)
class InsertGo:
    before: int  # a card's place in the play


@dataclass(frozen=True)
class SetPegged:
    at: int
    points: int


@dataclass(frozen=True)
class SetCalled:
    text: str


@dataclass(frozen=True)
class Clear:
    """This starts afresh. Each screen handles it, since each has more than the play to clear."""


PlayMessage = (
    Key
    | CardMessage
    | OpenPane
    | PickLaid
    | TypePlay
    | LayRank
    | ChangeRank
    | InsertGo
    | SetPegged
    | SetCalled
)
