"""The question that a mistake in a game becomes: a throw, a card, a count or a call."""

from typing import NamedTuple

from muggins.coach.review.choices import Choice, Counted
from muggins.coach.review.review import Decision
from muggins.notation.cards import write_cards
from muggins.notation.play import plain_words
from muggins.referee.cards import Card
from muggins.referee.deal import Deal
from muggins.referee.moves import Declare, Lay

from . import kinds
from .questions import Question, about, can_ask_about

WORTH_ASKING = 0.01  # the least value that a throw or card gives up, if it is to be asked about


class Asked(NamedTuple):
    question: Question
    kind: str


def shown_cards(deal: Deal) -> list[Card]:
    """Return the hand or crib that is about to be counted, if it and the cut are known."""
    cards, _ = deal.show(deal.counted)
    return [] if deal.worth(deal.counted) is None else sorted(filter(None, cards))


def question_of(mistake: Decision) -> Asked | None:
    """Return the question for a mistake, or None if it is slight or no drill can ask it."""
    choice, counted = mistake.choice, mistake.choice.counted
    if not counted:
        if not can_ask_about(choice.view):
            return None
        question = about(choice.view, choice.scoring)
        is_asked = mistake.cost >= WORTH_ASKING and question.is_sound(choice.before.rules)
        return Asked(question, kinds.in_position(choice.view)) if is_asked else None
    if isinstance(counted.move, Declare):
        return _in_the_show(choice, counted)
    return _in_the_play(choice, counted.move) if isinstance(counted.move, Lay) else None


def _in_the_show(choice: Choice, counted: Counted) -> Asked | None:
    deal, rules = choice.before, choice.before.rules
    cards = write_cards([*shown_cards(deal), deal.cut])
    question = Question("count", rules.game, cards, choice.is_crib)
    catch = question._replace(drill="catch", number=counted.declared)
    # A miscount that no usual mistake explains cannot be said aloud, so the player counts the hand.
    if choice.kind == "call" and catch.is_sound(rules):
        question = catch
    if not question.is_sound(rules):
        return None
    return Asked(question, kinds.in_show(question.counted(rules))[0])


def _in_the_play(choice: Choice, move: Lay) -> Asked | None:
    """Return the question of what this card pegged.

    The play stops at this card, so it makes no difference whether the game went on.
    """
    play, rules = choice.before.after(move).play, choice.before.rules
    question = Question("peg", rules.game, " ".join(plain_words(play)), number=len(play.plays) - 1)
    kind, *_ = kinds.in_play(play.plays[-1])
    return Asked(question, kind) if question.is_sound(rules) else None
