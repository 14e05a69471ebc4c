"""Expectimax to the end of the play, over a belief about the opponent's cards.

We choose once for the whole belief, and the opponent's card splits it. Solving each hidden hand on
its own would assume that we could see it.
docs/advice.md works through a small position.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from operator import add, itemgetter, mul
from typing import Any, NamedTuple

from muggins.odds.holdings import HOLDINGS, Weights
from muggins.referee.cards import ACE, KING, RANKS, VALUES
from muggins.referee.lazy_dict import LazyDict, release
from muggins.referee.play_scoring import GO, LIMIT
from muggins.work import Work

from .opponent import FOR_POINTS, ORDER_UNIT, Opponent, Stakes
from .pile import PILES, Pile

# What the search averages, and makes as large as it can. For points it is a float. With a score it
# is one integer that holds the merit and, below that, the chance of each result.
Worth = Any
# A belief and its scale, as weights for some worths and a factor for their sum.
Weigh = Callable[[Weights, float], tuple[Weights, float]]
Picker = Callable[[Sequence[Worth]], Sequence[Worth]]
Plans = dict[int, list[int]]  # by our card and then the rank of their reply: our answer

_NO_PLAN = (0,) * len(RANKS)
_PAIRS = HOLDINGS[2]
_CLEARED_FOR_THE_LAST = PILES[0, (), 1]
_GO = GO.points
_MOST_REMEMBERED = 10_000  # positions: a few leads' worth
# One small integer is the quickest key, so their card is keyed as points × _STRIDE + rank.
_STRIDE = 16
_THEIR_GO = _GO * _STRIDE


class Goal(NamedTuple):
    """What is being played for, as a tally of the points pegged from here on."""

    start: Hashable
    mine: Callable[[Any, int], Hashable]  # after we peg
    theirs: Callable[[Any, int, int], Hashable]  # after they peg, with the rank laid (0: none)
    worth: Callable[[Any], Worth]  # when the play is over
    stakes: Callable[[Any], Stakes | None] = lambda _: FOR_POINTS  # None once a peg is out
    weigh: Weigh = lambda belief, scale: (belief, scale)
    scale: float = 1  # what the weights of a whole belief add up to


NET_POINTS = Goal(0, lambda net, points: net + points, lambda net, points, _: net - points, float)


class Tally:
    """One of a goal's tallies, linked to those that follow it, since a lookup beats a call."""

    __slots__ = ("mine", "stakes", "theirs", "worth")

    def __init__(self, key: Hashable, goal: Goal, tallies: dict[Hashable, "Tally"]) -> None:
        self.mine: dict[int, Tally] = LazyDict(lambda points: tallies[goal.mine(key, points)])
        self.theirs: dict[int, Tally] = LazyDict(
            lambda n: tallies[goal.theirs(key, *divmod(n, _STRIDE))]
        )
        self.stakes = goal.stakes(key)
        # This has one key, None, so that it is worked out only where the play does end.
        self.worth: dict[None, Worth] = LazyDict(lambda _: goal.worth(key))


class Position(NamedTuple):
    pile: Pile
    mine: tuple[int, ...]
    belief: Weights  # over their remaining cards, of any scale
    alone: bool = False  # the other player has said go


class Branch(NamedTuple):
    rank: int  # what they lay next, or 0 for a go
    chance: float
    answer: int  # our best card then, or 0


class Outlook(NamedTuple):
    """What follows from laying one card."""

    worth: Worth  # the average of the goal, times its scale
    branches: tuple[Branch, ...]


