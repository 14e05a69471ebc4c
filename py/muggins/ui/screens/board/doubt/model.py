"""What the players have said about a play that is in doubt."""

from dataclasses import dataclass

from muggins.board.log import BoardGame
from muggins.board.play_recount import PlayRecount
from muggins.notation.cards import parse_cards, parse_number, write_cards
from muggins.records.kinds import games
from muggins.referee.cards import Card
from muggins.referee.errors import ImpossibleError
from muggins.ui.routes.links import Params
from muggins.ui.runtime.screen import Context
from muggins.ui.widgets.play_entry.line import PlayText
from muggins.ui.widgets.stage import Pane


@dataclass(frozen=True)
class Model:
    board: str  # the game's id
    deal: int
    played: str = ""
    pane: Pane = Pane.KEYS
    picked: int | None = None
    said: tuple[tuple[int, int], ...] = ()  # a card's place, and what was pegged for it
    no_go: bool = False
    held: tuple[Card, ...] = ()  # the other cards that fitted, at a renege

    def input(self, game: BoardGame) -> PlayText:
        return PlayText(self.played, game.rules)

    def recount(self, game: BoardGame) -> PlayRecount | None:
        """Nothing until there is a card."""
        line = self.input(game).line
        if line.error:
            raise line.error
        play, places = line.play.holding(self.held), range(len(line.play.plays))
        said = {at: points for at, points in self.said if at in places}
        picked = self.picked if self.picked in places else None
        return PlayRecount(game, self.deal, play, said, picked, self.no_go) if places else None


def game_in_doubt(model: Model, context: Context) -> BoardGame | None:
    game = games.current(context.store)
    is_there = game and game.id == model.board and 1 <= model.deal <= game.standing.deal
    return game if is_there else None


def checked_game(model: Model, context: Context) -> BoardGame:
    if game := game_in_doubt(model, context):
        return game
    raise ImpossibleError("That deal is no longer on the board, so nothing was pegged.")


def start(params: Params, context: Context) -> Model:
    def numbers(name: str) -> list[int]:
        return [parse_number(text, f'"{name}"') for text in params.get(name, "").split(",") if text]

    picked, played = numbers("picked"), params.get("played", "").replace("-", " ")
    return Model(
        params.get("board", ""),
        parse_number(params.get("deal", "1"), '"deal"'),
        played,
        Pane.AUDIT if played and params.get("keys") != "on" else Pane.KEYS,
        picked[0] - 1 if picked else None,
        tuple(zip([card - 1 for card in numbers("card")], numbers("pegged"), strict=False)),
        params.get("go") == "no",
        parse_cards(params.get("held", "")),
    )


def params(model: Model, context: Context) -> Params:
    return {
        "board": model.board,
        "deal": str(model.deal),
        "played": "-".join(model.played.split()),
        "keys": "on" if model.played and model.pane is Pane.KEYS else "",
        "picked": "" if model.picked is None else str(model.picked + 1),
        "card": ",".join(str(at + 1) for at, _ in model.said),
        "pegged": ",".join(str(points) for _, points in model.said),
        "go": "no" if model.no_go else "",
        "held": write_cards(model.held, "-"),
    }
