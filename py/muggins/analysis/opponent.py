"""How an opponent is expected to keep and play, and so what they are likely to hold."""

from collections.abc import Sequence
from functools import cache
from math import comb, exp
from operator import mul

from ..referee.cards import RANKS
from ..referee.totals import Table
from . import tables
from .holdings import Weights, choices, holding, ways_to_hold
from .piles import CARDS, Pile

OPENING_SCALE = 60  # an opening table holds chances in sixtieths
ODD_PLAY = 0.01  # the least chance given to a card that was in fact played
_UNSEEN = 44  # about how many cards a player cannot see


def _lacks(cards: int, held: int) -> float:
    return comb(max(0, _UNSEEN - cards), held) / comb(_UNSEEN, held)


_LACKS = [[_lacks(cards, held) for cards in range(53)] for held in range(5)]


def _exposure(key: tuple[Pile, int]) -> tuple[float, float]:
    """Against so many random cards: their expected best reply, and the chance that none fits."""
    pile, held = key
    if not (held and pile.count):
        return 0, 0
    lacks, risk, cards = _LACKS[held], 0.0, 0
    for points, rank in sorted([(-p, rank) for rank, p in enumerate(pile.points) if p and rank]):
        more = 4 - pile.ranks.count(rank)
        risk -= points * (lacks[cards] - lacks[cards + more])
        cards += more
    return risk, lacks[4 * pile.fits]


EXPOSURE = Table(_exposure)


class Opponent:
    """The first card comes from a table by hand. Later cards are weighed by a few features."""

    def __init__(
        self,
        keeps: Sequence[Weights],  # by role and holding: how readily it is kept
        openings: Sequence[Sequence[Weights]],  # by card led (0: none), rank, and what is left
        weights: Weights,  # for points, risk and the chance of a go
        liking: Sequence[Weights],  # by whether it is a lead, and rank
    ) -> None:
        self.keeps, self.openings, self.weights, self.liking = keeps, openings, weights, liking
        self.appeal = Table(self._appeal)

    def _appeal(self, key: tuple[Pile, int]) -> list[float]:
        """By rank, against so many cards. A card is played in proportion to its appeal."""
        pile, against = key
        for_points, for_risk, for_go = self.weights
        liking, appeal = self.liking[not pile.count], [0.0] * (len(RANKS) + 1)
        for rank in range(1, pile.fits + 1):
            risk, go = EXPOSURE[pile.after(rank), against] if against else (0, 0)
            worth = for_points * pile.points[rank] + for_risk * risk + for_go * go
            appeal[rank] = exp(worth + liking[rank - 1])
        return appeal

    def prior(self, role: int, left: Sequence[int]) -> Weights:
        return list(map(mul, self.keeps[role], ways_to_hold(left)))

    def split(
        self, pile: Pile, against: int, size: int, belief: Weights
    ) -> list[tuple[int, float, Weights]]:
        """Each card that may come (0 for go), with a factor and the belief in what is left."""
        if size == 4:
            opening = self.openings[0 if pile.left == CARDS else pile.ranks[-1]]
            return [
                (rank, 1 / OPENING_SCALE, list(map(mul, holding(4, rank)(belief), chances)))
                for rank, chances in zip(RANKS, opening, strict=True)
            ]
        appeal = self.appeal[pile, against]
        sums = [appeal[a] + appeal[b] + appeal[c] for a, b, c in choices(size)]
        shares = [weight / all_ if all_ else 0 for weight, all_ in zip(belief, sums, strict=False)]
        found = [(r, appeal[r], holding(size, r)(shares)) for r in range(1, pile.fits + 1)]
        if pile.fits < RANKS[-1]:
            found.append((0, 1, [0 if all_ else w for w, all_ in zip(belief, sums, strict=False)]))
        return found

    def having_played(
        self, rank: int, pile: Pile, against: int, size: int, belief: Weights
    ) -> Weights:
        _, factor, expected = self.split(pile, against, size, belief)[rank - 1]
        possible = holding(size, rank)(belief)
        return [factor * a + ODD_PLAY * b for a, b in zip(expected, possible, strict=True)]


@cache
def skilled() -> Opponent:
    return Opponent(tables.load("discards")["keeps"], **tables.load("opponent"))
