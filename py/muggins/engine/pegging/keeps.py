"""How an opponent's keeps change as either player nears the game hole."""

from collections.abc import Sequence
from math import exp, log, prod

from muggins.engine import tables
from muggins.engine.winning.correction import nearness
from muggins.odds.holdings import HAND, HOLDINGS, Weights
from muggins.referee.cards import RANKS
from muggins.referee.score_sheet import Score

_RAMP = 12  # the score changes nobody's keep from further out than this


def nearness_of(needs: Score) -> tuple[float, float]:
    """Return how near the keeper and the other player are to the hole, from 0 to 1.

    The keeper's need is first. Each is squared, since the last few holes matter most.
    """
    return nearness(needs[0], _RAMP) ** 2, nearness(needs[1], _RAMP) ** 2


def features_of(ranks: Sequence[int], usual: float) -> list[float]:
    """Return a keep's log-rate for points, its number of ranks, and its cards of each rank."""
    return [log(usual), len(set(ranks)), *(ranks.count(rank) for rank in RANKS)]


def for_the_score(usual: Weights, seat: int, needs: Score) -> Weights:
    """Return how readily each holding is kept at this score.

    This applies the fitted weights to `features_of`, multiplied out for speed.
    """
    own, other = nearness_of(needs)
    if not (own or other):
        return usual
    power, for_variety, *for_ranks = (
        own * a + other * b for a, b in zip(*tables.score().keeps[seat], strict=True)
    )
    liking = [0.0, *map(exp, for_ranks)].__getitem__
    variety = [exp(for_variety * ranks) for ranks in range(HAND + 1)]
    return [
        rate ** (1 + power) * variety[len(set(ranks))] * prod(map(liking, ranks))
        for rate, ranks in zip(usual, HOLDINGS[HAND], strict=True)
    ]
