"""What can happen on the player's record."""

from dataclasses import dataclass


@dataclass(frozen=True)
class MoveUp:
    level: str


@dataclass(frozen=True)
class ShowForm:
    form: str


Message = MoveUp | ShowForm
