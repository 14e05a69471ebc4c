"""What can happen on Progress."""

from enum import Enum, auto


class Key(Enum):
    ASK_TO_RESET = auto()
    RESET = auto()
    KEEP = auto()
