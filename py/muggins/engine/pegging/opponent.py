"""How an opponent is expected to keep and play, and so what they are likely to hold."""

from array import array
from collections.abc import Iterable, Sequence
from functools import cache
from math import ceil, comb, exp
from operator import add, mul, truediv
from typing import NamedTuple

from muggins.engine import tables
from muggins.engine.tables import OPENING_SCALE
from muggins.engine.winning.correction import nearness
from muggins.odds.holdings import HAND, Weights, choices, holding, stuck, ways_to_hold
from muggins.referee.cards import ACE, KING, PACK, RANKS, SUITS
from muggins.referee.lazy_dict import LazyDict
from muggins.referee.score_sheet import Score

from .keeps import for_the_score
from .pile import CARDS, PILES, Pile, forget_piles

ODD_PLAY = 0.01  # the least chance given to a card that was in fact played
_UNSEEN = 44  # about how many cards a player cannot see
_RAMP = 6  # the score changes nobody's next card from further out than this
_FAR = 99  # stands for any larger need
_RARE_OPENING = 0.01  # stands for a share of nothing, so that no first card is ruled out
ORDER_UNIT = 1 << 10  # the chances in `orders` are whole numbers out of this
_ALWAYS = 1e9  # the appeal of a card that wins
_MOST_REMEMBERED = 40_000  # entries: a few games' worth, and about 12 MB


class Stakes(NamedTuple):
    """What each side needs, so far as it can change the opponent's next card."""

    ours: int = _FAR
    theirs: int = _FAR

    @property
    def nearness(self) -> tuple[float, float]:
        """This is how near the opponent is to the hole, and then how near we are."""
        return nearness(self.theirs, _RAMP), nearness(self.ours, _RAMP)


FOR_POINTS = Stakes()


def stakes_of(needs: Score) -> Stakes:
    return Stakes(*(need if need <= _RAMP else _FAR for need in needs))


def _lacks(cards: int, held: int) -> float:
    """Return the chance that a hand of `held` random cards has none of so many given ones."""
    return comb(max(0, _UNSEEN - cards), held) / comb(_UNSEEN, held)


_LACKS = [[_lacks(cards, held) for cards in range(len(PACK) + 1)] for held in range(HAND + 1)]


def _exposure(key: tuple[Pile, int]) -> tuple[float, float]:
    """Return the mean best reply from so many random cards, and the chance that none fits."""
    pile, held = key
    if not (held and pile.count):
        return 0, 0
    lacks, risk, cards = _LACKS[held], 0.0, 0
    for points, rank in sorted([(-p, rank) for rank, p in enumerate(pile.points) if p and rank]):
        more = len(SUITS) - pile.ranks.count(rank)
        risk += -points * (lacks[cards] - lacks[cards + more])
        cards += more
    return risk, lacks[len(SUITS) * pile.fits]


EXPOSURE = LazyDict(_exposure)


