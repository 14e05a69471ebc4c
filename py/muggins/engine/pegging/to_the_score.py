"""Pegging to the score: how the game may end after each ending of the play."""

from math import ceil
from operator import mul

from muggins.engine import tables
from muggins.engine.cribs import crib_for
from muggins.engine.tables import show_chances
from muggins.engine.winning.between_deals import by_dealers_points
from muggins.engine.winning.packed import SLOT, UNIT, Packed, average, joined, rescaled, slots_of
from muggins.engine.winning.results import RESULTS, Chances, Payoff, ending
from muggins.odds.hands import hands_in_play
from muggins.odds.holdings import HAND, Weights, keys_of
from muggins.odds.pack import Pack
from muggins.referee.cards import RANK_KEY, RANKS, Card
from muggins.referee.lazy_dict import LazyDict, release
from muggins.referee.player_view import PlayerView
from muggins.referee.rules import PONE
from muggins.referee.score_sheet import Score

from .goal import PackedGoal, Pegged
from .opponent import Stakes, stakes_of
from .their_hand import ScoreChances, TheirHand, merged

_FEW_UNSEEN = 2  # With no more of their cards hidden, each hand is counted by itself.
# A worth packs the results and then the net points, with the merit on top. These scales leave each
# slot room for a whole belief.
_CERTAIN, _MERIT_UNIT = 1 << 20, 1 << 40
_MOST_NET = 64
_NET_UNIT = _CERTAIN // (2 * _MOST_NET)
_SLOTS = RESULTS + 1


def read_worth(worth: Packed) -> tuple[Chances, float]:
    """Return the chances and the net points in an average of worths."""
    *results, net = slots_of(worth & (1 << SLOT * _SLOTS) - 1, _SLOTS)
    mass = sum(results)
    chances = Chances(*[units / mass for units in results])
    return chances, net / mass * _CERTAIN / _NET_UNIT - _MOST_NET


