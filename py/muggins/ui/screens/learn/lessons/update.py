"""What each tap does in a lesson."""

from dataclasses import replace

from muggins.coach.course import marking
from muggins.coach.course.steps import Choose, Find, Lesson
from muggins.records.kinds import lessons
from muggins.ui.runtime.screen import Context, Step, Tell
from muggins.ui.screens.play import new_games

from .messages import Answer, GoTo, Key, Message, PickCard
from .model import PICKED_CARDS, Model, cards_of, is_passed, size_of_a_move, sought


def update(model: Model, message: Message, context: Context) -> Model | Step[Model]:
    step = model.step
    match message:
        case Key.GUIDED_GAME:
            return Step(model, *new_games.seated(new_games.guided(context)))
        case GoTo(at) if model.lesson:
            return _go_to(model.lesson, at, context)
        case _ if not step or is_passed(model, step):
            return model
        case Answer(number):
            return replace(model, said=number)
        case PickCard(place) if step.scene.played is not None:
            return replace(model, picked=(place,), said=PICKED_CARDS)
        case PickCard(place):
            # A tap after a wrong answer starts the next one.
            before = model.picked if model.said is None else ()
            others = tuple(one for one in before if one != place)
            picked = others if place in before else (*others, place)
            most = size_of_a_move(step) if isinstance(step, Choose) else len(picked)
            return replace(model, picked=picked[-most:], said=None)
        case Key.CHECK if isinstance(step, Find):
            return _check(model, step)
        case Key.CHECK:
            return replace(model, said=PICKED_CARDS)
        case Key.SAY_GO:
            return replace(model, picked=(), said=PICKED_CARDS)
        case _:
            return replace(model, picked=(), said=None)


def _go_to(lesson: Lesson, at: int, context: Context) -> Step[Model]:
    reached = lessons.Progress(lesson.name, int(context.now), at, at == len(lesson.steps))
    return Step(Model(lesson, at), *lessons.advanced(context.store, reached))


def _check(model: Model, step: Find) -> Model | Step[Model]:
    named = marking.named(step, [cards_of(step)[place] for place in model.picked])
    if not named:
        return replace(model, said=PICKED_CARDS)
    place = sought(step).index(named)
    if place in model.found:
        return Step(replace(model, picked=()), Tell("You have found that one. There is another."))
    return replace(model, picked=(), found=(*model.found, place))
