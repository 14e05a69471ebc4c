"""Expectimax to the end of the play, over a belief about the opponent's cards.

We choose once for the whole belief, and the opponent's card splits it. Solving each hidden hand on
its own would assume that we could see it. docs/advice.md works through a small position.

Each step takes the parts of a `Position`, a `scale` that multiplies the whole belief, and the
`tally` so far. It returns a worth times the scaled weight of the belief, so that parts add up.
"""

from collections.abc import Container, Iterator, Sequence
from operator import mul
from typing import Generic, NamedTuple

from muggins.odds.holdings import HOLDINGS, Weights
from muggins.referee.cards import RANKS
from muggins.referee.lazy_dict import LazyDict, release
from muggins.referee.play_scoring import GO
from muggins.work import Work

from .endings import Endings, after_their_last_card
from .goal import THEIR_GO, Goal, Pegged, Tally, Worth
from .opponent import FOR_POINTS, ORDER_UNIT, Opponent
from .pile import Pile, Ranks, without

Plans = dict[int, list[int]]  # by our card and then the rank of their reply: our answer

_NO_PLAN = (0,) * len(RANKS)
# The length of a belief says how many cards they hold.
_ONE_CARD, _TWO_CARDS = len(HOLDINGS[1]), len(HOLDINGS[2])
_MOST_REMEMBERED = 10_000  # positions: a few leads' worth


class Position(NamedTuple):
    pile: Pile
    mine: Ranks
    belief: Weights  # over their remaining cards, of any scale
    alone: bool = False  # the other player has said go


class Branch(NamedTuple):
    rank: int  # what they lay next, or 0 for a go
    chance: float
    answer: int  # our best card then, or 0


class Outlook(NamedTuple, Generic[Worth]):
    """An outlook is what follows from laying one card."""

    worth: Worth  # the goal's average, times its `whole_belief`
    branches: tuple[Branch, ...]


