"""What can happen on the adviser's screen."""

from dataclasses import dataclass
from enum import Enum, auto

from muggins.referee.cards import Card
from muggins.ui.widgets.play_entry.messages import Clear, PlayMessage
from muggins.ui.widgets.scores import ScoreBoxes, TypeScore
from muggins.ui.widgets.seats import ChooseSeat


class Action(Enum):
    REPLAY = auto()
    SHARE_POSITION = auto()


@dataclass(frozen=True)
class LayCard:
    card: Card


@dataclass(frozen=True)
class TypeThrown:
    text: str


@dataclass(frozen=True)
class TypeShow:
    show: ScoreBoxes


Message = PlayMessage | Clear | Action | LayCard | ChooseSeat | TypeThrown | TypeScore | TypeShow
