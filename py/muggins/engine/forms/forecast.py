"""The points that each side can expect in the play, without looking ahead.

A forecast adds up a weight for each feature of the position. The weights are fitted to self-play.
"""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import combinations

from muggins.engine.pegging.pile import Pile, Ranks
from muggins.engine.tables import HUNDREDTHS
from muggins.referee.cards import KING, PACK, SUITS, VALUES
from muggins.referee.play_scoring import LIMIT
from muggins.referee.rules import FORMS, Form

from .table import Weights, table_of
from .turns import Turns

BySide = Sequence[float]  # ours first, and then the others in the order of play

_TELLING_SUMS = (5, 11)  # With a ten, two such cards make 15, or take 10 to 31.
_RUN_GAP = 2
_ROOM_STEP, _AMPLE_ROOM = 3, 21  # The room under 31 is told apart in steps, up to this much.
_REMEMBERED = 4096


def net_of(points: BySide) -> float:
    """Return our side's points less the mean of the other sides'."""
    return points[0] - sum(points[1:]) / (len(points) - 1)


def _shapes(held: Ranks) -> list[str]:
    """Name what each two cards can do together."""
    found = []
    for low, high in combinations(held, 2):
        if high - low <= _RUN_GAP:
            found.append(f"gap{high - low}")
        if VALUES[low] + VALUES[high] in _TELLING_SUMS:
            found.append(f"sum{VALUES[low] + VALUES[high]}")
    return found


def keep_features(seat: int, keep: Ranks) -> list[str]:
    return [f"{seat} {name}" for name in ("seat", *keep, *_shapes(keep))]


def later_features(count: int, top: int, turns: Turns, held: Ranks) -> list[str]:
    """Return the names of a position's features. `top` is the pile's top rank, or 0."""
    room = min(LIMIT - count, _AMPLE_ROOM)
    fitting = sum(VALUES[rank] <= room for rank in held)
    return [
        f"count{count}" if turns.player == 1 else f"to{turns.player} room{room // _ROOM_STEP}",
        f"to{turns.player} left{sum(turns.left)}",
        f"room{room // _ROOM_STEP} fit{min(fitting, 2)}",
        *[f"{who}has{cards}" for who, cards in enumerate(turns.left)],
        *[f"{who}go" for who in sorted(turns.passed)],
        *[f"hold{rank}" for rank in held],
        *(["ten31"] if any(count + VALUES[KING] + VALUES[rank] == LIMIT for rank in held) else []),
        *(["top"] if top in held else []),
        *_shapes(held),
    ]


@lru_cache(_REMEMBERED)
def _best_of_any(points: bytes, top: int, cards: int) -> float:
    """Return the mean of the most that this many random cards can peg. `points` is by rank."""
    mean, worse = 0.0, 1.0
    for pegged, rank in sorted(((n, rank) for rank, n in enumerate(points) if rank), reverse=True):
        share = (len(SUITS) - (rank == top)) / len(PACK)
        mean += pegged * (worse**cards - (worse - share) ** cards)
        worse -= share
    return mean


def top_of(pile: Pile) -> int:
    return pile.ranks[-1] if pile.ranks else 0


def next_card_points(pile: Pile, turns: Turns, held: Ranks) -> float:
    """Return what the player to move can expect to peg at once."""
    if turns.player:
        return _best_of_any(pile.points, top_of(pile), turns.left[turns.player])
    return max([pile.points[rank] for rank in held if rank <= pile.fits], default=0)


class Forecast:
    def __init__(self, form: Form, keep_weights: Weights, later_weights: Weights) -> None:
        self.sides = form.sides
        self._keep_weights, self._later_weights = keep_weights, later_weights
        self._after_next_card = lru_cache(_REMEMBERED)(self._weigh_position)

    def _weigh(self, weights: Weights, features: Iterable[str]) -> list[float]:
        rows = [weights[name] for name in features if name in weights]
        return [sum([row[side] for row in rows]) / HUNDREDTHS for side in range(self.sides)]

    def _weigh_position(self, count: int, top: int, turns: Turns, held: Ranks) -> list[float]:
        return self._weigh(self._later_weights, later_features(count, top, turns, held))

    def whole_play(self, seat: int, keep: Ranks) -> BySide:
        return self._weigh(self._keep_weights, keep_features(seat, keep))

    def later(self, pile: Pile, turns: Turns, held: Ranks) -> list[float]:
        """Return each side's points from here to the end of the play."""
        if turns.player is None:
            return [0.0] * self.sides
        points = self._after_next_card(pile.count, top_of(pile), turns, held).copy()
        points[turns.player % self.sides] += next_card_points(pile, turns, held)
        return points


@cache
def forecast_of(game: str) -> Forecast:
    table = table_of(game)
    return Forecast(FORMS[game], table.keep_weights, table.later_weights)
