"""Pegging to the score: what each ending of the play is worth as a chance of winning."""

from collections import defaultdict
from collections.abc import Iterable
from operator import mul

from ..referee.cards import JACK, RANK_KEY, RANKS, Card
from ..referee.totals import RANK_POINTS, Table, key_of
from . import tables
from .crib import MOST, Crib, throw_rates
from .deal_chances import show_chances
from .discard import hands_by_cut
from .holdings import HOLDINGS, Weights
from .pack import Pack
from .search import Goal
from .sight import Sight
from .winning import Score, pone_wins_after

Chances = list[tuple[int, float]]
# Our pegs, their pegs, the ranks that they lay, and whether we won (None while the game is open).
Standing = tuple[int, int, int, bool | None]


def _merged(chances: Iterable[tuple[int, float]]) -> Chances:
    found: dict[int, float] = defaultdict(float)
    for points, chance in chances:
        found[points] += chance
    mass = sum(found.values())
    return [(points, chance / mass) for points, chance in found.items() if chance > 1e-9 * mass]


class Endgame:
    def __init__(self, sight: Sight, belief: Weights, needs: Score) -> None:
        self.sight, self.needs = sight, needs
        self.laid = sight.laid_by(not sight.dealer)
        self.pack = Pack([*sight.own, *self.laid])
        cut, rules, size = sight.cut, sight.play.rules, 4 - len(self.laid)
        self.cuts = [(cut, 1.0)] if cut else [(Card(r), self.pack.left[r]) for r in RANKS]
        self.mine = self._my_hand()
        self.crib = self._crib(Pack([card for card in self.pack.seen if card is not cut]))
        self._rows = Table(self._row)
        self._before_crib = Table(self._crib_to_come)
        self._before_theirs = Table(self._my_hand_to_come)
        self._flush_points = rules.flush_points(False, with_cut=False)
        # With two cards or fewer unseen, each ending counts the very hand that it reveals. Earlier,
        # that would undo the search's sharing, so their hand is averaged over today's belief.
        self.follows = size <= 2
        self.theirs = Table(self._their_hand) if self.follows else {0: self._average(belief, size)}

    @property
    def goal(self) -> Goal:
        return Goal((0, 0, 0, None), self._we_peg, self._they_peg, self._worth)

    def _we_peg(self, standing: Standing, points: int) -> Standing:
        mine, theirs, ranks, won = standing
        if won is None and mine + points >= self.needs[0]:
            won = True
        return _standing(mine + points, theirs, ranks, won)

    def _they_peg(self, standing: Standing, points: int, rank: int) -> Standing:
        mine, theirs, ranks, won = standing
        if won is None and theirs + points >= self.needs[1]:
            won = False
        return _standing(mine, theirs + points, ranks + RANK_KEY[rank] * self.follows, won)

    def _worth(self, standing: Standing) -> complex:
        mine, theirs, ranks, won = standing
        if won is not None:
            return complex(won, mine - theirs)
        win = sum([p * self._before_theirs[mine, theirs + hand] for hand, p in self.theirs[ranks]])
        return complex(win, mine - theirs)

    def _my_hand_to_come(self, scored: tuple[int, int]) -> float:
        mine, theirs = scored
        if self.sight.dealer:
            return 1 - sum([p * self._before_crib[theirs, mine + hand] for hand, p in self.mine])
        return sum([p * self._before_crib[mine + hand, theirs] for hand, p in self.mine])

    def _crib_to_come(self, scored: tuple[int, int]) -> float:
        pone, dealer = scored
        return float(sum(map(mul, self.crib, self._rows[pone][dealer:])))

    def _row(self, pone: int) -> list[float]:
        """Pone's chance after scoring so many more, by the dealer's points."""
        pone_needs, dealer_needs = self.needs[::-1] if self.sight.dealer else self.needs
        return [pone_wins_after(pone_needs - pone, dealer_needs - n) for n in range(4 * MOST)]

    def _my_hand(self) -> Chances:
        cut, rules = self.sight.cut, self.sight.play.rules
        if not cut:
            hands = hands_by_cut(self.sight.keep, self.pack, rules)
            return _merged((points, chance) for (_, points), chance in hands.items())
        # Put the cut back, and keep only the cases in which it turns up again.
        pack = Pack([card for card in self.pack.seen if card is not cut])
        pack.suits[cut.rank] = [cut.suit] if cut.suit else pack.suits[cut.rank]
        hands = hands_by_cut(self.sight.keep, pack, rules)
        return _merged((points, p) for (rank, points), p in hands.items() if rank == cut.rank)

    def _crib(self, pack: Pack) -> list[float]:
        sight = self.sight
        crib = (
            Crib(pack, 2, sight.play.rules, throw_rates(not sight.dealer)) if sight.thrown else None
        )
        found = _merged(
            (points, weight * chance)
            for cut, weight in self.cuts
            if weight
            for points, chance in enumerate(
                crib.chances(sight.thrown, cut.rank) if crib else show_chances("crib", cut.rank)
            )
        )
        return [dict(found).get(points, 0) for points in range(MOST + 1)]

    def _average(self, belief: Weights, size: int) -> Chances:
        if not self.sight.cut and size == 4:  # nothing is known that self-play does not cover
            kind = "pone_hand" if self.sight.dealer else "dealer_hand"
            shows = [(weight, show_chances(kind, cut.rank)) for cut, weight in self.cuts]
            return _merged((n, w * p) for w, chances in shows for n, p in enumerate(chances))
        return _merged(
            (points, weight * chance)
            for ranks, weight in zip(HOLDINGS[size], belief, strict=True)
            if weight
            for points, chance in self._their_hand(key_of(ranks))
        )

    def _their_hand(self, unseen: int) -> Chances:
        """What the cards that they have laid would score with these ranks."""
        key = unseen + key_of([card.rank for card in self.laid])
        unseen_jacks = [Card(JACK)] * (unseen // RANK_KEY[JACK] & 7)
        jacks = [card for card in self.laid if card.rank == JACK] + unseen_jacks
        cases = []
        for cut, weight in self.cuts:
            if weight and key // RANK_KEY[cut.rank] & 7 < 4:
                points = RANK_POINTS[key + RANK_KEY[cut.rank]]
                nobs = sum(self.pack.nobs(jack, cut) for jack in jacks)
                cases += [(points, weight * (1 - nobs)), (points + 1, weight * nobs)]
        if not cases:  # the search also visits holdings that the belief gives no weight
            return [(0, 1)]
        if flush := self._flush_chance(key):
            flushed = [(points + self._flush_points, weight * flush) for points, weight in cases]
            cases = [(points, weight * (1 - flush)) for points, weight in cases] + flushed
        return _merged(cases)

    def _flush_chance(self, key: int) -> float:
        suits = [card.suit for card in self.laid if card.suit]
        if key & 6 * sum(RANK_KEY) or len(set(suits)) > 1:  # a pair, or two suits
            return 0
        if len(suits) == 4:
            return 1
        usual: float = tables.load("winning")["flush_rate"]
        return usual / (usual + (1 - usual) / 4.0 ** max(0, len(suits) - 1))


def _standing(mine: int, theirs: int, ranks: int, won: bool | None) -> Standing:
    """Once the game is decided only the net points differ, so such endings are shared."""
    return (mine, theirs, ranks, None) if won is None else (mine - theirs, 0, 0, won)