class Opponent:
    """The first card comes from a table by hand. Later cards are weighed by a few features."""

    def __init__(self, keeps: Sequence[Weights], habits: tables.OpponentTable) -> None:
        self.keeps = keeps  # by seat and holding: how readily it is kept
        self._openings, self.weights, self.liking = habits
        self._habits = LazyDict(self._habits_at)
        self.openings = LazyDict(self._opening)
        self.appeal = LazyDict(self._appeal)
        self.orders = LazyDict(self._orders)

    def forget_if_full(self) -> None:
        """Forget what is known of the piles, which would grow while the page is open."""
        tables_by_pile = EXPOSURE, self.appeal, self.orders
        if len(PILES) + sum(len(table) for table in tables_by_pile) > _MOST_REMEMBERED:
            forget_piles()
            for table in tables_by_pile:
                table.clear()

    def _opening(self, led: int) -> list[list[float]]:
        return [[share or _RARE_OPENING for share in row] for row in self._openings[led]]

    def _habits_at(self, stakes: Stakes) -> list[float]:
        """Return the weights and then the likings, which shift as either player nears the hole."""
        usual = [*self.weights, *self.liking[0], *self.liking[1]]
        if stakes == FOR_POINTS:
            return usual
        own, other = stakes.nearness
        return [
            n + own * a + other * b for n, a, b in zip(usual, *tables.score().lays, strict=True)
        ]

    def _appeal(self, key: tuple[Pile, int, Stakes]) -> list[float]:
        """Return each rank's appeal against so many cards. Cards are laid in proportion to it."""
        pile, against, stakes = key
        for_points, for_risk, for_go, *likings = self._habits[stakes]
        liking, appeal = likings[0 if pile.count else len(RANKS) :], [0.0] * (len(RANKS) + 1)
        for rank, after in enumerate(pile.following(), ACE):
            points = pile.points[rank]
            risk, go = EXPOSURE[after, against] if against else (0, 0)
            worth = for_points * points + for_risk * risk + for_go * go
            appeal[rank] = _ALWAYS if points >= stakes.theirs else exp(worth + liking[rank - 1])
        return appeal

    def _orders(self, key: tuple[Pile, int, Stakes]) -> tuple[Sequence[int], Sequence[int]]:
        """Return the chance of laying the low card first, and the high, for each two cards."""
        appeal, playing = self.appeal[key], stuck(2, key[0].fits)
        low, high = (pick(appeal)[:playing] for pick in choices(2))
        # A pair has one order only. Otherwise, neither order is ever ruled out.
        most = ORDER_UNIT - 1
        shares = [
            ceil(most * a / (a + b)) if b else ORDER_UNIT for a, b in zip(low, high, strict=True)
        ]
        return array("H", shares), array("H", [ORDER_UNIT - share for share in shares])

    def prior(self, seat: int, left: Sequence[int], needs: Score | None = None) -> Weights:
        """Return the belief before a card is laid, given how many of each rank are unseen."""
        keeps = self.keeps[seat]
        if needs:
            keeps = for_the_score(keeps, seat, (needs[1], needs[0]))
        return list(map(mul, keeps, ways_to_hold(tuple(left))))

    def split(
        self, pile: Pile, against: int, stakes: Stakes, size: int, belief: Weights, only: int = 0
    ) -> list[tuple[int, float, Weights]]:
        """Return each rank that may come (0 for go), a factor, and the belief in what is left."""
        ranks = [only] if only else RANKS[: pile.fits]
        # Their first card is the one for points, unless some card would win the game.
        if size == HAND and max(pile.points[ACE:]) < stakes.theirs:
            opening = self.openings[0 if pile.left == CARDS else pile.ranks[-1]]
            return [
                (r, 1 / OPENING_SCALE, list(map(mul, holding(HAND, r)(belief), opening[r - 1])))
                for r in ranks
            ]
        appeal, playing = self.appeal[pile, against, stakes], stuck(size, pile.fits)
        first, *others = choices(size)
        sums: Iterable[float] = first(appeal)[:playing]
        for other in others:
            sums = map(add, sums, other(appeal))
        shares = list(map(truediv, belief, sums))
        found = [(r, appeal[r], holding(size, r)(shares)) for r in ranks]
        if pile.fits < KING:
            found.append((0, 1, [*[0.0] * playing, *belief[playing:]]))
        return found

    def having_played(
        self, rank: int, pile: Pile, against: int, stakes: Stakes, size: int, belief: Weights
    ) -> Weights:
        """Return the belief in their other cards, once they have laid this rank."""
        _, factor, expected = self.split(pile, against, stakes, size, belief, only=rank)[0]
        possible = holding(size, rank)(belief)
        return [factor * a + ODD_PLAY * b for a, b in zip(expected, possible, strict=True)]


@cache
def skilled() -> Opponent:
    return Opponent(tables.discards().keeps, tables.opponent())
