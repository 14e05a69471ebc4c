"""What can happen on Past games."""

from dataclasses import dataclass
from enum import Enum, auto


class Key(Enum):
    EXPORT = auto()
    SAVE = auto()
    MORE = auto()
    RENAME = auto()


@dataclass(frozen=True)
class Import:
    data: bytes


@dataclass(frozen=True)
class OpenGame:
    identity: str


@dataclass(frozen=True)
class DeleteTableGame:
    identity: str


@dataclass(frozen=True)
class CountCopy:
    identity: str


@dataclass(frozen=True)
class AskToDelete:
    identity: str  # empty to keep the game after all


@dataclass(frozen=True)
class DeleteGame:
    identity: str


@dataclass(frozen=True)
class OpenPlayer:
    name: str  # empty to close the one that is open


@dataclass(frozen=True)
class TypeNewName:
    text: str


Message = (
    Key
    | Import
    | OpenGame
    | DeleteTableGame
    | CountCopy
    | AskToDelete
    | DeleteGame
    | OpenPlayer
    | TypeNewName
)
