"""The end of the play, once we hold at most one card and the opponent at most two.

We have no choice left, so the worth against each of their holdings no longer depends on the belief.
Each answer here is a list of those worths, and nearly all of a search's sharing is of these lists.
Throughout, `last` is our card or 0, and `alone` says that the other player has said go.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from operator import add, itemgetter, mul
from typing import Generic

from muggins.odds.holdings import HOLDINGS
from muggins.referee.cards import ACE, KING, VALUES
from muggins.referee.lazy_dict import LazyDict
from muggins.referee.play_scoring import GO, LIMIT

from .goal import THEIR_GO, Tally, TheirPeg, Worth
from .opponent import ORDER_UNIT, Opponent, Stakes
from .pile import PILES, Pile

Picker = Callable[[Sequence[float]], Sequence[float]]

_CLEARED_FOR_THE_LAST = PILES[0, (), 1]
_OUR_GO = GO.points


class Endings(Generic[Worth]):
    """Worths against two cards are multiplied by ORDER_UNIT, so that they stay whole numbers."""

    def __init__(self, opponent: Opponent) -> None:
        self._opponent = opponent
        self.known: dict[tuple[Pile | bytes, int, bool, Tally[Worth]], list[Worth]] = {}

    def our_turn(self, pile: Pile, last: int, alone: bool, tally: Tally[Worth]) -> list[Worth]:
        if not tally.stakes:
            return _ended(tally, pile.left - (1 if last else 0))
        if 0 < last <= pile.fits:
            after, pegged = pile.after(last), tally.after_ours[pile.points[last]]
            if alone and after.count and pegged.stakes:
                return self.their_turn(after.cleared(), 0, False, pegged.after_ours[_OUR_GO])
            return self.their_turn(after, 0, False, pegged)
        if alone and pile.count:
            return self.their_turn(pile.cleared(), last, False, tally.after_ours[_OUR_GO])
        return self.their_turn(pile, last, True, tally)

    def their_turn(self, pile: Pile, last: int, alone: bool, tally: Tally[Worth]) -> list[Worth]:
        # With one card left, all that matters of a pile is what each rank would score.
        key = (pile.points if pile.left == 1 else pile, last, alone, tally)
        worths = self.known.get(key)
        if worths is None:
            worths = self.known[key] = self._work_out(pile, last, alone, tally)
        return worths

    def _work_out(self, pile: Pile, last: int, alone: bool, tally: Tally[Worth]) -> list[Worth]:
        they_hold = pile.left - (1 if last else 0)
        if not (pile.left and tally.stakes):
            return _ended(tally, they_hold)
        if not they_hold:
            return self._after_their_go(pile, last, alone, tally)
        if pile.left == 1:
            worths = [tally.after_theirs[peg].ending.worth for peg in _THEIR_PEGS[pile.points]]
        elif they_hold == 1:
            worths = _our_last_card(after_their_last_card(pile, alone, tally), last)
        else:
            worths = self._their_two_cards(pile, last, alone, tally, tally.stakes)
        if pile.fits < KING:  # the holdings that cannot play come last
            worths += self._after_their_go(pile, last, alone, tally)[len(worths) :]
        return worths

    def _after_their_go(
        self, pile: Pile, last: int, alone: bool, tally: Tally[Worth]
    ) -> list[Worth]:
        if alone and pile.count:
            return self.our_turn(pile.cleared(), last, False, tally.after_theirs[THEIR_GO])
        return self.our_turn(pile, last, True, tally)

    def _their_two_cards(
        self, pile: Pile, last: int, alone: bool, tally: Tally[Worth], stakes: Stakes
    ) -> list[Worth]:
        """Return the worth against each two cards that can play, averaged over their two orders."""
        by_order: list[Worth] = []  # by their first card and then their second
        for after, pegged in zip(pile.following(), _after_each_rank(pile, tally), strict=True):
            if alone and after.count:
                by_order += self.their_turn(after, last, True, pegged)
            else:
                by_order += self.our_turn(after, last, False, pegged)
        low_first, high_first = _ORDERS[pile.fits]
        low, high = self._opponent.orders[pile, 1 if last and not alone else 0, stakes]
        # This is the search's innermost loop, and maps are quicker here than a comprehension.
        low_part, high_part = (
            map(mul, low_first(by_order), low),
            map(mul, high_first(by_order), high),
        )
        return list(map(add, low_part, high_part))


def _ended(tally: Tally[Worth], they_hold: int) -> list[Worth]:
    """Return the same worth against each holding of this size."""
    return [tally.ending.worth * (ORDER_UNIT if they_hold > 1 else 1)] * len(HOLDINGS[they_hold])


def _after_each_rank(pile: Pile, tally: Tally[Worth]) -> Iterator[Tally[Worth]]:
    """Return the tally after each rank that they could lay."""
    return map(tally.after_theirs.__getitem__, _THEIR_PEGS[pile.points])


def after_their_last_card(
    pile: Pile, alone: bool, tally: Tally[Worth]
) -> Iterable[tuple[Pile, Tally[Worth]]]:
    """Return how things stand after each rank that fits, if it is the last of their cards."""
    if not (alone and pile.count):
        return zip(pile.following(), _after_each_rank(pile, tally), strict=True)
    cleared, for_31 = PILES[0, (), pile.left - 1], LIMIT - pile.count
    return [
        (cleared, then.after_theirs[THEIR_GO] if then.stakes and VALUES[rank] < for_31 else then)
        for rank, then in enumerate(_after_each_rank(pile, tally), ACE)
    ]


def _our_last_card(cases: Iterable[tuple[Pile, Tally[Worth]]], last: int) -> list[Worth]:
    """Return the worth of each case, where ours is the only card left.

    If it cannot follow theirs, they take the go.
    """
    worths = []
    for pile, tally in cases:
        if tally.stakes and last > pile.fits:
            pile, tally = _CLEARED_FOR_THE_LAST, tally.after_theirs[THEIR_GO]
        worths.append((tally.after_ours[pile.points[last]] if tally.stakes else tally).ending.worth)
    return worths


def _their_pegs(points: bytes) -> list[TheirPeg]:
    return [(points[rank], rank) for rank in range(ACE, len(points))]


def _orders(fits: int) -> tuple[Picker, Picker]:
    """Return what picks each two cards from a list by first and second card, both ways round.

    Where the high card does not fit, any place will do, since that order gets no weight.
    """
    pairs = [(low - 1, high - 1) for low, high in HOLDINGS[2] if low <= fits]
    low_first = [KING * low + high for low, high in pairs]
    high_first = [KING * high + low if high < fits else 0 for low, high in pairs]
    return itemgetter(*low_first), itemgetter(*high_first)


_THEIR_PEGS = LazyDict(_their_pegs)
_ORDERS = LazyDict(_orders)
