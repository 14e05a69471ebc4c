"""Players who have one bad habit each, and otherwise follow the advice."""

from dataclasses import replace

from muggins.coach.review.choices import choices_in
from muggins.coach.review.verdicts import judge
from muggins.engine.advice import advise
from muggins.game.turn import Turn
from muggins.referee.rules import Rules
from muggins.table import turns
from muggins.table.levels import choose
from muggins.table.players import HOST
from muggins.work import finish
from tests.table.playing import after, solo_game


def expert(advice):
    return advice.best


def gives_away_fives(advice):
    is_pones_throw = advice.view.is_throwing and not advice.dealer
    fives = (one for one in advice.options if any(card.rank == 5 for card in one.cards))
    return next(fives, advice.best) if is_pones_throw else advice.best


def leaves_21(advice):
    count = advice.view.play.count
    return next((one for one in advice.options if count + one.cards[0].value == 21), advice.best)


def ignores_the_score(advice):
    for_points = finish(advise(replace(advice.view, scores=())))
    return advice.option(for_points.best.cards)


def played(player, seed, target=121):
    """The game, and the verdicts on the player's moves. Each is judged while the engine still
    remembers its answer."""
    game = solo_game(seed, 0, seed, sum(seed.encode()) % 2, Rules(target=target), level="club")
    verdicts = {}
    while (turn := game.turn) is not Turn.OVER:
        if turn in (Turn.THROW, Turn.LAY):
            view = game.game.view(HOST)
            cards = view.playable[:1]
            if view.has_choice:
                cards = player(finish(advise(view, game.terms.scoring))).cards
            game = (
                after(game, turns.throw, cards)
                if turn is Turn.THROW
                else after(game, turns.lay, cards[0])
            )
        elif turn is Turn.WAIT:
            view = turns.muggins_to_choose(game.game)
            game = after(
                game, turns.by_itself, finish(choose(view, game.terms.level)) if view else ()
            )
        else:
            game = after(game, turns.say_go) if turn is Turn.GO else after(game, turns.go_on)
        for choice in choices_in(game.for_review)[-1].graded:
            if choice.player == game.player and choice.key not in verdicts:
                verdicts[choice.key] = finish(judge(choice))
    return game, verdicts
