"""Routes from a step of the replay: to Advice or the referee, and to a puzzle for a friend."""

from dataclasses import replace

from muggins.coach.drills.questions import Question, about, can_ask_about
from muggins.coach.review.choices import Choice
from muggins.coach.review.replay import ReplayStep
from muggins.notation.cards import write_cards
from muggins.notation.play import plain_words
from muggins.referee.moves import Declare, Lay
from muggins.referee.play import Play
from muggins.ui.routes.formats import compact
from muggins.ui.routes.to.advice import advice_on
from muggins.ui.routes.to.drills import DrillsRoute, asking
from muggins.ui.routes.to.hand import HandRoute
from muggins.ui.routes.to.the_play import PlaySoFar, ThePlayRoute, WhatToPlayRoute
from muggins.ui.routes.to.what_to_throw import WhatToThrowRoute

from .model import true_count


def _line(play: Play) -> str:
    return "-".join(plain_words(play))


def advice(choice: Choice) -> WhatToThrowRoute | WhatToPlayRoute:
    """Returns the route to advice on a throw or a card, under the game's own rules and points."""
    route = advice_on(choice.view, choice.scoring)
    if isinstance(route, WhatToThrowRoute):
        return replace(route, throw=compact(choice.cards))
    return route


def recount(step: ReplayStep) -> HandRoute | ThePlayRoute | None:
    """Returns the route to the referee's account of a count, if its cards are known."""
    deal, move = step.before, step.move
    if isinstance(move, Declare) and (count := true_count(step)):
        hand, cut, declared = compact(count.hand), str(count.cut), str(move.points)
        return HandRoute(hand, cut, crib=count.crib, declared=declared, rules=deal.rules)
    if isinstance(move, Lay) and move.declared is not None:
        play = step.after.play
        audited = PlaySoFar(_line(play), card=(len(play.plays) - 1,), pegged=(move.declared,))
        return ThePlayRoute(audited, rules=deal.rules)
    return None


def _question(step: ReplayStep, whole_play: Play) -> Question | None:
    deal = step.before
    if step.choice and not step.choice.counted:
        return about(step.choice.view) if can_ask_about(step.choice.view) else None
    if count := true_count(step):
        return Question("count", deal.rules.game, write_cards(count.cards, "-"), count.crib)
    if step.choice and isinstance(step.move, Lay):
        return Question("peg", deal.rules.game, _line(whole_play), number=len(deal.play.plays))
    return None


def puzzle(step: ReplayStep, whole_play: Play) -> DrillsRoute | None:
    """Returns a drill that holds neither the move that was made nor the best one.

    There is none where too little is known to ask the question.
    """
    question = _question(step, whole_play)
    if not (question and question.is_sound(step.before.rules)):
        return None
    if step.choice and not step.choice.counted:  # these drills have rules of their own
        return asking(about(step.choice.view, step.choice.scoring))
    return replace(asking(question), rules=step.before.rules)
