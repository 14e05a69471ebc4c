"""What a kept hand holds, and what each cut makes of it."""

from collections.abc import Sequence
from functools import cached_property

from muggins.engine.advice import ThrowOption
from muggins.odds.pack import Pack
from muggins.referee.cards import RANKS, Card
from muggins.referee.player_view import PlayerView
from muggins.referee.totals import RANK_PARTS, key_of, points_before_cut, total


def cuts_for(view: PlayerView) -> list[Card]:
    """Return every card that may be cut. They have suits only if all of the player's cards have."""
    pack = Pack(view.held)
    if all(card.suit for card in view.held):
        return [Card(rank, suit) for rank in RANKS for suit in pack.suits[rank]]
    return [Card(rank) for rank in RANKS for _ in range(pack.left[rank])]


class Keep:
    def __init__(self, option: ThrowOption, view: PlayerView) -> None:
        self.option, self.cards, self._view = option, option.keep, view
        self.sure = points_before_cut(self.cards, view.rules)
        fifteens, pairs, self.runs = RANK_PARTS[key_of([card.rank for card in self.cards])]
        self.flush = self.sure - fifteens - pairs - self.runs

    @cached_property
    def cuts(self) -> list[Card]:
        return cuts_for(self._view)

    @cached_property
    def scores(self) -> list[int]:
        return [total(self.cards, cut, rules=self._view.rules) for cut in self.cuts]

    def is_enough(self, need: int) -> bool:
        """Whether it is worth this much whatever is cut."""
        return self.option.hand >= need and min(self.scores) >= need

    def reaching(self, points: int) -> int:
        """Return how many cuts make the hand worth at least this."""
        return sum(score >= points for score in self.scores)

    def with_ranks(self, ranks: Sequence[int]) -> tuple[int, ...]:
        """Return the scores that cuts of these ranks can give, in rising order."""
        pairs = zip(self.cuts, self.scores, strict=True)
        return tuple(sorted({score for cut, score in pairs if cut.rank in ranks}))
