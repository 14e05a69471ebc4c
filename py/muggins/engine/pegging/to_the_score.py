"""Pegging to the score: what each ending of the play is worth as a chance of winning."""

from operator import mul

from ...odds.crib import BEST_SHOW, Crib
from ...odds.hands import hands_in_play
from ...odds.holdings import HAND, Weights, keys_of
from ...odds.pack import Pack
from ...referee.cards import RANK_KEY, RANKS, Card
from ...referee.lazy_dict import LazyDict
from ...referee.player_view import PlayerView
from ...referee.score_sheet import Score
from .. import tables
from ..throwing.deal_results import show_chances
from ..throwing.rates import throw_rates
from ..winning.between_deals import pone_wins_by_dealers_points
from .opponent import Stakes, stakes_of
from .search import Goal, Worth
from .their_hand import Chances, TheirHand, merged

Race = tuple[int, int, int]  # our pegs, their pegs, and the rank key of what they lay
_MOST_TO_COME = 4 * BEST_SHOW  # more than the dealer can score in the rest of a deal
_FEW_UNSEEN = 2


class Endgame:
    def __init__(self, view: PlayerView, belief: Weights, needs: Score) -> None:
        self.view, self.needs = view, needs
        laid = view.play.laid_by(view.next_seat)
        pack, cut, size = Pack([*view.own, *laid]), view.cut, HAND - len(laid)
        self.cuts = (
            [(cut, 1.0)] if cut else [(Card(r), pack.left[r]) for r in RANKS if pack.left[r]]
        )
        self.mine = merged((points, p) for (_, points), p in hands_in_play(view).items())
        self.crib = self._crib(Pack([card for card in pack.seen if card is not cut]))
        self._rows = LazyDict(self._row)
        self._stakes_at = LazyDict(self._stakes_after)
        self._before_crib = LazyDict(self._crib_to_come)
        self._before_theirs = LazyDict(self._my_hand_to_come)
        self._their_hand = TheirHand(laid, pack, self.cuts, view.play.rules)
        # With two cards or fewer unseen, each ending counts the very hand that it reveals. Earlier,
        # that would undo the search's sharing, so their hand is averaged over today's belief.
        self.follows = size <= _FEW_UNSEEN
        self._whole = set(keys_of(size) if self.follows else ())
        self._first_alike: dict[tuple[tuple[int, float], ...], int] = {}
        self.theirs = (
            self._their_hand.with_ranks if self.follows else {0: self._average(belief, size)}
        )

    @property
    def goal(self) -> Goal:
        return Goal((0, 0, 0), self._we_peg, self._they_peg, self._worth, self._stakes)

    def _we_peg(self, race: Race, points: int) -> Race:
        mine, theirs, ranks = race
        return mine + points, theirs, ranks

    def _they_peg(self, race: Race, points: int, rank: int) -> Race:
        mine, theirs, ranks = race
        if not self.follows:
            return mine, theirs + points, ranks
        ranks += RANK_KEY[rank]
        if ranks in self._whole:  # the first hand to score like this one stands for it
            ranks = self._first_alike.setdefault(tuple(self.theirs[ranks]), ranks)
        return mine, theirs + points, ranks

    def _stakes(self, race: Race) -> Stakes | None:
        return self._stakes_at[race[:2]]

    def _stakes_after(self, pegged: Score) -> Stakes | None:
        ours, theirs = self.needs[0] - pegged[0], self.needs[1] - pegged[1]
        return stakes_of((ours, theirs)) if min(ours, theirs) > 0 else None

    def _worth(self, race: Race) -> Worth:
        """We play for the chance of winning, and carry the net points along."""
        mine, theirs, ranks = race
        if self._stakes_at[mine, theirs] is None:
            return Worth(1 if mine >= self.needs[0] else 0, mine - theirs)
        win = sum([p * self._before_theirs[mine, theirs + hand] for hand, p in self.theirs[ranks]])
        return Worth(win, mine - theirs)

    def _my_hand_to_come(self, scored: tuple[int, int]) -> float:
        mine, theirs = scored
        if self.view.dealer:
            return 1 - sum([p * self._before_crib[theirs, mine + hand] for hand, p in self.mine])
        return sum([p * self._before_crib[mine + hand, theirs] for hand, p in self.mine])

    def _crib_to_come(self, scored: tuple[int, int]) -> float:
        pone, dealer = scored
        return float(sum(map(mul, self.crib, self._rows[pone][dealer:])))

    def _row(self, pone: int) -> list[float]:
        """Pone's chance after scoring so many more, by the dealer's points."""
        pone_needs, dealer_needs = self.needs[::-1] if self.view.dealer else self.needs
        return pone_wins_by_dealers_points(pone_needs - pone, dealer_needs, _MOST_TO_COME)

    def _crib(self, pack: Pack) -> list[float]:
        view, usual, crib = self.view, tables.winning().crib, None
        if view.thrown:
            crib = Crib(
                pack,
                len(view.thrown),
                view.play.rules,
                throw_rates(view.next_seat, [*view.keep, *view.thrown]),
            )
        found = merged(
            (points, weight * chance)
            for cut, weight in self.cuts
            for points, chance in enumerate(
                crib.chances(view.thrown, cut) if crib else show_chances(usual, cut.rank)
            )
        )
        by_points = dict(found)
        return [by_points.get(points, 0) for points in range(max(by_points) + 1)]

    def _average(self, belief: Weights, size: int) -> Chances:
        if not self.view.cut and size == HAND:  # nothing is known that self-play does not cover
            usual = tables.winning().pone_hand if self.view.dealer else tables.winning().dealer_hand
            shows = [(weight, show_chances(usual, cut.rank)) for cut, weight in self.cuts]
            return merged((n, w * p) for w, chances in shows for n, p in enumerate(chances))
        return self._their_hand.average(zip(keys_of(size), belief, strict=True))
