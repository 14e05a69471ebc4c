from itertools import combinations

import pytest

from muggins.coach.course.steps import LessonStep
from muggins.coach.course.syllabus import LESSONS
from muggins.ui.routes.to.lessons import LessonsRoute
from muggins.ui.screens.learn.lessons.model import Model, cards_of, marked


@pytest.mark.shared_tab
def test_a_double_tap_never_skips_a_step(phone):
    phone.open("#lessons?name=cards")
    # The second step only tells, so its Next is ready under the finger.
    phone.double_tap("Next").shows("2 of 6", "#lesson")
    phone.double_tap("Next").double_tap("21").shows("Not quite.")
    phone.double_tap("11").shows("Right.").shows("3 of 6", "#lesson")
    phone.open("#lessons?name=cards&step=6").shows("6 of 6", "#lesson")
    phone.double_tap("Next").shows("Well done.")


def wordiest_miss(lesson, at):
    """Return the link to the step's wrong answer that is told the most."""
    step = lesson.steps[at]
    places = range(len(cards_of(step)))
    sizes = (1,) if step.scene.played is not None else (1, 2, 3)
    tries = [((), said) for said in range(16)]
    tries += [(picked, 0) for size in sizes for picked in combinations(places, size)]
    marks = {one: marked(Model(lesson, at, one[0], said=one[1]), step) for one in tries}
    misses = {one: len(mark.why) for one, mark in marks.items() if mark and not mark.is_right}
    picked, said = max(misses, key=misses.get)
    return LessonsRoute(lesson.name, at, picked, said=said).link


@pytest.mark.slow
@pytest.mark.shared_tab
@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_the_question_stays_in_view_after_a_wrong_answer(phone, lesson):
    for at, step in enumerate(lesson.steps):
        if type(step) is not LessonStep:
            phone.open(wordiest_miss(lesson, at)).shows("Not quite.").shows(step.text).fits()
