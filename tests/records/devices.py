"""Games that are made directly, and devices that hold them."""

from muggins.board.log import BoardGame
from muggins.records.kinds import games
from muggins.referee.rules import Rules
from muggins.referee.score_sheet import Entry
from tests.ui.player import Player


def board_game(*points, identity="a"):
    """A game to 61, in which Bob has pegged these."""
    game = BoardGame(identity, 0, ("Ann", "Bob"), Rules(target=61))
    for number in points:
        game = game.entered(Entry("hand", 1, number))
    return game


def holding(*played, shelf=games.SHELF, player=None):
    player = player or Player()
    for game in played:
        player.app.store.put(*shelf.saved(game))
    return player
