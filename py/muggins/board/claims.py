"""Which pegs on a board could have been for which card of the play.

A board knows who pegged what, and in what order, but not why. One card's points may have been
pegged in several moves, wrongly, or not at all. This lists the readings, and chooses none.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

from .log import Row

ClaimRows = tuple[Row, ...]  # all that was pegged for one card
Reading = tuple[ClaimRows, ...]  # by card
_IMPOSSIBLE = 1000  # more mistakes than any play has
_MOST_READINGS = 200


def total_of(rows: Sequence[Row]) -> int:
    return sum(row.entry.points for row in rows)


class Pegs(NamedTuple):
    """The pegs of a play, and what is known of the cards that they were for."""

    rows: Sequence[Row]
    owners: Sequence[int]  # the side that laid each card
    is_right: Callable[[int, int], bool]  # given a card's place, and the points pegged for it
    may_open_with_heels: bool  # the first row may be his heels, pegged as a plain 2
    may_run_on: bool  # the last rows may be for something after the last card given


class _Step(NamedTuple):
    row: int  # the next row, and the next card
    card: int
    mistakes: int
    claim: ClaimRows | None  # None where a row is passed over


class Readings:
    """The readings that agree with what the players have said was pegged, by card."""

    def __init__(self, pegs: Pegs, said: Mapping[int, int]) -> None:
        self._pegs, self._said = pegs, said
        self._fewest_from = cache(self._count_fewest)
        self.fewest_mistakes = self._fewest_from(0, 0)  # beyond what the players have said

    @property
    def exist(self) -> bool:
        return self.fewest_mistakes < _IMPOSSIBLE

    def likely(self, suspected: int) -> list[Reading]:
        """Returns those with the fewest mistakes, and then those with up to `suspected`."""
        if not self.exist:
            return []
        budgets = dict.fromkeys([self.fewest_mistakes, max(suspected, self.fewest_mistakes)])
        found = (reading for budget in budgets for reading in self._within(budget, 0, 0))
        return list(dict.fromkeys(islice(found, _MOST_READINGS)))

    def _is_whole(self, row: int, card: int) -> bool:
        pegs = self._pegs
        return card == len(pegs.owners) and (pegs.may_run_on or row == len(pegs.rows))

    def _count_fewest(self, row: int, card: int) -> int:
        if self._is_whole(row, card):
            return 0
        steps = self._steps(row, card)
        totals = [step.mistakes + self._fewest_from(step.row, step.card) for step in steps]
        return min(totals, default=_IMPOSSIBLE)

    def _within(self, budget: int, row: int, card: int) -> Iterator[Reading]:
        if self._is_whole(row, card):
            yield ()
            return
        for step in self._steps(row, card):
            if step.mistakes + self._fewest_from(step.row, step.card) <= budget:
                for rest in self._within(budget - step.mistakes, step.row, step.card):
                    yield rest if step.claim is None else (step.claim, *rest)

    def _steps(self, row: int, card: int) -> Iterator[_Step]:
        pegs = self._pegs
        for claim in self._claims(row, card) if card < len(pegs.owners) else ():
            ruling = claim[0].entry.ruling if claim else None
            if self._said.get(card, total_of(claim)) != total_of(claim):
                continue
            is_right = pegs.is_right(card, ruling.actual if ruling else total_of(claim))
            if is_right or not ruling:
                mistakes = 0 if is_right or card in self._said else 1
                yield _Step(row + len(claim), card + 1, mistakes, claim)
        if row < len(pegs.rows):
            is_heels = row == card == 0 and pegs.may_open_with_heels
            yield _Step(row + 1, card, 0 if is_heels else 1, None)

    def _claims(self, row: int, card: int) -> Iterator[ClaimRows]:
        """Yields each claim that could start at this row, from none. A ruled peg stands alone."""
        claim: ClaimRows = ()
        yield claim
        for piece in self._pegs.rows[row:]:
            if piece.entry.side != self._pegs.owners[card] or (claim and piece.entry.ruling):
                return
            claim = (*claim, piece)
            yield claim
            if piece.entry.ruling:
                return
