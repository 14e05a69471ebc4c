"""Every lesson, in order."""

from muggins.coach.themes import Theme

from .steps import Lesson
from .to_play import TO_PLAY
from .to_play_well import TO_PLAY_WELL

PARTS = {"To play at all": TO_PLAY, "To play well": TO_PLAY_WELL}
LESSONS = {lesson.name: lesson for lessons in PARTS.values() for lesson in lessons}


def lesson_for(theme: Theme) -> Lesson | None:
    return next((lesson for lesson in LESSONS.values() if theme in lesson.themes), None)


def after(lesson: Lesson) -> Lesson | None:
    lessons = [*LESSONS.values(), None]
    return lessons[lessons.index(lesson) + 1]
