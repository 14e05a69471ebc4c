"""A habit, with one of the player's own positions and the ways to mend it."""

from muggins.coach.drills.questions import about
from muggins.coach.habits import Habit
from muggins.coach.review.review import Decision
from muggins.referee.cards import faces
from muggins.referee.moves import Declare
from muggins.referee.words import plural
from muggins.ui.routes.to.drills import DrillsRoute, asking
from muggins.ui.routes.to.review import ReviewRoute
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.screens.learn import course
from muggins.ui.widgets.card_table import CardTable, draw
from muggins.ui.widgets.controls import link, note, row
from muggins.ui.widgets.hand import hand
from muggins.ui.widgets.position import move_in_words, places_of, setting


def habit_panel(habit: Habit, example: Decision | None, games: int) -> Node:
    lesson, points = course.lesson_for(habit.theme), plural(round(habit.points), "point")
    return h(
        "li.panel",
        h("h2", habit.told),
        note(f"{habit.theme.value}: about {points} lost, in {habit.games} of these {games} games."),
        _example(example) if example else None,
        link(f"Lesson: {lesson.title}", lesson.route) if lesson else None,
        row(
            link("Practise this", DrillsRoute(theme=habit.theme), "main"),
            _again(example, habit.worst) if example else None,
        ),
    )


def _example(one: Decision) -> Node:
    view, counted = one.choice.view, one.choice.counted
    if counted:
        said, cards = f"You {one.done}.", _counted(one)
    else:
        done = f"{'threw' if view.is_throwing else 'laid the'} {faces(one.choice.cards, ' and ')}"
        said = f"You {done}. Better to {move_in_words(one.verdict.best, view)}."
        cards = draw(CardTable(view, lit=places_of(view, one.choice.cards)))
    return h("div.baize", h("p.label", setting(view)), cards, h("p", h("b", said), " ", one.why))


def _counted(one: Decision) -> Child:
    assert one.choice.counted
    if isinstance(one.choice.counted.move, Declare):
        return hand(sorted(one.position.shown), one.position.cut)
    view = one.choice.view
    held = [card for card in one.choice.cards if card in view.held]
    return draw(CardTable(view, lit=places_of(view, held)))


def _again(one: Decision, game: str) -> Node:
    if one.choice.counted:
        return link("See the game", ReviewRoute(game=game, at=one.choice.key))
    return link("Try it again", asking(about(one.choice.view, one.choice.scoring)))
