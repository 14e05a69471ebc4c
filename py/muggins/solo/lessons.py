"""What a game against Muggins gives the drills: the counts that the player made, and missed."""

from ..notation.cards import write_cards
from ..notation.play import plain_words
from ..referee.deal import Phase
from ..referee.moves import Lay
from ..training import marking
from ..training.marking import Mark
from ..training.mistakes import announcements
from ..training.questions import Question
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
    name, _, number = after.last_word.partition("=")
    call = "accept" if name != log.CALL else "muggins" if number else "overcount"
    gap = int(number) if number else 0 if call == "accept" else said - count.total
    return [
        (question._replace(drill="catch", number=said), marking.mark_call(count, said, call, gap))
    ]


def _of_the_play(game: SoloGame) -> list[Lesson]:
    """Only once it is over, since that drill asks about a whole play."""
    play, line = game.deal.play, " ".join(plain_words(game.deal.play))
    lays = [move for move in game.deal.moves if isinstance(move, Lay)]
    return [
        (Question("peg", game.rules.game, line, number=at), marking.mark_peg(laid, lay.declared))
        for at, (lay, laid) in enumerate(zip(lays, play.plays, strict=True))
        if lay.declared is not None
        and lay.declared not in (laid.points, laid.points - laid.go_point)
    ]


def lessons(before: SoloGame, after: SoloGame) -> list[Lesson]:
    """From one move of the player's."""
    if before.turn in (Turn.COUNT, Turn.CALL):
        return _of_a_show(before, after)
    is_first_count = before.deal.phase is Phase.SHOW and not before.deal.counted
    return _of_the_play(before) if is_first_count else []
