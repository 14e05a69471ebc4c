"""The show: a hand or crib as a list of scoring combinations."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, product
from operator import itemgetter
from typing import NamedTuple

from . import suits
from .cards import JACK, VALUES, Card, faces
from .combinations import KINDS, Combination
from .errors import ImpossibleError
from .rules import STANDARD, Rules
from .spoken import say, summarise
from .suits import ALL, MIXED, Suiting
from .words import listed


class Subtotals(NamedTuple):
    """Points by kind."""

    fifteens: int = 0
    pairs: int = 0
    runs: int = 0
    flush: int = 0
    nobs: int = 0


@dataclass(frozen=True)
class Count:
    """A counted hand or crib."""

    hand: tuple[Card, ...]
    cut: Card
    crib: bool
    rules: Rules
    combinations: tuple[Combination, ...]
    suiting: Suiting  # what was counted
    suitings: frozenset[Suiting]  # what could be true
    remark: str = ""  # on how the cards were taken, where that is unusual

    def __repr__(self) -> str:
        return f"<Count {faces(self.hand)} | {self.cut.face}: {self.total} ({self.summary})>"

    @property
    def cards(self) -> tuple[Card, ...]:
        return (*self.hand, self.cut)

    def of(self, kind: str) -> list[Combination]:
        return [found for found in self.combinations if found.kind == kind]

    @property
    def total(self) -> int:
        return sum([found.points for found in self.combinations])

    @property
    def subtotals(self) -> Subtotals:
        return Subtotals(*(sum(found.points for found in self.of(kind)) for kind in KINDS))

    @property
    def spoken(self) -> str:
        return say(self.combinations)

    @property
    def summary(self) -> str:
        return summarise(self.combinations)

    @property
    def flush_open(self) -> bool:
        """Whether missing suits could change the points for a flush."""
        counted = _flush_points(self.suiting, self.crib, self.rules)
        return any(_flush_points(s, self.crib, self.rules) != counted for s in self.suitings)

    @property
    def nobs_open(self) -> bool:
        return any(other.nobs != self.suiting.nobs for other in self.suitings)

    @property
    def doubt(self) -> str:
        """How missing suits could change the total, or nothing if they cannot."""
        unsure = {"a flush": self.flush_open, "nobs": self.nobs_open}
        items = [item for item, is_open in unsure.items() if is_open]
        if not items:
            return ""
        *by_rank, _, _ = self.subtotals
        totals = {
            sum(by_rank) + _flush_points(s, self.crib, self.rules) + s.nobs for s in self.suitings
        }
        others = listed(sorted(totals - {self.total}), "or")
        return f"Suits are missing: {listed(items, 'or')} could make it {others}."

    @property
    def notes(self) -> tuple[str, ...]:
        hole = self.rules.no_heels_from
        dealer = f"a dealer who is short of hole {hole}" if hole else "the dealer"
        heels = f"The cut jack is his heels: 2 to {dealer} at the cut, and no part of this count."
        return tuple(
            filter(None, [self.remark, self.doubt, heels if self.cut.rank == JACK else ""])
        )


def _flush_points(suiting: Suiting, crib: bool, rules: Rules) -> int:
    return 0 if suiting.flush == MIXED else rules.flush_points(crib, suiting.flush == ALL)


@lru_cache(maxsize=8192)
def _shapes(ranks: tuple[int, ...]) -> list[tuple[str, tuple[int, ...], int]]:
    """The fifteens, pairs and runs of ranks in rising order, by position."""
    groups: list[tuple[int, tuple[int, ...]]] = [(0, ())]
    alike: dict[int, list[int]] = {}
    for at, rank in enumerate(ranks):
        value = VALUES[rank]
        groups += [(pips + value, (at, *group)) for pips, group in groups if pips + value <= 15]
        alike.setdefault(rank, []).append(at)
    fifteens = sorted([group for pips, group in groups if pips == 15], key=len)
    shapes = [("fifteen", group, 2) for group in fifteens]
    shapes += [("pair", pair, 2) for same in alike.values() for pair in combinations(same, 2)]
    stretch: list[list[int]] = []
    for rank, same in alike.items():
        stretch.append(same)
        if rank + 1 not in alike:
            if len(stretch) > 2:
                shapes += [("run", run, len(run)) for run in product(*stretch)]
            stretch = []
    return shapes


def count_show(
    hand: Sequence[Card],
    cut: Card,
    crib: bool = False,
    rules: Rules = STANDARD,
    *,
    out: tuple[Card, ...] = (),
    flush: str | None = None,
    nobs: bool | None = None,
) -> Count:
    """Count cards already checked. `flush` and `nobs` answer for suits that were left out."""
    hand = tuple(hand)
    cards = (*hand, cut)
    ranks = [card.rank for card in cards]
    order = sorted(range(len(cards)), key=ranks.__getitem__)
    rising = [cards[place] for place in order]
    found = []
    for kind, positions, points in _shapes(tuple(sorted(ranks))):
        pick = itemgetter(*positions)
        found.append(Combination(kind, pick(rising), points, pick(order)))

    suiting = suits.as_given(hand, cut)
    suitings = frozenset([suiting])
    if not all(card.suit for card in cards):
        suitings = frozenset(
            other
            for other in suits.possible(hand, cut, out)
            if flush in (None, other.flush) and nobs in (None, other.nobs)
        )
        if not suitings:
            raise ImpossibleError("No suits fit these cards and those answers on flush and nobs.")
        if flush is not None or nobs is not None:
            suiting = Suiting(flush or suiting.flush, all(other.nobs for other in suitings))
    if points := _flush_points(suiting, crib, rules):
        found.append(Combination("flush", cards[:points], points, tuple(range(points))))
    if suiting.nobs:
        jacks = [place for place, card in enumerate(hand) if card.rank == JACK]
        place = min(jacks, key=lambda at: (hand[at].suit != cut.suit, hand[at].suit != ""))
        found.append(Combination("nobs", (hand[place],), 1, (place,)))
    return Count(hand, cut, crib, rules, tuple(found), suiting, suitings)
