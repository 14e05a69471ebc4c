"""What follows a card, once round the table.

Each other player, a partner too, takes the most points that they can, and otherwise lays their
highest card. Their cards are drawn from those that we have not seen. Then we lay our best card,
and a forecast stands for the rest of the play. Nothing is sampled.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from muggins.engine.pegging.pile import Pile, Ranks, without
from muggins.referee.cards import RANKS
from muggins.referee.score_sheet import Scores
from muggins.work import Work

from .forecast import Forecast, net_of, top_of
from .turns import SAY_GO, Turns, after_move

_LINES_IN_A_SLICE = 100  # between two yields
_RARE = 0.0005  # A line that is less likely than this is left to the forecast.
Moves = list[tuple[int, float]]  # each with its chance


class Position(NamedTuple):
    pile: Pile
    turns: Turns
    held: Ranks  # our own cards


class Unseen(NamedTuple):
    """What the other players may hold."""

    cards: Sequence[int]  # by rank: how many we have not seen
    rates: Sequence[float]  # by rank: how readily such a card is kept
    lowest: Sequence[int]  # by player: the lowest rank that their gos allow


class Answer(NamedTuple):
    """A card of ours, with what it pegs and what each side can then expect."""

    rank: int
    points: int
    later: list[float]
    ends_the_play: bool


@dataclass
class Ending:
    """The lines in which each side has pegged the same points when the look-ahead stops."""

    later: list[float]  # by side: the points still to come, summed over the lines by their chances
    chance: float = 0
    open_chance: float = 0  # of those lines in which the play goes on


Endings = dict[Scores, Ending]


def after(position: Position, move: int) -> tuple[Position, int]:
    """Make a move, and say go if we then must. The points are for whoever laid last."""
    pile, turns, held = position
    if turns.player == 0:
        held = without(held, move)
    pile, turns, points = after_move(pile, turns, move)
    if turns.player == 0 and held[0] > pile.fits:
        pile, turns, for_the_go = after_move(pile, turns, SAY_GO)
        points += for_the_go
    return Position(pile, turns, held), points


def answers_at(position: Position, forecast: Forecast) -> list[Answer]:
    """Return each rank that we can lay, from the highest."""
    found = []
    for rank in sorted(set(position.held), reverse=True):
        if rank <= position.pile.fits:
            then, points = after(position, rank)
            found.append(Answer(rank, points, forecast.later(*then), then.turns.player is None))
    return found


def worth_of(answer: Answer) -> float:
    return answer.points + net_of(answer.later)


class LookAhead:
    def __init__(self, forecast: Forecast, unseen: Unseen, needs: Scores | None) -> None:
        self._forecast, self._unseen, self._needs = forecast, unseen, needs
        self._moves: dict[tuple[bytes, int, int, int], Moves] = {}

    def their_moves(self, pile: Pile, turns: Turns, is_top_seen: bool) -> Moves:
        """Return what the player to move may do. A top card that is only imagined is not theirs."""
        player = turns.player or 0
        lowest, gone = self._unseen.lowest[player], 0 if is_top_seen else top_of(pile)
        key = pile.points, turns.left[player], lowest, gone
        if key not in self._moves:
            self._moves[key] = self._greedy_moves(*key)
        return self._moves[key]

    def _greedy_moves(self, points: bytes, cards: int, lowest: int, gone: int) -> Moves:
        unseen, rates, _ = self._unseen
        possible = {rank: left for rank in RANKS if (left := unseen[rank] - (rank == gone)) > 0}
        # If no card is left that their go allows, the go was a mistake.
        allowed = [rank for rank in possible if rank >= lowest] or possible
        weights = {rank: possible[rank] * rates[rank] for rank in allowed}
        fitting = [rank for rank in weights if rank < len(points)]
        moves, total = [], sum(weights.values())
        worse = total  # the weight of the cards that they like no better than this one
        for rank in sorted(fitting, key=lambda rank: (points[rank], rank), reverse=True):
            rest = worse - weights[rank]
            moves.append((rank, (worse / total) ** cards - (rest / total) ** cards))
            worse = rest
        if len(fitting) < len(weights):
            moves.append((SAY_GO, (worse / total) ** cards))
        return moves

    def our_answer(self, position: Position, pegged: int) -> Answer:
        """Choose for points, unless a card wins the game. `pegged` is our side's so far."""
        answers = answers_at(position, self._forecast)
        if self._needs:
            answers = [one for one in answers if pegged + one.points >= self._needs[0]] or answers
        return max(answers, key=worth_of)

    def winner(self, pegged: Scores) -> int | None:
        for side, need in enumerate(self._needs or ()):
            if pegged[side] >= need:
                return side
        return None

    def endings(self, position: Position, rank: int, done: float = 0) -> Work[Endings]:
        """Follow every line after this card of ours. It yields `done` as it works."""
        sides = self._forecast.sides
        nothing = [0.0] * sides
        endings: Endings = defaultdict(lambda: Ending(nothing))

        def end(pegged: Scores, chance: float, later: list[float], is_over: bool) -> None:
            ending = endings[pegged]
            ending.chance += chance
            if not is_over and self.winner(pegged) is None:
                ending.open_chance += chance
                ending.later = [a + chance * b for a, b in zip(ending.later, later, strict=True)]

        start, points = after(position, rank)
        last_round = start.pile.left - len(start.turns.left)  # the cards left once all have laid
        lines = {(start, _plus((0,) * sides, 0, points)): 1.0}
        while lines:
            following: dict[tuple[Position, Scores], float] = defaultdict(float)
            for number, ((now, pegged), chance) in enumerate(lines.items()):
                if not number % _LINES_IN_A_SLICE:
                    yield done
                pile, turns, _ = now
                if turns.player is None or self.winner(pegged) is not None:
                    end(pegged, chance, nothing, True)
                elif pile.left <= last_round or chance < _RARE:
                    end(pegged, chance, self._forecast.later(*now), False)
                elif turns.player == 0:
                    _, points, later, is_over = self.our_answer(now, pegged[0])
                    end(_plus(pegged, 0, points), chance, later, is_over)
                else:
                    for move, share in self.their_moves(pile, turns, turns.last == 0):
                        then, points = after(now, move)
                        total = _plus(pegged, then.turns.last % sides, points) if points else pegged
                        following[then, total] += chance * share
            lines = following
        return endings


def _plus(pegged: Scores, side: int, points: int) -> Scores:
    return (*pegged[:side], pegged[side] + points, *pegged[side + 1 :])
