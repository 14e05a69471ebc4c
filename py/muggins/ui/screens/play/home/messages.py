"""What can happen on Play's first screen."""

from dataclasses import dataclass
from enum import Enum, auto


class Start(Enum):
    NEW = auto()
    GUIDED = auto()


@dataclass(frozen=True)
class Sit:
    seat: int
    level: str | None  # Muggins', or None for a person


@dataclass(frozen=True)
class TypeName:
    seat: int
    text: str


@dataclass(frozen=True)
class Paste:
    text: str


@dataclass(frozen=True)
class OpenLink:
    pass


Message = Start | Sit | TypeName | Paste | OpenLink
