"""What can happen on Progress."""

from dataclasses import dataclass
from enum import Enum, auto


class Key(Enum):
    ASK_TO_RESET = auto()
    RESET = auto()
    KEEP = auto()


@dataclass(frozen=True)
class MoveUp:
    level: str


@dataclass(frozen=True)
class ShowForm:
    form: str


Message = Key | MoveUp | ShowForm