class Search:
    """Keeps what it has worked out, which holds for any position under the same goal."""

    def __init__(self, opponent: Opponent, goal: Goal = NET_POINTS) -> None:
        self.opponent = opponent
        tallies: LazyDict[Hashable, Tally] = LazyDict(lambda key: Tally(key, goal, tallies))
        self._weigh, self._scale = goal.weigh, goal.scale
        self._tallies, self._start = tallies, tallies[goal.start]
        self.laid_out = LazyDict(self._lay_out)
        self.endings: dict[tuple[Pile | bytes, int, bool, Tally], list[Worth]] = {}

    def close(self) -> None:
        """For a search that was made for one question."""
        for tally in self._tallies.values():
            release(tally.mine, tally.theirs)
        release(self._tallies, self.laid_out)

    def forget_if_full(self) -> None:
        """For a search that lasts as long as the page does."""
        if len(self.endings) + len(self.laid_out) > _MOST_REMEMBERED:
            self.endings.clear()
            self.laid_out.clear()

    def outlooks(self, position: Position, plans: Plans | None = None) -> Work[dict[int, Outlook]]:
        """For each rank that we can lay. With plans, only the planned answers are searched."""
        pile, mine, belief, alone = position
        ranks = [(rank, rest) for rank, rest in _CHOICES[mine] if rank <= pile.fits]
        found, mass = {}, sum(belief)
        scale = self._scale / mass
        for done, (rank, rest) in enumerate(ranks):
            after = pile.after(rank)
            tally, branches = self._start.mine[pile.points[rank]], []
            if (alone and after.count) or not (after.left and tally.stakes):
                worth = self._mine(after, rest, belief, scale, alone, tally)[0]
            else:
                worth, plan = 0, plans[rank] if plans else _NO_PLAN
                for reply, share, part, answer in self._replies(
                    after, rest, belief, scale, False, tally, plan
                ):
                    worth += part
                    branches.append(Branch(reply, share / mass, answer))
                    yield (done + (reply or len(RANKS)) / len(RANKS)) / len(ranks)
            found[rank] = Outlook(worth, tuple(branches))
        return found

    def _weights(self, belief: Weights, scale: float) -> tuple[Weights, float]:
        """The worths against two cards are in ORDER_UNITs."""
        return self._weigh(belief, scale / ORDER_UNIT if len(belief) > KING else scale)

    def _over(self, worths: Sequence[Worth], belief: Weights, scale: float) -> Worth:
        weights, factor = self._weights(belief, scale)
        return factor * sum(map(mul, worths, weights))

    def _mine(
        self,
        pile: Pile,
        mine: tuple[int, ...],
        belief: Weights,
        scale: float,
        alone: bool,
        tally: Tally,
        planned: int = 0,
    ) -> tuple[Worth, int]:
        """The worth of our turn, times the scaled mass of the belief, and our best card."""
        if not tally.stakes:
            return self._over([tally.worth[None]], [sum(belief)], scale), 0
        if len(mine) < 2 and len(belief) <= len(_PAIRS):
            last = mine[0] if mine else 0
            worths = self._my_ending(pile, last, alone, tally)
            return self._over(worths, belief, scale), last if last <= pile.fits else 0
        best: Worth = 0
        choice, is_last_choice = 0, len(mine) == 2 and len(belief) <= len(_PAIRS)
        # Most of a search's turns are this last choice, so both cards share one set of weights.
        weights, factor = self._weights(belief, scale) if is_last_choice else ((), 0)
        for rank, rest in _CHOICES[mine]:
            if rank <= pile.fits:
                after, pegged = pile.after(rank), tally.mine[pile.points[rank]]
                if planned and rank != planned and pegged.stakes:
                    continue  # but a card that wins is never passed over
                if alone and after.count:
                    worth = self._mine(after, rest, belief, scale, True, pegged)[0]
                elif is_last_choice and pegged.stakes:
                    worths = self._their_ending(after, rest[0], False, pegged)
                    worth = factor * sum(map(mul, worths, weights))
                else:
                    worth = self._theirs(after, rest, belief, scale, False, pegged)
                if not choice or worth.real > best.real:  # the generator's worths are complex
                    best, choice = worth, rank
        if choice:
            return best, choice
        if alone:
            return self._theirs(pile.cleared(), mine, belief, scale, False, tally.mine[_GO]), 0
        return self._theirs(pile, mine, belief, scale, True, tally), 0

    def _theirs(
        self,
        pile: Pile,
        mine: tuple[int, ...],
        belief: Weights,
        scale: float,
        alone: bool,
        tally: Tally,
    ) -> Worth:
        if not tally.stakes:
            return self._over([tally.worth[None]], [sum(belief)], scale)
        if len(mine) < 2 and len(belief) <= len(_PAIRS):
            worths = self._their_ending(pile, mine[0] if mine else 0, alone, tally)
            return self._over(worths, belief, scale)
        if len(belief) == len(RANKS):
            return self._their_last(pile, mine, belief, scale, alone, tally)
        replies = self._replies(pile, mine, belief, scale, alone, tally)
        return sum([worth for _, _, worth, _ in replies])

    def _their_last(
        self,
        pile: Pile,
        mine: tuple[int, ...],
        belief: Weights,
        scale: float,
        alone: bool,
        tally: Tally,
    ) -> Worth:
        """They hold one card. If it fits they lay it, and then nothing is hidden from us."""
        laid = _their_last_cards(pile, alone, tally)
        worths = [self.laid_out[after, mine, pegged] for after, pegged in laid]
        worth = self._over(worths, belief, scale)
        if any(belief[pile.fits :]):
            rest = [*[0.0] * pile.fits, *belief[pile.fits :]]
            if alone:
                pile, tally = pile.cleared(), tally.theirs[_THEIR_GO]
            worth += self._mine(pile, mine, rest, scale, not alone, tally)[0]
        return worth

    def _lay_out(self, key: tuple[Pile, tuple[int, ...], Tally]) -> Worth:
        """The worth of our turn when they have no cards left."""
        pile, mine, tally = key
        return self._mine(pile, mine, [1], 1, False, tally)[0]

    def _replies(
        self,
        pile: Pile,
        mine: tuple[int, ...],
        belief: Weights,
        scale: float,
        alone: bool,
        tally: Tally,
        plan: Sequence[int] = _NO_PLAN,
    ) -> Iterator[tuple[int, float, Worth, int]]:
        """Each card that they may lay: its rank, its share of the belief, the worth and our answer.

        Part of a card's chance is common to all the holdings that have it. That factor goes into
        the scale, so that it is applied once and not to each.
        """
        size = pile.left - len(mine)
        against = 0 if alone else len(mine)  # how many of our cards could answer theirs
        split, stakes = self.opponent.split, tally.stakes or FOR_POINTS
        splits = split(pile, against, stakes, size, belief) if size else [(0, 1, belief)]
        for rank, factor, rest in splits:
            if not (share := sum(rest)):
                continue
            scaled, answer = scale * factor, 0
            if rank:
                after, pegged = pile.after(rank), tally.theirs[_STRIDE * pile.points[rank] + rank]
                if alone and after.count:
                    worth = self._theirs(after, mine, rest, scaled, True, pegged)
                else:
                    planned = plan[rank - 1]
                    worth, answer = self._mine(after, mine, rest, scaled, False, pegged, planned)
            elif alone:
                pegged = tally.theirs[_THEIR_GO]
                worth, answer = self._mine(pile.cleared(), mine, rest, scaled, False, pegged)
            else:
                worth, answer = self._mine(pile, mine, rest, scaled, True, tally)
            yield rank, factor * share, worth, answer

    # With at most one card we have no choice left, so the worth against each of their holdings no
    # longer depends on the belief. These lists are where nearly all of the sharing happens.

    def _my_ending(self, pile: Pile, last: int, alone: bool, tally: Tally) -> list[Worth]:
        if not tally.stakes:
            return _ended(tally, pile.left - (1 if last else 0))
        if 0 < last <= pile.fits:
            after, pegged = pile.after(last), tally.mine[pile.points[last]]
            if alone and after.count and pegged.stakes:
                return self._their_ending(after.cleared(), 0, False, pegged.mine[_GO])
            return self._their_ending(after, 0, False, pegged)
        if alone and pile.count:
            return self._their_ending(pile.cleared(), last, False, tally.mine[_GO])
        return self._their_ending(pile, last, True, tally)

    def _their_ending(self, pile: Pile, last: int, alone: bool, tally: Tally) -> list[Worth]:
        # With one card left, all that matters of a pile is what each rank would score.
        key = (pile.points if pile.left == 1 else pile, last, alone, tally)
        worths = self.endings.get(key)
        if worths is None:
            worths = self.endings[key] = self._work_out(pile, last, alone, tally)
        return worths

    def _work_out(self, pile: Pile, last: int, alone: bool, tally: Tally) -> list[Worth]:
        we_hold = 1 if last else 0
        size = pile.left - we_hold
        if not (pile.left and tally.stakes):
            return _ended(tally, size)
        go: list[Worth] = []
        if pile.fits < KING or not size:
            if alone and pile.count:
                go = self._my_ending(pile.cleared(), last, False, tally.theirs[_THEIR_GO])
            else:
                go = self._my_ending(pile, last, True, tally)
            if not size:
                return go
        if pile.left == 1:
            return [pegged.worth[None] for pegged in _their_pegs(pile, tally)] + go[pile.fits :]
        if size == 1:
            return _our_last_card(_their_last_cards(pile, alone, tally), last) + go[pile.fits :]
        by_order: list[Worth] = []  # by their first card and then their second
        for after, pegged in zip(pile.following(), _their_pegs(pile, tally), strict=True):
            if alone and after.count:
                by_order += self._their_ending(after, last, True, pegged)
            else:
                by_order += self._my_ending(after, last, False, pegged)
        low_first, high_first = _ORDERS[pile.fits]
        low, high = self.opponent.orders[pile, 0 if alone else we_hold, tally.stakes]
        mixed = map(add, map(mul, low_first(by_order), low), map(mul, high_first(by_order), high))
        return [*mixed, *go[len(low) :]]


