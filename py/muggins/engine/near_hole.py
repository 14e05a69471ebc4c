"""The chance of winning when both players are near the game hole.

There each side keeps and lays for the score, and knows that the other does. No simple model of
the opponent holds, so these chances come from two networks that learned by playing.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from ..odds.hands import Hands, hands_in_play
from ..odds.pack import NEGLIGIBLE
from ..referee.cards import JACK, Card
from ..referee.player_view import PlayerView
from ..referee.rules import DEALER, HEELS, PONE
from ..referee.score_sheet import Score
from . import hole_inputs, tables
from .network import Network
from .tables import NEAR
from .winning.between_deals import as_chance

# A throw has a chance for each number of points by which its hand falls short, and the same again
# after his heels.
THROW_CASES = 2 * (NEAR + 1)


class Chances(NamedTuple):
    """The first chooses a move. The second is the one to state, since it flatters nobody."""

    against_the_field: float
    against_itself: float


AGAINST_THE_FIELD, AGAINST_ITSELF = range(len(Chances._fields))


@cache
def _throws() -> Network:
    return Network(tables.near_hole().throws)


@cache
def _lays() -> Network:
    return Network(tables.near_hole().lays)


def _mean(cases: Iterable[tuple[float, Sequence[float]]]) -> Chances:
    weighted = [[weight * chance for chance in chances] for weight, chances in cases]
    return Chances(*(as_chance(sum(measure)) for measure in zip(*weighted, strict=True)))


def throw_chances(
    keep: Sequence[Card], throw: Sequence[Card], hands: Hands, dealer: bool, needs: Score
) -> Chances:
    found = _throws().chances(hole_inputs.of_throw(keep, throw, DEALER if dealer else PONE, needs))
    ours, theirs = needs

    def chances(cut: int, points: int) -> Sequence[float]:
        if cut != JACK:
            return found[max(0, ours - points) :: THROW_CASES]
        if (ours if dealer else theirs) <= HEELS:
            return Chances(1, 1) if dealer else Chances(0, 0)
        return found[NEAR + 1 + max(0, ours - points - (HEELS if dealer else 0)) :: THROW_CASES]

    return _mean((weight, chances(*case)) for case, weight in hands.items())


def lay_chances(view: PlayerView, needs: Score) -> dict[int, Chances]:
    """By rank, averaged over what the cut and our hand may be where the player has not said."""
    table, hands = hole_inputs.Lays(view, needs), hands_in_play(view)

    def chances(rank: int) -> Chances:
        if table.pile.points[rank] >= needs[0]:
            return Chances(1, 1)
        return _mean((p, _lays().chances(table.inputs(rank, *case))) for case, p in hands.items())

    return {rank: chances(rank) for rank in {card.rank for card in view.playable}}


def as_stated(merits: Sequence[float], chances: Sequence[Chances]) -> list[float]:
    """Chances in the order of the merits, of which the best is that move's own against itself.

    All the odds are multiplied alike, so a certainty stays one.
    """
    best = max(merits)
    stated = chances[merits.index(best)].against_itself
    if min(best, stated) < NEGLIGIBLE or max(best, stated) > 1 - NEGLIGIBLE:
        return [as_chance(merit) for merit in merits]
    scale = stated / (1 - stated) * (1 - best) / best
    return [as_chance(scale * merit / (scale * merit + 1 - merit)) for merit in merits]
