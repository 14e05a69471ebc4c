"""A whole game in which Muggins takes the people's seats too."""

from muggins.game.game import Game
from muggins.game.turn import Turn, turn_of
from muggins.work import Work, within

from . import turns
from .levels import choose
from .terms import TableTerms


def played_by(terms: TableTerms, level: str) -> Work[Game]:
    """Return the game with every person's choice made at this level. Nobody counts by hand."""
    game = Game.begin(terms.with_miscounts(False).with_counting("automatic").in_full())
    while game.winner is None:
        done = max(game.scores) / terms.rules.game_hole
        yield done
        game = yield from within(_after_a_move(game, level), done, done)
    return game


def _after_a_move(game: Game, level: str) -> Work[Game]:
    for number, player in enumerate(game.terms.players):
        turn = turn_of(game, number)
        if turn in (Turn.THROW, Turn.LAY):
            cards = yield from choose(game.view(number), player.level or level, game.terms.scoring)
            return turns.by_itself(game, cards)
        if turn is Turn.NEXT:
            return turns.go_on(game)
    return turns.by_itself(game)
