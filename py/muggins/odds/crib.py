"""What a throw is worth in the crib, given how the other cards are likely to be thrown."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from operator import mul

from muggins.referee.cards import COUNTER_MASK, JACK, RANK_KEY, RANKS, SUITS, Card
from muggins.referee.lazy_dict import LazyDict
from muggins.referee.rules import Rules
from muggins.referee.totals import RANK_POINTS, how_many, key_of

from .holdings import HOLDINGS, keys_of
from .pack import Pack

BEST_SHOW = 29  # of four cards and the cut


@cache
def _points_with(throw: tuple[int, ...], size: int) -> bytes:
    """By holding of this size: what it makes with these one or two ranks, if a pack allows."""
    base, low, high = key_of(throw), throw[0], throw[-1]
    lows, highs = (len(SUITS) - throw.count(rank) for rank in (low, high))
    return bytes(
        RANK_POINTS[base + key] if ranks.count(low) <= lows and ranks.count(high) <= highs else 0
        for key, ranks in zip(keys_of(size), HOLDINGS[size], strict=True)
    )


class Crib:
    """The cards that join our throw: `unknown` of them, by `rates` or at random, and the cut."""

    def __init__(
        self, pack: Pack, unknown: int, rules: Rules, rates: dict[int, float] | None = None
    ) -> None:
        self.pack, self.unknown, self.rules, self.rates = pack, unknown, rules, rates
        possible = pack.draws(unknown)
        draws = [(key, ways * self._rate(key), jacks) for key, ways, jacks in possible]
        self._cases = sum(weight for _, weight, _ in draws) * (pack.size - unknown)
        self._flushes = LazyDict(self._flush)
        self._suited = LazyDict(self._suited_shares)
        self._ways = {key: ways for key, ways, _ in possible}
        self._keys = [key for key, _, _ in draws]
        self._weights = [weight / self._cases for _, weight, _ in draws]
        self._with_jacks = [(at, jacks) for at, (_, _, jacks) in enumerate(draws) if jacks]
        self._cuts = [rank for rank in RANKS if pack.left[rank]]
        self._chances = LazyDict(self._with_cut)
        self._nobs = LazyDict(self._thrown_nobs)

    def _with_cut(self, rank: int) -> list[float]:
        """The chance of each draw together with a cut of this rank."""
        left, unit = self.pack.left[rank], RANK_KEY[rank]
        draws = zip(self._keys, self._weights, strict=True)
        return [weight * (left - (key // unit & COUNTER_MASK)) for key, weight in draws]

    def _rate(self, key: int) -> float:
        return self.rates[key] if self.rates else 1

    @cached_property
    def _patterns(self) -> list[float]:
        """By holding: the draw and the cut together, which score alike whichever is which."""
        merged = dict.fromkeys(keys_of(self.unknown + 1), 0.0)
        for rank in self._cuts:
            cut = RANK_KEY[rank]
            for key, chance in zip(self._keys, self._chances[rank], strict=True):
                merged[key + cut] += chance
        return list(merged.values())

    @cached_property
    def _drawn_nobs(self) -> float:
        return sum(
            sum([self._chances[rank][at] * jacks for at, jacks in self._with_jacks])
            * self.pack.nobs(Card(JACK), Card(rank))
            for rank in self._cuts
        )

    def _thrown_nobs(self, jack: Card) -> float:
        return sum(sum(self._chances[r]) * self.pack.nobs(jack, Card(r)) for r in self._cuts)

    def _parts(self, throw: Sequence[Card]) -> tuple[bytes, float, float]:
        """Return the points for each pattern of ranks, and the means for nobs and a flush."""
        points = _points_with(tuple(sorted(card.rank for card in throw)), self.unknown + 1)
        nobs = sum([self._nobs[card] for card in throw if card.rank == JACK])
        suits = {card.suit for card in throw}
        flush = self._flushes[throw[0].suit] if len(suits) == 1 and throw[0].suit else 0
        return points, nobs + self._drawn_nobs, flush

    def mean(self, throw: Sequence[Card]) -> float:
        points, nobs, flush = self._parts(throw)
        by_rank: float = sum(map(mul, self._patterns, points))
        return by_rank + nobs + flush

    def chances_before_cut(self, throw: Sequence[Card]) -> list[float]:
        """Return the chance of each score. Nobs and a flush are taken as independent of ranks."""
        points, nobs, flush = self._parts(throw)
        found = [0.0] * len(self.rules.show_scores())
        for score, chance in zip(points, self._patterns, strict=True):
            found[score] += chance
        for_a_flush = self.rules.flush_points(crib=True, with_cut=True)
        for extra, chance in ((1, nobs), (for_a_flush, flush / for_a_flush)):
            raised = [0.0] * extra + found
            found = [a + chance * (b - a) for a, b in zip(found, raised, strict=False)]
        return found

    def _flush(self, suit: str) -> float:
        in_suit = [(RANK_KEY[rank], self.pack.holds(rank, suit)) for rank in RANKS]
        with_cut = without = 0.0
        for key, ways, _ in self.pack.flush_draws(self.unknown, suit):
            matching = sum([chance for rank, chance in in_suit if not key & rank])
            with_cut += ways * self._rate(key) * matching
            without += ways * self._rate(key) * (self.pack.size - self.unknown - matching)
        points = with_cut * self.rules.flush_points(crib=True, with_cut=True)
        points += without * self.rules.flush_points(crib=True, with_cut=False)
        return points / self._cases

    def _suited_shares(self, suit: str) -> list[tuple[int, float]]:
        """The place of each draw that could be all of this suit, and the share of it that is."""
        ways = {key: ways for key, ways, _ in self.pack.flush_draws(self.unknown, suit)}
        return [
            (at, ways[key] / self._ways[key]) for at, key in enumerate(self._keys) if key in ways
        ]

    def _flushes_with(self, base: int, suit: str, cut: Card) -> Iterator[tuple[int, float, bool]]:
        """Each draw that makes a flush worth points, its chance, and whether the cut matches."""
        matches, left = self.pack.is_of(cut, suit), self.pack.left[cut.rank]
        four_count = self.rules.flush_points(crib=True, with_cut=False)
        for at, share in self._suited[suit] if matches or four_count else ():
            if chance := self._chances[cut.rank][at] * share:
                key = self._keys[at]
                if key & RANK_KEY[cut.rank]:  # the cut is then another card of that rank
                    chance *= left / (left - 1)
                elif matches:
                    yield base + key, chance * matches, True
                if four_count:
                    yield base + key, chance * (1 - matches), False

    def chances(self, throw: Sequence[Card], cut: Card) -> list[float]:
        """Return the chance of each score with this cut. One with no suit is any of its rank."""
        base = key_of([card.rank for card in throw]) + RANK_KEY[cut.rank]
        scores = len(self.rules.show_scores())
        by_draw, by_rank = self._chances[cut.rank], [0.0] * scores
        for key, chance in zip(self._keys, by_draw, strict=True):
            if chance:
                by_rank[RANK_POINTS[base + key]] += chance
        thrown = sum([self.pack.nobs(card, cut) for card in throw])
        with_nobs, each = [thrown * chance for chance in by_rank], self.pack.nobs(Card(JACK), cut)
        for at, jacks in self._with_jacks:
            if by_draw[at]:
                with_nobs[RANK_POINTS[base + self._keys[at]]] += by_draw[at] * jacks * each
        found = [0.0] * (scores + 1)  # with room to add nobs to the best
        if throw[0].suit and len({card.suit for card in throw}) == 1:
            flush = [self.rules.flush_points(True, with_cut) for with_cut in (False, True)]
            for key, chance, with_cut in self._flushes_with(base, throw[0].suit, cut):
                # In a flush, any jack is nobs exactly when the cut matches too.
                points, nobs = (
                    RANK_POINTS[key],
                    with_cut and cut.rank != JACK and how_many(JACK, key),
                )
                by_rank[points] -= chance
                with_nobs[points] -= chance * nobs
                found[points + flush[with_cut] + nobs] += chance
        for points, chance in enumerate(by_rank):
            if chance > 0:
                share = min(chance, max(0, with_nobs[points]))
                found[points] += chance - share
                found[points + 1] += share
        mass = sum(found)
        return [chance / mass for chance in found[:scores]]
