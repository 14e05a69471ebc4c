"""Exact odds for a hand or crib with unknown cards, counted by rank pattern."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import comb
from numbers import Real
from typing import NamedTuple

from muggins.notation.cards import Layout
from muggins.referee.cards import JACK, RANK_KEY, RANKS, SUITS, Card, check_one_pack, check_size
from muggins.referee.errors import ImpossibleError, NotationError, quoted
from muggins.referee.rules import Rules
from muggins.referee.totals import RANK_PARTS, key_of
from muggins.referee.words import plural
from muggins.work import Work

from .pack import Pack

_DUST = 1e-6  # rounding error: the rarest real case still counts as 1/144 of a hand


class Means(NamedTuple):
    fifteens: float
    pairs: float
    runs: float
    flush: float
    nobs: float

    def __repr__(self) -> str:
        return f"<Means {', '.join(f'{kind} {mean:.2f}' for kind, mean in self._asdict().items())}>"


class CutOdds(NamedTuple):
    card: Card
    chance: float
    mean: float

    def __repr__(self) -> str:
        return f"<Cut {self.card.face}: chance {self.chance:.1%}, mean {self.mean:.2f}>"


@dataclass(frozen=True)
class Odds:
    distribution: dict[int, float]  # score: probability, in rising order
    parts: Means
    cuts: tuple[CutOdds, ...]
    assumptions: tuple[str, ...]

    def __repr__(self) -> str:
        return f"<Odds mean {self.mean:.2f}, from {self.lowest} to {self.highest}>"

    @property
    def mean(self) -> float:
        return sum(points * chance for points, chance in self.distribution.items())

    @property
    def lowest(self) -> int:
        return min(self.distribution)

    @property
    def highest(self) -> int:
        return max(self.distribution)

    def at_least(self, points: float) -> float:
        if not isinstance(points, Real):
            raise NotationError(f"points must be a number, not {quoted(points)}.")
        return min(1.0, sum(p for score, p in self.distribution.items() if score >= points))


def assumptions(held: Sequence[Card], cut: Card | None, seen: Sequence[Card]) -> tuple[str, ...]:
    said = []
    if not all(card.suit for card in held):
        said.append("Suits are missing, so no flush is assumed.")
    if any(card.rank == JACK and not card.suit for card in held):
        said.append("A jack without a suit has its average chance of nobs.")
    if (cut and not cut.suit) or not all(card.suit for card in seen):
        said.append("A cut or seen card without a suit is equally likely to be any that is left.")
    return tuple(said)


def odds_of(layout: Layout, crib: bool, rules: Rules, seen: Sequence[Card] = ()) -> Work[Odds]:
    check_size("a crib" if crib else "a hand", len(layout.held), rules.held(crib))
    held, seen = [card for card in layout.held if card], (*seen, *layout.thrown)
    check_one_pack([*held, layout.cut, *seen])
    pack, unknown = Pack([*held, *seen]), len(layout.held) - len(held)
    if pack.size <= unknown:
        left = pack.size - 1 if layout.cut else pack.size
        raise ImpossibleError(
            f"Too many cards are marked as seen: {plural(left, 'card')} "
            "left in the pack cannot fill the unknown ones."
        )
    cuts = _cuts(pack, layout.cut)
    flush_points = {with_cut: rules.flush_points(crib, with_cut) for with_cut in (False, True)}
    distribution: dict[int, float] = defaultdict(float)
    parts, by_cut = [0.0] * len(Means._fields), []
    cases = comb(pack.size - 1, unknown)
    fillings = None
    for done, (cut, chance) in enumerate(cuts):
        yield done / len(cuts)
        if not fillings or fillings.rank != cut.rank:
            fillings = _Fillings(held, unknown, pack, cut.rank)
        ways, points = fillings.with_cut(cut, flush_points)
        for score, hands in ways.items():
            if hands > _DUST:
                distribution[score] += chance * hands / cases
        parts = [mean + chance * part / cases for mean, part in zip(parts, points, strict=True)]
        by_cut.append(CutOdds(cut, chance, sum(points) / cases))
    said = assumptions(held, layout.cut, seen)
    return Odds(dict(sorted(distribution.items())), Means(*parts), tuple(by_cut), said)


def _cuts(pack: Pack, cut: Card | None) -> list[tuple[Card, float]]:
    if cut:
        suits = [cut.suit] if cut.suit else pack.suits[cut.rank]
        return [(Card(cut.rank, suit), 1 / len(suits)) for suit in suits]
    return [
        (Card(rank, suit), pack.holds(rank, suit) / pack.size)
        for rank in RANKS
        for suit in pack.suits[rank]
        if pack.left[rank]
    ]


class _Fillings:
    """Every way to fill the hand, for one rank of cut. Ranks are scored once for all its suits."""

    def __init__(self, held: list[Card], unknown: int, pack: Pack, rank: int) -> None:
        self.held, self.pack, self.rank = held, pack, rank
        base = key_of([card.rank for card in held]) + RANK_KEY[rank]
        rest = pack.without(Card(rank))
        self.ways: dict[tuple[int, int], int] = defaultdict(int)  # by points and jacks drawn
        fifteens = pairs = runs = 0
        for key, ways, jacks in rest.draws(unknown):
            for_fifteens, for_pairs, for_runs = RANK_PARTS[base + key]
            self.ways[for_fifteens + for_pairs + for_runs, jacks] += ways
            fifteens += ways * for_fifteens
            pairs += ways * for_pairs
            runs += ways * for_runs
        self.parts = (fifteens, pairs, runs)

        # By suit, points, whether a jack was drawn, and whether the cut's rank was.
        self.flushes: dict[tuple[str, int, int, bool], float] = defaultdict(float)
        for suit in SUITS:
            if all(card.suit == suit for card in held):
                for key, share, jacks in rest.flush_draws(unknown, suit):
                    twin = bool(key & RANK_KEY[rank])
                    self.flushes[suit, sum(RANK_PARTS[base + key]), jacks, twin] += share

    def with_cut(
        self, cut: Card, flush_points: dict[bool, int]
    ) -> tuple[dict[int, float], list[float]]:
        """Hands by score, and their summed points by kind."""
        named = Card(JACK, cut.suit) in self.held
        unnamed = self.held.count(Card(JACK))
        each = 0 if cut.rank == JACK else self.pack.share(JACK, cut.suit)
        ways: dict[int, float] = defaultdict(float)
        nobs = flush = 0.0
        for (points, jacks), hands in self.ways.items():
            lucky = hands if named else hands * (jacks + unnamed) * each
            ways[points] += hands - lucky
            ways[points + 1] += lucky
            nobs += lucky
        suits_left = len(self.pack.suits[cut.rank])
        for (suit, points, jacks, twin), share in self.flushes.items():
            if twin:  # tallied before the cut's suit was known, which it cannot share
                share *= 0 if suit == cut.suit else suits_left / (suits_left - 1)
            if named or (jacks and suit == cut.suit):
                points += 1  # for nobs
            ways[points] -= share
            ways[points + flush_points[suit == cut.suit]] += share
            flush += share * flush_points[suit == cut.suit]
        return ways, [*self.parts, flush, nobs]
