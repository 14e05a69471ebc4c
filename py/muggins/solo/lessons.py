"""What a game against Muggins gives the drills: the counts that the player made, and missed."""

from ..coach.drills import marking
from ..coach.drills.marking import Mark
from ..coach.drills.mistakes import announcements
from ..coach.drills.questions import Question
from ..notation.cards import write_cards
from ..notation.play import plain_words
from ..referee.deal import Deal, Phase
from ..referee.moves import Call
from ..referee.show import Count
from . import log
from .game import SoloGame, Turn

Lesson = tuple[Question, Mark]


def _of_a_show(before: SoloGame, after: SoloGame) -> list[Lesson]:
    is_own = before.turn is Turn.COUNT
    place, game = before.deal.counted - (0 if is_own else 1), after if is_own else before
    count, said = before.count_at(place), game.deal.entries[-1].points
    question = Question("count", before.rules.game, write_cards(count.cards), count.crib)
    if is_own:
        return [(question, marking.mark_total(count, said))]
    if not any(one.total == said != count.total for one in announcements(count)):
        return []
    return [(question._replace(drill="catch", number=said), _mark_call(count, said, after))]


def _mark_call(count: Count, said: int, after: SoloGame) -> Mark:
    over = said - count.total
    if number := log.number_in(after.last_word):
        mark = marking.mark_call(count, said, "muggins", number)
        # It was the wrong call for an overcount, but the recount gave the player its penalty.
        return mark._replace(lost=0) if over > 0 else mark
    if after.last_word in (log.CALL, log.WRONG):
        return marking.mark_call(count, said, "overcount", over)
    return marking.mark_call(count, said, "accept", 0)


def _of_the_play(game: SoloGame) -> list[Lesson]:
    """Only once it is over, since that drill asks about a whole play."""
    deal, found = Deal.begin(game.deal.setup), []
    line = " ".join(plain_words(game.deal.play))
    for move in game.deal.moves:
        deal = deal.after(move)
        if isinstance(move, Call):
            # The drill's answer takes in a go that came later, and that was pegged for the player.
            at = len(deal.play.plays) - 1
            laid = game.deal.play.plays[at]
            pegged = deal.entries[-1].points + laid.points - deal.play.plays[at].points
            question = Question("peg", game.rules.game, line, number=at)
            found.append((question, marking.mark_peg(laid, pegged)))
    return found


def lessons(before: SoloGame, after: SoloGame) -> list[Lesson]:
    """From one move of the player's."""
    if before.turn in (Turn.COUNT, Turn.CALL):
        return _of_a_show(before, after)
    is_first_count = before.deal.phase is Phase.SHOW and not before.deal.counted
    return _of_the_play(before) if is_first_count else []
