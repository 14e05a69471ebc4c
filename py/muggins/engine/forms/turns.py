"""Whose turn it is, at a table of any size.

This is a fast copy of the referee's rule, and a test holds the two together.
"""

from functools import lru_cache
from typing import NamedTuple

from muggins.engine.pegging.pile import PILES, Pile, forget_piles, pile_of
from muggins.referee.play import Play
from muggins.referee.play_scoring import GO

SAY_GO = 0  # the move of a player who cannot lay, where any other move is a rank
_MOST_PILES = 20_000  # more would take too much of a phone's memory
_REMEMBERED = 2048


class Turns(NamedTuple):
    """Players are numbered in the order of play, from the one who is advised, as 0."""

    left: tuple[int, ...]  # how many cards each holds
    passed: frozenset[int]  # who has said go in this count
    player: int | None  # who is to move, or None once the play is over
    last: int  # who laid the last card
    one_count: bool

    def next_after(self, player: int) -> int | None:
        order = [*range(player + 1, len(self.left)), *range(player + 1)]
        return next((who for who in order if self.left[who] and who not in self.passed), None)

    def seen_by(self, seat: int) -> "Turns":
        """Number the players from this one instead."""
        players = len(self.left)
        return Turns(
            self.left[seat:] + self.left[:seat],
            frozenset((who - seat) % players for who in self.passed),
            None if self.player is None else (self.player - seat) % players,
            (self.last - seat) % players,
            self.one_count,
        )


def position_of(play: Play, seat: int) -> tuple[Pile, Turns]:
    if len(PILES) > _MOST_PILES:
        forget_piles()
    form = play.rules.form
    left = tuple(play.left(player) for player in range(form.players))
    last = play.plays[-1].player if play.plays else form.dealer
    return pile_of(play), Turns(left, play.passed, play.turn, last, form.one_count).seen_by(seat)


@lru_cache(_REMEMBERED)
def _moved_on(turns: Turns, is_card: bool) -> Turns:
    """Pass the turn on. Nobody has it if nobody can add to the count."""
    player = turns.player
    assert player is not None
    if is_card:
        left = tuple(cards - (who == player) for who, cards in enumerate(turns.left))
        turns = turns._replace(left=left, last=player)
    else:
        turns = turns._replace(passed=turns.passed | {player})
    return turns._replace(player=turns.next_after(player))


@lru_cache(_REMEMBERED)
def _next_count(turns: Turns) -> Turns:
    turns = turns._replace(passed=frozenset())
    return turns._replace(player=None if turns.one_count else turns.next_after(turns.last))


def after_move(pile: Pile, turns: Turns, move: int) -> tuple[Pile, Turns, int]:
    """Return the new position, and the points that the move gives to whoever laid last."""
    points, turns = 0, _moved_on(turns, move != SAY_GO)
    if move != SAY_GO:
        points, pile = pile.points[move], pile.after(move)
        if not pile.count:  # It made 31 or was the last card, and the pile has scored that.
            return pile, _next_count(turns), points
    if turns.player is None:
        return pile.cleared(), _next_count(turns), points + GO.points
    return pile, turns, points