def _ended(tally: Tally, size: int) -> list[Worth]:
    """The same worth against each holding of this size."""
    return [tally.worth[None] * (ORDER_UNIT if size > 1 else 1)] * len(HOLDINGS[size])


def _their_pegs(pile: Pile, tally: Tally) -> Iterator[Tally]:
    """The tally after each rank that they could lay."""
    return map(tally.theirs.__getitem__, _THEIR_CARDS[pile.points])


def _their_last_cards(pile: Pile, alone: bool, tally: Tally) -> Iterable[tuple[Pile, Tally]]:
    """For each rank that fits: how things stand once it is laid as the last of their cards."""
    if not (alone and pile.count):
        return zip(pile.following(), _their_pegs(pile, tally), strict=True)
    cleared, for_31 = PILES[0, (), pile.left - 1], LIMIT - pile.count
    return [
        (cleared, pegged.theirs[_THEIR_GO] if pegged.stakes and VALUES[rank] < for_31 else pegged)
        for rank, pegged in enumerate(_their_pegs(pile, tally), ACE)
    ]


def _our_last_card(cases: Iterable[tuple[Pile, Tally]], last: int) -> list[Worth]:
    """It is the only card left. If it cannot follow theirs, they take the go."""
    worths = []
    for pile, tally in cases:
        if tally.stakes and last > pile.fits:
            pile, tally = _CLEARED_FOR_THE_LAST, tally.theirs[_THEIR_GO]
        worths.append((tally.mine[pile.points[last]] if tally.stakes else tally).worth[None])
    return worths


def _their_cards(points: bytes) -> list[int]:
    return [_STRIDE * points[rank] + rank for rank in range(ACE, len(points))]


def _choices(mine: tuple[int, ...]) -> list[tuple[int, tuple[int, ...]]]:
    """Each rank of a hand, with what is left after it."""
    return list({rank: mine[:at] + mine[at + 1 :] for at, rank in enumerate(mine)}.items())


def _orders(fits: int) -> tuple[Picker, Picker]:
    """From a list by first and second card, pick each pair that can be played, both ways round.

    Where the high card does not fit, any place will do, since that order gets no weight.
    """
    pairs = [(low - 1, high - 1) for low, high in _PAIRS if low <= fits]
    low_first = [KING * low + high for low, high in pairs]
    high_first = [KING * high + low if high < fits else 0 for low, high in pairs]
    return itemgetter(*low_first), itemgetter(*high_first)


_THEIR_CARDS = LazyDict(_their_cards)
_CHOICES = LazyDict(_choices)
_ORDERS = LazyDict(_orders)
