"""Which pegs on a board were for which card of the play.

A board knows who pegged what, and in what order, but not why. One card's points may have been
pegged in several moves, wrongly, or not at all. The reading with the fewest mistakes is taken.
"""

from collections.abc import Sequence
from functools import cache

from ..referee.play import Play
from ..referee.play_scoring import GO
from .log import Row

# What each kind of mistake costs a reading. A wrong peg also costs its size.
_WRONG_PEG = 10
_PEG_FOR_NOTHING = 20
_PEG_FOR_NO_CARD = 40
_NOT_PEGGED_YET = 3  # a card after the last peg
_BEYOND_THE_LINE = 1  # a peg after the last card that was given
_NEVER = 10**6

Reading = tuple[int, tuple[tuple[int, int, int], ...]]  # its cost; each card, with its rows' span


def match_pegs(
    rows: Sequence[Row],
    play: Play,
    sides: Sequence[int],
    needed: Row | None = None,
    card: int | None = None,
    total: int | None = None,
) -> dict[int, list[Row]]:
    """The rows for each card that has any. `sides` is by seat.

    A `needed` row must be for some card. If given, `card` is that card and `total` its claim.
    """
    wanted = rows.index(needed) if needed else -1

    def mistake(at: int, pegged: int) -> int:
        points = play.plays[at].points
        go_to_come = at == len(play.plays) - 1 and play.go_possible
        if pegged == points or (go_to_come and pegged == points + GO.points):
            return 0
        return (_WRONG_PEG if points else _PEG_FOR_NOTHING) + abs(points - pegged)

    @cache
    def best(first: int, at: int) -> Reading:
        """For the rows from `first` on, and the cards from `at` on."""
        if at == len(play.plays):
            each = _PEG_FOR_NO_CARD if play.turn is None else _BEYOND_THE_LINE
            return _NEVER if first <= wanted else each * (len(rows) - first), ()
        if first == len(rows):
            return _NOT_PEGGED_YET * sum(1 for laid in play.plays[at:] if laid.points), ()
        cost, spans = best(first, at + 1)
        readings = [(cost + mistake(at, 0), spans)]
        if first != wanted:
            cost, spans = best(first + 1, at)
            readings.append((cost + _PEG_FOR_NO_CARD, spans))
        for end in range(first + 1, len(rows) + 1):
            group = rows[first:end]
            if group[-1].entry.side != sides[play.plays[at].player]:
                break
            if len(group) > 1 and any(row.entry.ruling for row in group):
                break  # a claim that has been ruled on is whole
            pegged, ruling = sum(row.entry.points for row in group), group[0].entry.ruling
            if (card in (None, at) and total in (None, pegged)) or not first <= wanted < end:
                cost, spans = best(end, at + 1)
                cost += mistake(at, ruling.actual if ruling else pegged)
                readings.append((cost, ((at, first, end), *spans)))
        return min(readings, key=lambda reading: reading[0])

    cost, spans = best(0, 0)
    return {at: list(rows[first:end]) for at, first, end in spans} if cost < _NEVER else {}
