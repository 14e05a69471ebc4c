"""The ways in which a game can end, and what a player makes of their chances."""

from operator import mul
from typing import NamedTuple

from muggins.referee.game_points import GAME_POINTS, skunks_at
from muggins.referee.rules import PONE, check_choice

from .packed import SLOT, UNIT, Packed, slots_of

KINDS = 3  # of win: plain, by a skunk, and by a double skunk
RESULTS = 2 * KINDS  # the wins, and then the losses
_DIGITS = 6
_NEARLY = 10**-_DIGITS  # the smallest chance that is stated of something that can happen
# Between moves of nearly one value, these decide: first the skunks, and then each net point.
_FOR_A_SKUNK, _FOR_A_POINT = 0.002, 0.000002


def _stated(chance: float, other: float) -> float:
    """Round a chance, but never to 0 or 1 unless it is certain. `other` is the rest of 1."""
    if not (chance and other):
        return 1.0 if chance else 0.0
    return min(1 - _NEARLY, max(_NEARLY, round(chance, _DIGITS)))


class Chances(NamedTuple):
    """The chance of each result, for one player. They add up to 1."""

    plain_win: float
    skunk_win: float
    double_skunk_win: float
    plain_loss: float
    skunk_loss: float
    double_skunk_loss: float

    @staticmethod
    def of(results: Packed, seat: int = PONE) -> "Chances":
        """Return a seat's chances from packed results, which are pone's and of any scale."""
        slots = slots_of(results, RESULTS)
        mass = sum(slots)
        own = slots if seat == PONE else slots[KINDS:] + slots[:KINDS]
        return Chances(*[units / mass for units in own])

    def _of_these(self, start: int, stop: int) -> float:
        return _stated(sum(self[start:stop]), sum(self[:start]) + sum(self[stop:]))

    @property
    def win(self) -> float:
        return self._of_these(0, KINDS)

    @property
    def skunk(self) -> float:
        """This is the chance of winning by a skunk or a double skunk."""
        return self._of_these(1, KINDS)

    @property
    def skunked(self) -> float:
        return self._of_these(KINDS + 1, RESULTS)

    def with_odds(self, factor: float) -> "Chances":
        """Return these chances with the odds of winning multiplied by the factor."""
        scaled = [chance * factor for chance in self[:KINDS]] + list(self[KINDS:])
        return Chances(*[chance / sum(scaled) for chance in scaled])


def ending(winner: int, loser_needs: int) -> Packed:
    """Return pone's results in a game that is over."""
    return UNIT << SLOT * (skunks_at(loser_needs) + (0 if winner == PONE else KINDS))


class Payoff:
    """What each result is worth under a scoring. With none, a win is 1 and a loss is 0."""

    def __init__(self, scoring: str | None = None) -> None:
        if scoring is not None:
            check_choice("The scoring", scoring, GAME_POINTS)
        points = GAME_POINTS[scoring] if scoring else (1,) * KINDS
        self._is_flat = len(set(points)) == 1
        self._values = [0.5 + sign * won / (2 * points[0]) for sign in (1, -1) for won in points]
        skunks = [0, 1, 1, 0, -1, -1]
        self._merits = [a + _FOR_A_SKUNK * b for a, b in zip(self._values, skunks, strict=True)]

    def value(self, chances: Chances) -> float:
        if self._is_flat:
            return chances.win
        value: float = sum(map(mul, chances, self._values))
        return round(value, _DIGITS)

    def merit(self, chances: Chances, net: float) -> float:
        """Return what moves are ranked by: the value, and a very little for skunks and points."""
        merit: float = sum(map(mul, chances, self._merits))
        return merit + _FOR_A_POINT * net
