"""Where a deal can have left the pegs, given as much of it as is known."""

from collections.abc import Iterator
from typing import NamedTuple

from muggins.referee.audit import as_meant
from muggins.referee.deal import Deal, Phase
from muggins.referee.rules import DEALER, HEELS, PONE
from muggins.referee.score_sheet import Scores, peg_entry
from muggins.referee.show import count_show

from .counts import SHOWS, Counts, owner_of, said_in
from .marks import Piece
from .writer import is_in_doubt

_MOST_PEGGED = 30  # by one player in a play
_NOBS = 1


class Gain(NamedTuple):
    seat: int
    least: int
    most: int


# Either player may have pegged last, and so pone has a turn after the dealer's.
_UNKNOWN_PLAY = (Gain(PONE, 0, _MOST_PEGGED), Gain(DEALER, 0, _MOST_PEGGED), Gain(PONE, 0, 0))


class Reach(NamedTuple):
    start: Scores
    hole: int
    gains: tuple[Gain, ...] = ()  # in the order that they are pegged

    def _spans(self) -> Iterator[tuple[int, list[range]]]:
        """Who has just pegged, and the holes that each seat may then be on."""
        least, most = list(self.start), list(self.start)
        for seat, *points in [Gain(PONE, 0, 0), *self.gains]:
            for holes, gain in zip((least, most), points, strict=True):
                holes[seat] = max(0, min(self.hole, holes[seat] + gain))
            yield seat, [range(low, high + 1) for low, high in zip(least, most, strict=True)]
            if self.hole in least:
                return

    @property
    def at_the_end(self) -> list[range]:
        return list(self._spans())[-1][1]

    def allows(self, scores: Scores) -> bool:
        """A peg that goes out stops the deal, so that the other has only what came before."""
        moments = [spans for seat, spans in self._spans() if scores[seat] == self.hole]
        return any(
            all(score in span for score, span in zip(scores, spans, strict=True))
            for spans in (moments if self.hole in scores else [self.at_the_end])
        )


def _true_count(deal: Deal, place: int) -> Gain:
    """Missing suits may add a flush or nobs."""
    (cards, is_crib), seat = deal.show(place), owner_of(place)
    if None in cards or deal.cut is None:
        return Gain(seat, 0, max(deal.rules.show_scores()))
    count = count_show([*filter(None, cards)], deal.cut, is_crib, deal.rules)
    flush = deal.rules.flush_points(is_crib, with_cut=True) - count.subtotals.flush
    return Gain(seat, count.total, count.total + flush * count.flush_open + _NOBS * count.nobs_open)


def _of_a_show(deal: Deal, place: int, count: Piece) -> list[Gain] | None:
    """What a hand or crib can have pegged, or None if its entry in the deal settles that."""
    seat, said, best = owner_of(place), said_in(count), max(deal.rules.show_scores())
    if said is None and not count.is_marked:
        return [_true_count(deal, place)]
    is_called = count.called is not None
    # Without the cards, there is no telling whether a count was called, or what came of that.
    lacks_cards = deal.worth(place) is None or (is_called and is_in_doubt(deal, place))
    if lacks_cards and count.worth is None and not count.text.startswith("+"):
        return [Gain(seat, 0, max(best, said or 0)), Gain(1 - seat, 0, best)]
    if place < deal.counted:
        return None
    if is_called or said is None:
        return [Gain(seat, 0, best), Gain(1 - seat, 0, best)]
    return [Gain(seat, as_meant(said, deal.worth(place)), said)]


def _gains(deal: Deal, counts: list[Piece], has_renege: bool) -> Iterator[Gain]:
    scores, place = deal.setup.scores, 0
    if deal.cut is None and deal.rules.pegs_heels(scores[DEALER]):
        yield Gain(DEALER, 0, HEELS)
    if has_renege:  # its penalty may not be written
        yield from _UNKNOWN_PLAY
    for entry in deal.entries:
        made, gains = peg_entry(entry, scores, deal.rules), None
        if entry.kind in ("hand", "crib"):
            gains, place = _of_a_show(deal, place, counts[place]), place + 1
        yield from gains or (Gain(move.side, move.points, move.points) for move, _ in made)
        scores = made[-1][1] if made else scores
    if deal.phase is Phase.PLAY:
        yield from _UNKNOWN_PLAY
    for place in range(deal.counted, SHOWS):
        yield from _of_a_show(deal, place, counts[place]) or ()


def reach_of(deal: Deal, counts: Counts, has_renege: bool) -> Reach:
    gains = tuple(_gains(deal, counts.of_the_shows, has_renege))
    return Reach(deal.setup.scores, deal.rules.game_hole, gains)
