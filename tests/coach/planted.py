"""Players who have one bad habit each, and otherwise follow the advice."""

from dataclasses import replace

from muggins.coach.review.choices import choices_in
from muggins.coach.review.verdicts import judge
from muggins.engine.advice import advise
from muggins.referee.rules import Rules
from muggins.solo import turns
from muggins.solo.game import YOU, SoloGame, Turn
from muggins.solo.levels import choose
from muggins.work import finish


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
    game = SoloGame(seed, 0, seed, sum(seed.encode()) % 2, Rules(target=target), level="club")
    verdicts = {}
    while (turn := game.turn) is not Turn.OVER:
        if turn in (Turn.THROW, Turn.LAY):
            view = game.view(YOU)
            cards = view.playable[:1]
            if view.has_choice:
                cards = player(finish(advise(view, game.scoring))).cards
            game = turns.throw(game, cards) if turn is Turn.THROW else turns.lay(game, cards[0])
        elif turn is Turn.WAIT:
            view = turns.muggins_to_choose(game)
            game = turns.by_itself(game, finish(choose(view, game.level)) if view else ())
        else:
            game = turns.say_go(game) if turn is Turn.GO else turns.go_on(game)
        for choice in choices_in(game.transcript)[-1].graded:
            if choice.player == game.player and choice.key not in verdicts:
                verdicts[choice.key] = finish(judge(choice))
    return game, verdicts
