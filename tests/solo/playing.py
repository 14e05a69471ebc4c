"""Plays a game against Muggins to its end, with no screen."""

from muggins.solo import turns
from muggins.solo.game import YOU, Turn
from muggins.solo.levels import choose
from muggins.work import finish


def _slip(rng):
    return rng.choice((0, 0, 1, 2))


def moved(game, rng):
    """The player chooses at random, and miscounts now and then if they count by hand."""
    view = game.view(YOU)
    match game.turn:
        case Turn.THROW if (theirs := turns.muggins_to_choose(game)) and rng.random() < 0.5:
            return turns.by_itself(game, finish(choose(theirs, game.level, game.scoring)))
        case Turn.THROW:
            return turns.throw(game, rng.sample(view.held, 2))
        case Turn.LAY:
            declared = _slip(rng) if game.counting == "all" else None
            return turns.lay(game, rng.choice(view.playable), declared)
        case Turn.GO:
            return turns.say_go(game)
        case Turn.NEXT:
            return turns.go_on(game)
        case Turn.COUNT:
            return turns.count(game, abs(game.count_at(game.deal.counted).total - _slip(rng)))
        case Turn.CALL:
            calls = turns.accept, turns.call_overcount, lambda game: turns.call_muggins(game, 2)
            return rng.choice(calls)(game)
    theirs = turns.muggins_to_choose(game)
    return turns.by_itself(game, finish(choose(theirs, game.level, game.scoring)) if theirs else ())


def played(game, rng, until=lambda game: False):
    while game.turn is not Turn.OVER and not until(game):
        game = moved(game, rng)
    return game
