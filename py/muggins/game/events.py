"""What can happen in a game: the moves of a deal, and a few that move no card and no peg."""

from dataclasses import dataclass
from typing import NamedTuple

from muggins.referee.moves import Move


@dataclass(frozen=True)
class LayOut:
    """Lay out the next hand or crib, for its owner to count."""


@dataclass(frozen=True)
class LetStand:
    """Leave the score that was just declared as it is."""

    was_doubted: bool = False  # "too many" was called, but the count was not over


@dataclass(frozen=True)
class NextDeal:
    """Pass the deal to the left, and deal again."""


DealMove = Move | LayOut | LetStand
GameMove = DealMove | NextDeal


class Event(NamedTuple):
    """A move, with the seat that made it."""

    seat: int
    move: DealMove
