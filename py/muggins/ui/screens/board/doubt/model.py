"""What the players have said about a play that is in doubt."""

from dataclasses import dataclass, replace

from muggins.board.log import BoardGame
from muggins.board.play_recount import PlayRecount
from muggins.notation.cards import parse_number
from muggins.records.kinds import games
from muggins.referee.errors import ImpossibleError
from muggins.ui.routes.links import Params
from muggins.ui.runtime.screen import Context
from muggins.ui.widgets.play_entry.link import entry_params, read_entry
from muggins.ui.widgets.play_entry.model import Laying, Picked, PlayEntry
from muggins.ui.widgets.stage import Pane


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


def start(params: Params, context: Context) -> Model:
    model = Model(params.get("board", ""), parse_number(params.get("deal", "1"), '"deal"'))
    game, picked = game_in_doubt(model, context), params.get("picked")
    entry = read_entry(params, game.rules if game else context.rules)
    state = Picked(parse_number(picked, '"picked"') - 1) if picked else Laying()
    pane = Pane.AUDIT if entry.played and params.get("keys") != "on" else Pane.KEYS
    return replace(model, entry=replace(entry, state=state, pane=pane))


def params(model: Model, context: Context) -> Params:
    game, entry = game_in_doubt(model, context), model.entry
    rules = game.rules if game else context.rules
    picked = entry.picked(entry.play(rules))
    return (
        {"board": model.board, "deal": str(model.deal)}
        | entry_params(entry, rules)
        | {
            "about": "",  # the board works out which card its ruling is about
            "keys": "on" if entry.played and entry.pane is Pane.KEYS else "",
            "picked": "" if picked is None else str(picked + 1),
        }
    )
