"""What the opponent's hand may score, given the cards that they have laid."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from muggins.engine import tables
from muggins.odds.holdings import HAND
from muggins.odds.pack import Pack
from muggins.referee.cards import JACK, RANK_KEY, RANKS, SUITS, Card
from muggins.referee.lazy_dict import LazyDict
from muggins.referee.rules import Rules
from muggins.referee.totals import RANK_POINTS, has_pair, how_many, key_of

ScoreChances = list[tuple[int, float]]  # each score, with its chance
# Hands that agree in all of these score alike: the place of the cut, the points by rank, the
# unseen jacks, whether it may be a flush, and if so whether it holds the cut's rank.
Kind = tuple[int, int, int, bool, bool]


def merged(chances: Iterable[tuple[int, float]]) -> ScoreChances:
    found: dict[int, float] = defaultdict(float)
    for points, chance in chances:
        found[points] += chance
    mass = sum(found.values())
    return [(points, chance / mass) for points, chance in found.items() if chance > 0]


def _flush_chance(suits: Sequence[str]) -> float:
    """Return the chance of a flush, for a hand with no pair that has shown these suits."""
    if len(set(suits)) > 1:
        return 0
    if len(suits) == HAND:
        return 1
    usual = tables.winning().flush_rate
    # A hand that is no flush shows so many cards of one suit only once in this many times.
    rarity = float(len(SUITS) ** max(0, len(suits) - 1))
    return usual / (usual + (1 - usual) / rarity)


class TheirHand:
    """Their unseen cards are given as a rank key. Each possible cut comes with its weight."""

    def __init__(
        self, laid: Sequence[Card], pack: Pack, cuts: Sequence[tuple[Card, float]], rules: Rules
    ) -> None:
        self.pack, self.cuts, self.rules = pack, cuts, rules
        self._laid = key_of([card.rank for card in laid])
        self._lacks_one = len(laid) == HAND - 1
        self._jacks = [card for card in laid if card.rank == JACK]
        suits = [card.suit for card in laid if card.suit]
        self._suit, self._flush = suits[0] if suits else "", _flush_chance(suits)
        self._not_in_suit = key_of([r for r in RANKS if suits and not pack.holds(r, self._suit)])
        self._of_kind = LazyDict(self._scores)
        self.with_ranks: dict[int, ScoreChances] = LazyDict(
            lambda unseen: self.average([(unseen, 1)])
        )

    def average(self, holdings: Iterable[tuple[int, float]]) -> ScoreChances:
        """Return the chance of each score, over these unseen cards with their weights."""
        kinds: dict[Kind, float] = defaultdict(float)
        held = [(unseen, weight) for unseen, weight in holdings if weight]
        for at, (cut, share) in enumerate(self.cuts):
            rank, cut_key = cut.rank, RANK_KEY[cut.rank]
            for unseen, weight in held:
                key = unseen + self._laid
                if (alike := how_many(rank, key)) < len(SUITS):
                    suited = self._flush > 0 and not (has_pair(key) or unseen & self._not_in_suit)
                    points, jacks = RANK_POINTS[key + cut_key], how_many(JACK, unseen)
                    kinds[at, points, jacks, suited, suited and alike > 0] += weight * share
        # The search also visits holdings that the belief gives no weight.
        cases = [(n, w * p) for kind, w in kinds.items() for n, p in self._of_kind[kind]]
        return merged(cases or [(0, 1)])

    def _scores(self, kind: Kind) -> ScoreChances:
        at, points, unseen_jacks, suited, holds_the_cuts_rank = kind
        cut, jacks = self.cuts[at][0], self._jacks + [Card(JACK)] * unseen_jacks
        nobs, flush = sum(self.pack.nobs(jack, cut) for jack in jacks), self._flush if suited else 0
        if flush and unseen_jacks and self._lacks_one and cut.rank != JACK:
            # Unless that last card makes the flush, it is a jack of another suit.
            others = [Card(JACK, suit) for suit in self.pack.suits[JACK] if suit != self._suit]
            nobs = sum(self.pack.nobs(jack, cut) for jack in others) / (len(others) or 1)
        matches = self.pack.is_of(cut, self._suit) if self._suit else 1 / len(SUITS)
        five = 0 if holds_the_cuts_rank else flush * matches
        cases = [
            (points, (1 - flush) * (1 - nobs)),
            (points + 1, (1 - flush) * nobs),
            (points + self.rules.flush_points(False, with_cut=False), flush - five),
            # A jack in a flush of five is nobs.
            (points + self.rules.flush_points(False, with_cut=True) + len(jacks), five),
        ]
        return [(score, chance) for score, chance in cases if chance]
