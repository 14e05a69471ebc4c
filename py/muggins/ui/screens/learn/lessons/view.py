"""The list of lessons, and a lesson's end."""

from muggins.coach.course import syllabus
from muggins.coach.course.steps import Lesson
from muggins.coach.course.to_play import TO_PLAY
from muggins.records.kinds import lessons
from muggins.ui.routes.to.drills import DrillsRoute
from muggins.ui.routes.to.lessons import LessonsRoute
from muggins.ui.routes.to.plain import PlayMugginsRoute
from muggins.ui.runtime.nodes import Node, h
from muggins.ui.runtime.screen import Context
from muggins.ui.screens.learn import course
from muggins.ui.widgets.controls import button, link, note, panel, row
from muggins.ui.widgets.result import result

from . import table
from .messages import GoTo, Key
from .model import Model


def view(model: Model, context: Context) -> Node:
    if not model.lesson:
        return _contents(context)
    if not model.step:
        return _end(model.lesson, context)
    return table.view(model, model.lesson, model.step, context)


def _contents(context: Context) -> Node:
    begun = lessons.SHELF.by_identity(context.store)

    def line(lesson: Lesson) -> Node:
        progress = begun.get(lesson.name, lessons.Progress(lesson.name, 0, 0, False))
        stands = f"{progress.passed} of {len(lesson.steps)}" if progress.passed else ""
        stands = "Done" if progress.is_done else stands
        route = course.link_to(lesson, progress.passed).route
        tag = h("span.tag", stands) if stands else None
        return h("li", link([h("span.grow", lesson.title), " ", tag], route, "line"))

    parts = [panel(title, h("ol.lines", map(line, part))) for title, part in syllabus.PARTS.items()]
    start = note("Each lesson takes two or three minutes. Start wherever you like.")
    return h(
        "div#contents.stack", start, h("div.columns", parts), link("Back to Learn", DrillsRoute())
    )


def _end(lesson: Lesson, context: Context) -> Node:
    unfinished, following = course.first_unfinished(context.store), syllabus.after(lesson)
    is_ready_to_play = lesson is TO_PLAY[-1]
    said = ""
    if is_ready_to_play:
        said = "Now play the computer, which is called Muggins too. It explains each point."
    elif not unfinished:
        said = "That is the whole course. Your games will show what to practise."
    elif not following:
        said = "You have done {} of the {} lessons.".format(*course.lessons_done(context.store))
    look = "" if is_ready_to_play else "main"
    onward = link("Play a game", PlayMugginsRoute(), look)
    if unfinished:
        way = course.link_to(following) if following else unfinished
        onward = link(f"Next: {way.title}", way.route, look)
    return h(
        "div#lesson-end.stack",
        result("Well done.", f"You have finished “{lesson.title}”. {said}", tone="good"),
        button("Play a guided game", Key.GUIDED_GAME, "main") if is_ready_to_play else None,
        onward,
        row(
            button("Back", GoTo(len(lesson.steps) - 1)),
            link("All lessons", LessonsRoute()),
        ),
    )
