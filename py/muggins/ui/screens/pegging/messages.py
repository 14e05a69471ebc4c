"""What can happen on the Pegging screen."""

from dataclasses import dataclass
from enum import Enum, auto

from ....referee.cards import Card
from ...widgets.card_input import CardMessage
from ...widgets.pile import PickLaid
from ...widgets.scores import TypeScore
from ...widgets.stage import OpenPane


class Key(Enum):
    GO = auto()
    CLEAR = auto()
    CHANGE_CARD = auto()
    IT_WAS_A_GO = auto()
    IT_WAS_NO_GO = auto()


@dataclass(frozen=True)
class TypePlay:
    text: str


@dataclass(frozen=True)
class LayRank:
    """A rank key, while it is for the play and not for somebody's hand."""

    rank: int


@dataclass(frozen=True)
class LayCard:
    card: Card


@dataclass(frozen=True)
class InsertGo:
    before: int  # a card's place in the play


@dataclass(frozen=True)
class SetPegged:
    points: int


@dataclass(frozen=True)
class SetCalled:
    text: str


@dataclass(frozen=True)
class ChooseDealer:
    dealer: str


@dataclass(frozen=True)
class SetAdvising:
    on: bool


@dataclass(frozen=True)
class TypeThrown:
    text: str


Message = (
    Key
    | CardMessage
    | OpenPane
    | PickLaid
    | TypeScore
    | TypePlay
    | LayRank
    | LayCard
    | InsertGo
    | SetPegged
    | SetCalled
    | ChooseDealer
    | SetAdvising
    | TypeThrown
)
