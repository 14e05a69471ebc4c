"""What can happen on the screen that offers a friend's cards."""

from dataclasses import dataclass
from enum import Enum, auto


class Key(Enum):
    PLAY = auto()  # or carry on
    PLAY_AGAIN = auto()
    COMPARE = auto()
    SEND_GAME = auto()


@dataclass(frozen=True)
class Name:
    text: str


@dataclass(frozen=True)
class CopyLink:
    pass


Message = Key | Name | CopyLink
