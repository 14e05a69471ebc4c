"""The people at the table: how they are spoken of, and whether they hide their cards."""

from muggins.game.game import Game
from muggins.referee.moves import Lay, Throw
from muggins.referee.speaker import Speaker
from muggins.table.game import Sharing, TableGame
from muggins.table.players import HOST


def speaker(game: Game, player: int) -> Speaker:
    return Speaker.named(game.terms.names[player])


def is_person(game: Game, player: int) -> bool:
    return game.terms.players[player].is_person


def is_handed_over(table: TableGame) -> bool:
    return not table.terms.is_alone and table.sharing is Sharing.HANDED_OVER


def lies_between(table: TableGame) -> bool:
    return not table.terms.is_alone and table.sharing is Sharing.BETWEEN


def hides_hands(table: TableGame) -> bool:
    return is_handed_over(table) or lies_between(table)


def last_to_move(game: Game) -> int:
    """Return the person who last threw or laid in this deal, or else the first person."""
    for seat, move in reversed(game.deals[-1].events):
        if isinstance(move, Throw | Lay) and is_person(game, game.player_at(seat)):
            return game.player_at(seat)
    return HOST


def only_caller(game: Game) -> int | None:
    """Return who makes any call on the declared score, unless two sides could."""
    sides = {game.terms.side_of(player) for player in game.callers}
    return game.callers[0] if len(sides) == 1 else None
