"""Each score that a lesson states is true, and each move that it asks for is the best."""

import re
from itertools import combinations

import pytest

from muggins.coach.course import marking
from muggins.coach.course.steps import Ask, Choose, Find, Peg, Total
from muggins.coach.course.syllabus import LESSONS, PARTS, lesson_for
from muggins.coach.themes import Theme
from muggins.engine.advice import advise
from muggins.notation.cards import parse_cards
from muggins.referee.deal import Deal
from muggins.referee.moves import Cut, Lay, SayGo, Throw
from muggins.work import finish
from tests import reference

STEPS = {
    f"{lesson.name} {number}": step
    for lesson in LESSONS.values()
    for number, step in enumerate(lesson.steps, 1)
}


def each(wanted):
    chosen = {name: step for name, step in STEPS.items() if wanted(step)}
    return pytest.mark.parametrize("step", chosen.values(), ids=chosen)


def worth(scene):
    if scene.played is not None:
        return scene.play.plays[-1].points
    return reference.total([*map(str, scene.held)], str(scene.turned_up), scene.crib)


@each(lambda step: True)
def test_a_step_is_a_sentence_or_two_on_cards_that_one_pack_could_give(step):
    for text in (step.text, step.then):
        assert len(text) <= 140
        assert len(re.findall(r"[.?!]”?(?: |$)", text)) <= 3
    cards = [*step.scene.held, *step.scene.play.cards, *filter(None, [step.scene.turned_up])]
    assert len(set(cards)) == len(cards)
    assert set(parse_cards(step.lit)) <= set(cards)


@each(lambda step: step.scene.played is not None)
def test_the_referee_passes_the_play(step):
    """Each player's cards are known from the start, so a false go is refused when it is said."""
    scene, play = step.scene, step.scene.play
    hands = [play.laid_by(seat) for seat in range(2)]
    hands[scene.seat] += scene.held
    deal = Deal.at_table(hands).after(Throw((None, None))).after(Throw((None, None))).after(Cut())
    for card in play.steps:
        deal = deal.after(Lay(card) if card else SayGo())
    assert play.renege is None
    assert deal.play.plays == play.plays
    assert len(scene.held) in (0, play.left(scene.seat))


@each(lambda step: step.points is not None and not isinstance(step, Peg))
def test_a_stated_score_is_true(step):
    assert worth(step.scene) == step.points
    if isinstance(step, Total):
        assert [n for n in range(30) if marking.total(step, n).is_right] == [step.points]
    else:
        assert str(step.points) in re.findall(r"\d+", f"{step.text} {step.then}")


@each(lambda step: isinstance(step, Peg))
def test_one_move_pegs_what_is_asked(step):
    right = [move for move in [*step.scene.view.held, None] if marking.peg(step, move).is_right]
    assert len(right) == 1
    points = right[0] and step.scene.play.lay(right[0]).plays[-1].points
    assert points == step.points


@each(lambda step: isinstance(step, Find))
def test_every_wrong_group_of_cards_is_told_why(step):
    cards, found = step.scene.counted.cards, 0
    for group in (one for size in range(1, 6) for one in combinations(cards, size)):
        if marking.named(step, group):
            found += 1
        else:
            assert "15, not 15" not in marking.why_no_combination(step, group)
    asked_for = 2 if "both" in step.text else 3 if "them all" in step.text else 1
    assert found == asked_for


@each(lambda step: isinstance(step, Ask))
def test_a_question_has_one_right_answer(step):
    assert [*step.answers.values()].count("") == 1


@each(lambda step: isinstance(step, Choose))
def test_a_recommended_move_is_the_engines_and_another_is_wrong(step):
    advice = finish(advise(step.scene.view, step.scene.scoring))
    assert marking.chosen(step, parse_cards(step.best), advice).is_right
    wrong = marking.chosen(step, advice.options[-1].cards, advice)
    assert (wrong.is_right, wrong.why != "") == (False, True)


def test_every_habit_has_a_lesson():
    assert {theme for theme in Theme if not lesson_for(theme)} == {Theme.CLOSE, Theme.GENERAL}


def test_no_lesson_hides_another_of_the_same_name():
    assert [*LESSONS] == [lesson.name for part in PARTS.values() for lesson in part]
