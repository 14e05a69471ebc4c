"""What can happen on the Club screen."""

from enum import Enum, auto

from muggins.ui.runtime.messages import Fill


class Key(Enum):
    START = auto()
    CORRECT_NAMES = auto()


Message = Fill | Key
