"""What the players have said about a play that is in doubt."""

from dataclasses import dataclass

from muggins.board.log import BoardGame
from muggins.board.play_recount import PlayRecount
from muggins.records.kinds import games
from muggins.referee.errors import ImpossibleError
from muggins.ui.runtime.screen import Context
from muggins.ui.widgets.play_entry.model import PlayEntry


@dataclass(frozen=True)
class Model:
    board: str  # the game's id
    deal: int
    entry: PlayEntry = PlayEntry()  # noqa: RUF009 - frozen

    def recount(self, game: BoardGame) -> PlayRecount | None:
        """Returns the recount of the cards that have been entered, or None if there are none."""
        entry = self.entry
        play, _, error = entry.line(game.rules)
        if error:
            raise error
        if not play.plays:
            return None
        said = {claim.at: claim.pegged for claim in entry.claims}
        play = entry.with_revealed(play)
        return PlayRecount(game, self.deal, play, said, entry.picked(play), entry.no_go)


def game_in_doubt(model: Model, context: Context) -> BoardGame | None:
    game = games.current(context.store)
    is_there = game and game.id == model.board and 1 <= model.deal <= game.standing.deal
    return game if is_there else None


def checked_game(model: Model, context: Context) -> BoardGame:
    if game := game_in_doubt(model, context):
        return game
    raise ImpossibleError("That deal is no longer on the board, so nothing was pegged.")
