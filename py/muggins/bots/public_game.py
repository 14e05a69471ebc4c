"""`muggins.Game`: the library's small face on a game, for playing one move at a time."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass

from muggins.game import game as model
from muggins.game.shuffle import Packs
from muggins.game.terms import Terms, unnamed
from muggins.notation.game.writer import write_transcript
from muggins.referee.cards import Card
from muggins.referee.errors import NotationError, quoted
from muggins.referee.player_view import PlayerView
from muggins.referee.rules import STANDARD, Rules, check_rules
from muggins.referee.score_sheet import Scores

from .table import as_move, to_next_choice, view_to_move


def seed_as_text(seed: object) -> str:
    if type(seed) not in (str, int):
        raise NotationError(f"seed must be text or a whole number, not {quoted(seed)}.")
    # A command line that is not UTF-8 gives text that could not be hashed.
    return str(seed).encode(errors="replace").decode()


@dataclass(frozen=True)
class Game:
    """A seeded game that cuts, says go and counts for its players. It never changes."""

    _game: model.Game

    def __init__(self, *, rules: Rules = STANDARD, seed: str | int = 0) -> None:
        check_rules(rules)
        terms = Terms(unnamed(rules), rules, Packs(seed_as_text(seed)))
        object.__setattr__(self, "_game", model.Game.begin(terms))

    def __repr__(self) -> str:
        return repr(self._game)

    @property
    def view(self) -> PlayerView:
        """What the player who is to move can see."""
        return view_to_move(self._game.deal)

    def after(self, move: Sequence[Card]) -> "Game":
        """Return the game after one of `view.moves`, at the next choice or at its end."""
        moved = self._game.after(as_move(move, self.view, "You"))
        later = copy(self)
        object.__setattr__(later, "_game", to_next_choice(moved))
        return later

    @property
    def scores(self) -> Scores:
        """The scores by side, from the first deal's pone."""
        return self._game.scores

    @property
    def winner(self) -> int | None:
        """The side that has gone out."""
        return self._game.winner

    @property
    def text(self) -> str:
        """The game so far, as `review` reads it."""
        return write_transcript(self._game)