class ToTheScore(PackedGoal):
    """This goal values each ending of the play by the chances of the game's six results."""

    def __init__(self, view: PlayerView, belief: Weights, needs: Score, payoff: Payoff) -> None:
        self.view, self.needs, self.payoff = view, needs, payoff
        laid = view.play.laid_by(view.next_seat)
        pack, cut, size = Pack([*view.own, *laid]), view.cut, HAND - len(laid)
        self.cuts = (
            [(cut, 1.0)] if cut else [(Card(r), pack.left[r]) for r in RANKS if pack.left[r]]
        )
        self.mine = merged((points, p) for (_, points), p in hands_in_play(view).items())
        self._crib_units = [ceil(chance * UNIT) for chance in self._crib()]
        self._pone_needs, self._dealer_needs = needs[::-1] if view.dealer else needs
        self._rows: LazyDict[int, list[Packed]] = LazyDict(
            lambda pone: by_dealers_points(self._pone_needs - pone, self._dealer_needs)
        )
        self._stakes_at = LazyDict(self._stakes_after)
        self._before_crib = LazyDict(self._crib_to_come)
        self._after_their_hand = LazyDict(self._as_dealer if view.dealer else self._as_pone)
        self._counted_out = LazyDict(self._counting_out)
        self._their_hand = TheirHand(laid, pack, self.cuts, view.rules)
        # With two cards or fewer unseen, each ending counts the very hand that it reveals. Earlier,
        # that would undo the search's sharing, so their hand is averaged over today's belief.
        self.follows = size <= _FEW_UNSEEN
        self._whole = set(keys_of(size) if self.follows else ())
        self._first_alike: dict[tuple[tuple[int, float], ...], int] = {}
        self.theirs = (
            self._their_hand.with_ranks if self.follows else {0: self._average(belief, size)}
        )

    def close(self) -> None:
        release(*vars(self).values(), *vars(self._their_hand).values())

    def after_theirs(self, pegged: Pegged, points: int, rank: int) -> Pegged:
        mine, theirs, ranks = pegged
        if not self.follows:
            return mine, theirs + points, ranks
        ranks += RANK_KEY[rank]
        if ranks in self._whole:  # the first hand to score like this one stands for it
            ranks = self._first_alike.setdefault(tuple(self.theirs[ranks]), ranks)
        return mine, theirs + points, ranks

    def stakes(self, pegged: Pegged) -> Stakes | None:
        return self._stakes_at[pegged[:2]]

    def _stakes_after(self, pegged: Score) -> Stakes | None:
        ours, theirs = self.needs[0] - pegged[0], self.needs[1] - pegged[1]
        return stakes_of((ours, theirs)) if min(ours, theirs) > 0 else None

    def worth(self, pegged: Pegged) -> Packed:
        mine, theirs, _ = pegged
        chances, net = Chances.of(self._results(pegged), self.view.seat), mine - theirs
        units = [ceil(chance * _CERTAIN) for chance in chances]
        units[units.index(max(units))] -= sum(units) - _CERTAIN
        merit = round(self.payoff.merit(chances, net) * _MERIT_UNIT)
        return (merit << SLOT * _SLOTS) + joined([*units, (_MOST_NET + net) * _NET_UNIT])

    def _results(self, pegged: Pegged) -> Packed:
        """Return pone's results, once the play is over or a peg is out."""
        (mine, theirs, ranks), view = pegged, self.view
        if mine >= self.needs[0]:
            return ending(view.seat, self.needs[1] - theirs)
        if theirs >= self.needs[1]:
            return ending(view.next_seat, self.needs[0] - mine)
        counted = average(
            [(p, self._after_their_hand[mine, theirs + n]) for n, p in self.theirs[ranks]]
        )
        return counted if view.dealer else counted + self._counted_out[mine, theirs]

    def _as_dealer(self, scored: tuple[int, int]) -> Packed:
        """Return pone's results, given our pegs as dealer, and pone's pegs and hand together."""
        dealer, pone = scored
        if pone >= self._pone_needs:
            return ending(PONE, self._dealer_needs - dealer)
        return average([(p, self._before_crib[pone, dealer + hand]) for hand, p in self.mine])

    def _as_pone(self, scored: tuple[int, int]) -> Packed:
        """Return our results as pone, over those of our hands that do not take us out."""
        pone, dealer = scored
        short = [(pone + hand, p) for hand, p in self.mine if pone + hand < self._pone_needs]
        return average([(p, self._before_crib[total, dealer]) for total, p in short])

    def _counting_out(self, pegged: tuple[int, int]) -> Packed:
        """Return our results as pone, over those of our hands that take us out."""
        pone, dealer = pegged
        enough = sum([p for hand, p in self.mine if pone + hand >= self._pone_needs])
        return average([(enough, ending(PONE, self._dealer_needs - dealer))])

    def _crib_to_come(self, scored: tuple[int, int]) -> Packed:
        pone, dealer = scored
        return rescaled(sum(map(mul, self._crib_units, self._rows[pone][dealer:])))

    def _crib(self) -> list[float]:
        """Return the chance of each score for the crib."""
        view, usual = self.view, tables.winning().crib
        crib = crib_for(view) if view.thrown else None
        found = merged(
            (points, weight * chance)
            for cut, weight in self.cuts
            for points, chance in enumerate(
                crib.chances(view.thrown, cut) if crib else show_chances(usual, cut.rank)
            )
        )
        by_points = dict(found)
        return [by_points.get(points, 0) for points in range(max(by_points) + 1)]

    def _average(self, belief: Weights, size: int) -> ScoreChances:
        if not self.view.cut and size == HAND:  # nothing is known that self-play does not cover
            usual = tables.winning().pone_hand if self.view.dealer else tables.winning().dealer_hand
            shows = [(weight, show_chances(usual, cut.rank)) for cut, weight in self.cuts]
            return merged((n, w * p) for w, chances in shows for n, p in enumerate(chances))
        return self._their_hand.average(zip(keys_of(size), belief, strict=True))
