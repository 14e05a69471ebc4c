"""The lines of an event's log.

A log only grows, and each posting names the earlier ones that it corrects or undoes. So the logs
of two phones can be put together without changing what any posting means.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from muggins.notation.names import player_key

RESULT, FORFEIT, STRUCK = "result", "forfeit", "struck"
JOIN, LEAVE, MORE, BYES = "join", "leave", "more", "byes"
UNDO, REDO = "undo", "redo"
KINDS = (RESULT, FORFEIT, STRUCK, JOIN, LEAVE, MORE, BYES, UNDO, REDO)
STAMPS_A_SECOND = 10**6


class Posting(NamedTuple):
    kind: str
    # The game or round, from 1. For MORE it is the new length, and for BYES a bye's game points.
    number: int = 0
    winner: str = ""  # or the player who joins or leaves
    loser: str = ""
    spread: int = 0  # the holes that the loser had left
    board: str = ""  # the id of the game on the board that gave the result
    at: int = 0  # when the game was played, in seconds since 1970
    is_typed: bool = False  # a result from the board may have been corrected by hand
    stamp: int = 0  # it identifies the posting on every phone, and a log is in this order
    # These are the stamps of what it replaces, undoes or redoes. A change of players or of length
    # lists the earlier changes, which its draw allows for.
    about: tuple[int, ...] = ()
    drawn: str = ""  # a round robin's rounds after such a change, as `schedule` writes them

    @property
    def players(self) -> frozenset[str]:
        return frozenset(map(player_key, (self.winner, self.loser)))

    @property
    def outcome(self) -> tuple[str, str, str, int]:
        """Two postings with the same outcome tell of a game in the same way."""
        return self.kind, player_key(self.winner), player_key(self.loser), self.spread

    def is_won_by(self, name: str) -> bool:
        return player_key(name) == player_key(self.winner)


def stamp_at(now: float, rng: Random) -> int:
    """Return a stamp for this time. Its random part keeps apart two phones in the same second."""
    return int(now) * STAMPS_A_SECOND + rng.randrange(STAMPS_A_SECOND)


def stamp_after(last: int, wanted: int) -> int:
    """Return a stamp that is above the log's last, even on a phone whose clock is slow."""
    return wanted if wanted > last else last + 1 + wanted % STAMPS_A_SECOND


def in_force(log: Sequence[Posting]) -> list[Posting]:
    """Return the postings that are not undone, without the undoing and redoing itself."""
    undone: set[int] = set()
    for posting in log:
        if posting.kind == UNDO:
            undone.update(posting.about)
        elif posting.kind == REDO:
            undone.difference_update(posting.about)
    return [one for one in log if one.kind not in (UNDO, REDO) and one.stamp not in undone]


def to_redo(log: Sequence[Posting]) -> Posting | None:
    """Return the posting that was undone last, unless something new has been posted since."""
    waiting: list[int] = []
    for posting in log:
        waiting = [stamp for stamp in waiting if stamp not in posting.about]
        if posting.kind == UNDO:
            waiting += posting.about
        elif posting.kind != REDO:
            waiting = []
    return next((one for one in log if one.stamp in waiting[-1:]), None)
