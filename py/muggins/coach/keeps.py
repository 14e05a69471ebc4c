"""What a kept hand holds, and what each cut makes of it."""

from collections.abc import Sequence

from muggins.engine.advice import ThrowOption
from muggins.odds.pack import Pack
from muggins.referee.cards import RANKS, Card, faces
from muggins.referee.player_view import PlayerView
from muggins.referee.totals import RANK_PARTS, key_of, total

from .phrases import joined


def cuts_for(view: PlayerView) -> list[Card]:
    """Every card that may be cut. They have suits only if all of the player's cards have."""
    pack = Pack(view.held)
    if all(card.suit for card in view.held):
        return [Card(rank, suit) for rank in RANKS for suit in pack.suits[rank]]
    return [Card(rank) for rank in RANKS for _ in range(pack.left[rank])]


class Keep:
    def __init__(self, option: ThrowOption, rival: ThrowOption, view: PlayerView) -> None:
        rules, cards = view.play.rules, option.keep
        self.option, self.cards = option, cards
        self.name = faces(cards) if joined(cards) == joined(rival.keep) else joined(cards)
        self.cuts = cuts_for(view)
        self.scores = [total(cards, cut, rules=rules) for cut in self.cuts]
        is_flush = cards[0].suit and len({card.suit for card in cards}) == 1
        self.flush = rules.flush_points(crib=False, with_cut=False) if is_flush else 0
        fifteens, pairs, self.runs = RANK_PARTS[key_of([card.rank for card in cards])]
        self.sure = fifteens + pairs + self.runs + self.flush  # before the cut

    def reaching(self, points: int) -> int:
        """How many cuts make the hand worth at least this."""
        return sum(score >= points for score in self.scores)

    def with_ranks(self, ranks: Sequence[int]) -> list[int]:
        """The scores that cuts of these ranks can give, in rising order."""
        pairs = zip(self.cuts, self.scores, strict=True)
        return sorted({score for cut, score in pairs if cut.rank in ranks})


def cuts_compared(best: Keep, other: Keep, points: int) -> str:
    """How often each hand reaches a score, to follow the better hand's name and a verb."""
    ours, theirs, cuts = best.reaching(points), other.reaching(points), len(best.cuts)
    often = f"all {cuts} cuts" if ours == cuts else f"{ours} of the {cuts} cuts"
    return f"with {often}, and {other.name} with {theirs or 'none'}"