class Search(Generic[Worth]):
    """A search keeps what it has worked out, which holds for any position under the same goal."""

    def __init__(self, opponent: Opponent, goal: Goal[Worth]) -> None:
        self._opponent = opponent
        self._goal: Goal[Worth] = goal
        self._tallies: dict[Pegged, Tally[Worth]] = LazyDict(
            lambda pegged: Tally(pegged, goal, self._tallies)
        )
        self._endings: Endings[Worth] = Endings(opponent)
        self._laid_out: dict[tuple[Pile, Ranks, Tally[Worth]], Worth] = LazyDict(self._lay_out)

    def close(self) -> None:
        """Free a search that was made for one question."""
        for tally in self._tallies.values():
            release(tally.after_ours, tally.after_theirs)
        release(self._tallies, self._laid_out)

    def forget_if_full(self) -> None:
        """Bound the memory of a search that lasts as long as the page does."""
        if len(self._endings.known) + len(self._laid_out) > _MOST_REMEMBERED:
            self._endings.known.clear()
            self._laid_out.clear()

    def outlooks(
        self, position: Position, plans: Plans | None = None, only: Container[int] = RANKS
    ) -> Work[dict[int, Outlook[Worth]]]:
        """Return the outlook of each of these ranks that fits. Plans fix our answers to a reply."""
        pile, mine, belief, alone = position
        choices = [
            (rank, rest) for rank, rest in _CHOICES[mine] if rank <= pile.fits and rank in only
        ]
        found: dict[int, Outlook[Worth]] = {}
        mass, start = sum(belief), self._tallies[0, 0, 0]
        scale = self._goal.whole_belief / mass
        for done, (rank, rest) in enumerate(choices):
            after, tally, branches = pile.after(rank), start.after_ours[pile.points[rank]], []
            if (alone and after.count) or not (after.left and tally.stakes):
                worth = self._our_turn(after, rest, belief, scale, alone, tally)[0]
            else:
                worth, plan = 0, plans[rank] if plans else _NO_PLAN
                replies = self._replies(after, rest, belief, scale, False, tally, plan)
                for reply, share, part, answer in replies:
                    worth += part
                    branches.append(Branch(reply, share / mass, answer))
                    yield (done + (reply or len(RANKS)) / len(RANKS)) / len(choices)
            found[rank] = Outlook(worth, tuple(branches))
        return found

    def _weigh(self, belief: Weights, scale: float) -> tuple[Sequence[Worth], Worth]:
        """Return the goal's weights, less the ORDER_UNIT that worths against two cards carry."""
        return self._goal.weigh(belief, scale / ORDER_UNIT if len(belief) > _ONE_CARD else scale)

    def _weighted(self, worths: Sequence[Worth], belief: Weights, scale: float) -> Worth:
        weights, factor = self._weigh(belief, scale)
        total: Worth = sum(map(mul, worths, weights))
        return factor * total

    def _our_turn(
        self,
        pile: Pile,
        mine: Ranks,
        belief: Weights,
        scale: float,
        alone: bool,
        tally: Tally[Worth],
        planned: int = 0,
    ) -> tuple[Worth, int]:
        """Return the worth, and our best card or 0."""
        if not tally.stakes:
            return self._weighted([tally.ending.worth], [sum(belief)], scale), 0
        if len(mine) < 2 and len(belief) <= _TWO_CARDS:
            last = mine[0] if mine else 0
            worths = self._endings.our_turn(pile, last, alone, tally)
            return self._weighted(worths, belief, scale), last if last <= pile.fits else 0
        best: Worth = 0
        choice, is_last_choice = 0, len(mine) == 2 and len(belief) <= _TWO_CARDS
        # Most of a search's turns are this last choice, so both cards share one set of weights.
        weights, factor = self._weigh(belief, scale) if is_last_choice else ((), 0)
        for rank, rest in _CHOICES[mine]:
            if rank > pile.fits:
                break
            pegged = tally.after_ours[pile.points[rank]]
            if planned and rank != planned and pegged.stakes:
                continue  # but a card that wins is never passed over
            after = pile.after(rank)
            if alone and after.count:
                worth = self._our_turn(after, rest, belief, scale, True, pegged)[0]
            elif is_last_choice and pegged.stakes:
                worths = self._endings.their_turn(after, rest[0], False, pegged)
                worth = factor * sum(map(mul, worths, weights))
            else:
                worth = self._their_turn(after, rest, belief, scale, False, pegged)
            if not choice or worth > best:
                best, choice = worth, rank
        if choice:
            return best, choice
        if alone:
            pile, tally = pile.cleared(), tally.after_ours[GO.points]
        return self._their_turn(pile, mine, belief, scale, not alone, tally), 0

    def _their_turn(
        self,
        pile: Pile,
        mine: Ranks,
        belief: Weights,
        scale: float,
        alone: bool,
        tally: Tally[Worth],
    ) -> Worth:
        if not tally.stakes:
            return self._weighted([tally.ending.worth], [sum(belief)], scale)
        if len(mine) < 2 and len(belief) <= _TWO_CARDS:
            worths = self._endings.their_turn(pile, mine[0] if mine else 0, alone, tally)
            return self._weighted(worths, belief, scale)
        if len(belief) == _ONE_CARD:
            return self._their_last_card(pile, mine, belief, scale, alone, tally)
        replies = self._replies(pile, mine, belief, scale, alone, tally)
        return sum([worth for _, _, worth, _ in replies])

    def _their_last_card(
        self,
        pile: Pile,
        mine: Ranks,
        belief: Weights,
        scale: float,
        alone: bool,
        tally: Tally[Worth],
    ) -> Worth:
        """Return the worth of their turn with one card. Once it is laid, nothing is hidden."""
        laid = after_their_last_card(pile, alone, tally)
        worths = [self._laid_out[after, mine, pegged] for after, pegged in laid]
        worth = self._weighted(worths, belief, scale)
        if any(belief[pile.fits :]):
            stuck = [*[0.0] * pile.fits, *belief[pile.fits :]]
            if alone:
                pile, tally = pile.cleared(), tally.after_theirs[THEIR_GO]
            worth += self._our_turn(pile, mine, stuck, scale, not alone, tally)[0]
        return worth

    def _lay_out(self, key: tuple[Pile, Ranks, Tally[Worth]]) -> Worth:
        """Return the worth of our turn when they have no cards left."""
        pile, mine, tally = key
        return self._our_turn(pile, mine, [1], 1, False, tally)[0]

    def _replies(
        self,
        pile: Pile,
        mine: Ranks,
        belief: Weights,
        scale: float,
        alone: bool,
        tally: Tally[Worth],
        plan: Sequence[int] = _NO_PLAN,
    ) -> Iterator[tuple[int, float, Worth, int]]:
        """Yield each rank that they may lay, its share of the belief, its worth and our answer.

        Part of a card's chance is common to all the holdings that have it. That factor goes into
        the scale, so that it is applied once and not to each.
        """
        they_hold = pile.left - len(mine)
        against = 0 if alone else len(mine)  # how many of our cards could answer theirs
        split, stakes = self._opponent.split, tally.stakes or FOR_POINTS
        splits = split(pile, against, stakes, they_hold, belief) if they_hold else [(0, 1, belief)]
        for rank, factor, rest in splits:
            if not (share := sum(rest)):
                continue
            scaled, answer = scale * factor, 0
            if rank:
                after, pegged = pile.after(rank), tally.after_theirs[pile.points[rank], rank]
                if alone and after.count:
                    worth = self._their_turn(after, mine, rest, scaled, True, pegged)
                else:
                    planned = plan[rank - 1]
                    worth, answer = self._our_turn(
                        after, mine, rest, scaled, False, pegged, planned
                    )
            elif alone:
                pegged = tally.after_theirs[THEIR_GO]
                worth, answer = self._our_turn(pile.cleared(), mine, rest, scaled, False, pegged)
            else:
                worth, answer = self._our_turn(pile, mine, rest, scaled, True, tally)
            yield rank, factor * share, worth, answer


def _choices(mine: Ranks) -> list[tuple[int, Ranks]]:
    """Return each rank of a hand, lowest first, with what is left after it."""
    return [(rank, without(mine, rank)) for rank in sorted(set(mine))]


_CHOICES = LazyDict(_choices)
