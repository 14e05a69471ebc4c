"""What can happen on the Review screen."""

from dataclasses import dataclass
from enum import Enum, auto

from muggins.ui.routes.to.review import Page
from muggins.ui.widgets.play_entry.messages import PlayMessage
from muggins.ui.widgets.scores import TypeScore
from muggins.ui.widgets.seats import SeatMessage


class Key(Enum):
    READ = auto()
    EDIT = auto()
    TAP_IN = auto()
    CLEAR_CARDS = auto()
    EARLIER = auto()
    LATER = auto()
    TURN_OVER = auto()
    SHARE_PUZZLE = auto()
    SHOW_ANSWER = auto()
    COPY = auto()
    PRACTISE = auto()


@dataclass(frozen=True)
class TypeGame:
    text: str


@dataclass(frozen=True)
class ChoosePlayer:
    player: int


@dataclass(frozen=True)
class OpenStep:
    key: str
    to_try: bool = False  # the answer is hidden until the player has tried again


@dataclass(frozen=True)
class TryCard:
    place: int


EntryMessage = PlayMessage | SeatMessage | TypeScore
Message = Key | Page | TypeGame | ChoosePlayer | OpenStep | TryCard | EntryMessage
