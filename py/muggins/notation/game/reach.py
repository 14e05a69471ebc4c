"""Where a deal can have left the pegs, given as much of it as is known."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from muggins.referee.audit import as_meant
from muggins.referee.deal import Deal, Phase
from muggins.referee.rules import HEELS, PONE, Form
from muggins.referee.score_sheet import SHOWS, Scores, peg_entry
from muggins.referee.show import count_show

from .counts import Counts, said_in
from .marks import Piece

_MOST_PEGGED, _WITH_CARDS = 30, 4  # a side pegs at most 30 for each 4 cards that it lays
_NOBS = 1


class Gain(NamedTuple):
    side: int
    least: int
    most: int


def _unknown_play(form: Form) -> list[Gain]:
    """Return what each side can peg in a play that is not given.

    The sides are gone through again for no points, since any of them may have been the one to go
    out, after all the others had pegged.
    """
    most = _MOST_PEGGED * ceil(form.hand * form.players / form.sides / _WITH_CARDS)
    return [Gain(side, 0, points) for points in (most, 0) for side in range(form.sides)][:-1]


def _owner_of(deal: Deal, place: int) -> int:
    return deal.side_of(deal.rules.form.show_order[place])


class Reach(NamedTuple):
    start: Scores
    hole: int
    gains: tuple[Gain, ...] = ()  # in the order that they are pegged

    def _spans(self) -> Iterator[tuple[int, list[range]]]:
        """Who has just pegged, and the holes that each side may then be on."""
        least, most = list(self.start), list(self.start)
        for side, *points in [Gain(PONE, 0, 0), *self.gains]:
            for holes, gain in zip((least, most), points, strict=True):
                holes[side] = max(0, min(self.hole, holes[side] + gain))
            yield side, [range(low, high + 1) for low, high in zip(least, most, strict=True)]
            if self.hole in least:
                return

    @property
    def at_the_end(self) -> list[range]:
        return list(self._spans())[-1][1]

    def allows(self, scores: Scores) -> bool:
        """Whether the deal can end on these scores. It stops as soon as a peg goes out."""
        moments = [spans for side, spans in self._spans() if scores[side] == self.hole]
        return any(
            all(score in span for score, span in zip(scores, spans, strict=True))
            for spans in (moments if self.hole in scores else [self.at_the_end])
        )


def _true_count(deal: Deal, place: int) -> Gain:
    """Return what a hand or crib can be worth, where missing suits may add a flush or nobs."""
    (cards, is_crib), side = deal.show(place), _owner_of(deal, place)
    if None in cards or deal.cut is None:
        return Gain(side, 0, max(deal.rules.show_scores()))
    count = count_show([*filter(None, cards)], deal.cut, is_crib, deal.rules)
    flush = deal.rules.flush_points(is_crib, with_cut=True) - count.subtotals.flush
    return Gain(side, count.total, count.total + flush * count.flush_open + _NOBS * count.nobs_open)


def _of_a_show(deal: Deal, place: int, count: Piece) -> list[Gain] | None:
    """What a hand or crib can have pegged, or None if its entry in the deal settles that."""
    side, said, best = _owner_of(deal, place), said_in(count), max(deal.rules.show_scores())
    if said is None and not count.is_marked:
        return [_true_count(deal, place)]
    is_called = count.called is not None
    to_callers = [Gain(other, 0, best) for other in range(deal.rules.form.sides) if other != side]
    # Without the cards, there is no telling whether a count was called, or what came of that.
    lacks_cards = deal.worth(place) is None or (is_called and deal.is_in_doubt(place))
    if lacks_cards and count.worth is None and not count.text.startswith("+"):
        return [Gain(side, 0, max(best, said or 0)), *to_callers]
    if place < deal.counted:
        return None
    if is_called or said is None:
        return [Gain(side, 0, best), *to_callers]
    return [Gain(side, as_meant(said, deal.worth(place), deal.rules), said)]


def _gains(deal: Deal, counts: Counts, has_renege: bool) -> Iterator[Gain]:
    form, scores, place = deal.rules.form, deal.setup.scores, 0
    dealer = deal.side_of(form.dealer)
    if deal.cut is None and deal.rules.pegs_heels(scores[dealer]):
        yield Gain(dealer, 0, HEELS)
    if has_renege:  # its penalty may not be written
        yield from _unknown_play(form)
    for entry in deal.entries:
        made, gains = peg_entry(entry, scores, deal.rules), None
        if entry.kind in SHOWS:
            gains, place = _of_a_show(deal, place, counts.at_place(place)), place + 1
        yield from gains or (Gain(move.side, move.points, move.points) for move, _ in made)
        scores = made[-1][1] if made else scores
    if deal.phase is Phase.PLAY:
        yield from _unknown_play(form)
    for place in range(deal.counted, len(form.show_order)):
        yield from _of_a_show(deal, place, counts.at_place(place)) or ()


def reach_of(deal: Deal, counts: Counts, has_renege: bool) -> Reach:
    gains = tuple(_gains(deal, counts, has_renege))
    return Reach(deal.setup.scores, deal.rules.game_hole, gains)
