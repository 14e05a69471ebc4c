"""The table during the play, cut down to what can still score.

Many different plays lead to the same pile, so the search shares its work among them. This is a
fast copy of the referee's rules for the play, and a test holds the two together.
"""

from operator import add

from muggins.referee.cards import ACE, KING, RANKS, VALUES
from muggins.referee.lazy_dict import LazyDict
from muggins.referee.play import Play
from muggins.referee.play_scoring import LAST_CARD, LIMIT, fits

Ranks = tuple[int, ...]  # a hand, in rising order

CARDS = 8  # in a whole six-card play
_FIFTEEN = 15
_FOR_THE_COUNT = 2  # points, for making 15 or 31
_HIGHEST_FITTING = [
    max((rank for rank in RANKS if fits(rank, count)), default=0) for count in range(LIMIT + 1)
]


class Pile:
    """A count, its last ranks, and how many cards are left in both hands together."""

    __slots__ = ("_after", "_following", "count", "fits", "left", "points", "ranks")

    def __init__(self, key: tuple[int, tuple[int, ...], int]) -> None:
        self.count, self.ranks, self.left = count, ranks, left = key
        self.fits = _HIGHEST_FITTING[count]  # the highest rank that does
        # By each rank that fits. They include the last card of all.
        self.points = bytes(map(add, _BY_THE_COUNT[count, left == 1], _BY_THE_RANKS[ranks]))
        self.unlink()

    def unlink(self) -> None:
        """Forget the piles that follow this one."""
        self._after: list[Pile | None] = [None] * (self.fits + 1)
        self._following: list[Pile] | None = None

    def after(self, rank: int) -> "Pile":
        pile = self._after[rank]
        if pile is None:
            count, left = self.count + VALUES[rank], self.left - 1
            if count == LIMIT or not left:
                pile = PILES[0, (), left]
            else:
                pile = PILES[count, _live(self.ranks, rank, LIMIT - count, left), left]
            self._after[rank] = pile
        return pile

    def following(self) -> list["Pile"]:
        """Return the pile after each rank that fits."""
        if self._following is None:
            self._following = [self.after(rank) for rank in range(ACE, self.fits + 1)]
        return self._following

    def cleared(self) -> "Pile":
        return PILES[0, (), self.left]


def _by_the_count(key: tuple[int, bool]) -> bytes:
    count, is_last = key
    points = [LAST_CARD.points if is_last else 0] * (_HIGHEST_FITTING[count] + 1)
    for rank in range(ACE, len(points)):
        if count + VALUES[rank] == _FIFTEEN:
            points[rank] += _FOR_THE_COUNT
        elif count + VALUES[rank] == LIMIT:
            points[rank] = _FOR_THE_COUNT
    return bytes(points)


def _by_the_ranks(ranks: tuple[int, ...]) -> bytes:
    points = [0] * (KING + 1)
    if ranks:
        alike = ranks.count(ranks[-1])
        points[ranks[-1]] = alike * (alike + 1)
        for rank, length in _runs(ranks).items():
            points[rank] += length
    return bytes(points)


_BY_THE_COUNT, _BY_THE_RANKS = LazyDict(_by_the_count), LazyDict(_by_the_ranks)


def _runs(ranks: tuple[int, ...]) -> dict[int, int]:
    """Return each rank that would make a run, with the run's length."""
    found = {}
    if len(ranks) > 1 and ranks[0] != ranks[1]:
        for size in range(2, len(ranks) + 1):
            last = ranks[-size:]
            low, high = min(last), max(last)
            if high - low == size:  # one gap, which is what the sum of the whole run lacks
                found[(low + high) * (size + 1) // 2 - sum(last)] = size + 1
            elif high - low == size - 1:
                found |= {rank: size + 1 for rank in (low - 1, high + 1) if rank in RANKS}
    return found


def _live(before: tuple[int, ...], rank: int, room: int, left: int) -> tuple[int, ...]:
    """Return the last cards if they are alike, or else those that could yet be in a run."""
    if before and before[-1] == rank:
        return (rank,) * (before.count(rank) + 1)
    live: tuple[int, ...] = (rank,)
    ranks, low, high = live, rank, rank
    for earlier in reversed(before):
        if earlier in ranks:
            break
        ranks = (earlier, *ranks)
        if earlier < low:  # min and max would take a tenth of a first search's time
            low = earlier
        elif earlier > high:
            high = earlier
        gaps = high - low + 1 - len(ranks)
        # Each gap needs a card of its own, and every card that could help is at least this big.
        if gaps <= left and (VALUES[low + 1] * gaps if gaps else VALUES[low - 1]) <= room:
            live = ranks
    return live


def without(held: Ranks, rank: int) -> Ranks:
    at = held.index(rank)
    return held[:at] + held[at + 1 :]


def pile_of(play: Play) -> Pile:
    form = play.rules.form
    pile = PILES[0, (), form.players * form.hand - len(play.plays) + len(play.ranks)]
    for rank in play.ranks:
        pile = pile.after(rank)
    return pile


PILES = LazyDict(Pile)
EMPTY = PILES[0, (), CARDS]


def forget_piles() -> None:
    """Empty the table of piles. A pile that a search still holds stays good."""
    PILES.clear()
    PILES[0, (), CARDS] = EMPTY
    EMPTY.unlink()
