"""How far the player is in the course, and the lesson to offer them."""

from collections.abc import Iterable
from typing import NamedTuple

from muggins.coach.course import syllabus
from muggins.coach.course.steps import Lesson
from muggins.coach.themes import Theme
from muggins.records.kinds import lessons
from muggins.records.storage.store import Store
from muggins.ui.routes.to.lessons import LessonsRoute


class LessonLink(NamedTuple):
    title: str
    route: LessonsRoute


def link_to(lesson: Lesson, passed: int = 0) -> LessonLink:
    """Return the link to the step after those that are passed, or to the start of a done lesson."""
    return LessonLink(
        lesson.title, LessonsRoute(lesson.name, passed if passed < len(lesson.steps) else 0)
    )


def next_lesson(store: Store) -> LessonLink | None:
    """Return the first unfinished lesson, counting from the one that was last begun."""
    begun, names = lessons.SHELF.by_identity(store), [*syllabus.LESSONS]
    known = [name for name in names if name in begun]
    latest = max(reversed(known), key=lambda name: begun[name].started, default=names[0])
    return first_unfinished(store, names[names.index(latest) :])


def first_unfinished(store: Store, names: Iterable[str] = syllabus.LESSONS) -> LessonLink | None:
    begun = lessons.SHELF.by_identity(store)
    for name in names:
        if name not in begun or not begun[name].is_done:
            return link_to(syllabus.LESSONS[name], begun[name].passed if name in begun else 0)
    return None


def lessons_done(store: Store) -> tuple[int, int]:
    """Returns how many lessons are done, and how many there are."""
    begun = lessons.SHELF.by_identity(store)
    done = sum(name in begun and begun[name].is_done for name in syllabus.LESSONS)
    return done, len(syllabus.LESSONS)


def lesson_for(theme: Theme) -> LessonLink | None:
    return link_to(lesson) if (lesson := syllabus.lesson_for(theme)) else None
