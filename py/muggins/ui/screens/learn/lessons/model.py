"""Where the learner is, and what they have answered there. All of it is in the link."""

from dataclasses import dataclass

from muggins.coach.course import marking
from muggins.coach.course.marking import Marked
from muggins.coach.course.steps import Ask, Choose, Find, Lesson, LessonStep, Peg, Total
from muggins.referee.cards import Card
from muggins.referee.combinations import Combination
from muggins.referee.rules import STANDARD

PICKED_CARDS = 0  # `said` is this when the answer is the cards that were picked


@dataclass(frozen=True)
class Model:
    lesson: Lesson | None = None  # with none, the list is shown
    at: int = 0  # the step, from 0. One past the last is the lesson's end.
    picked: tuple[int, ...] = ()  # places among the step's cards
    found: tuple[int, ...] = ()  # places among the combinations that are sought
    # The last answer: a number, the place of an answer in a list, or PICKED_CARDS.
    said: int | None = None

    @property
    def step(self) -> LessonStep | None:
        steps = self.lesson.steps if self.lesson else ()
        return steps[self.at] if self.at < len(steps) else None


def cards_of(step: LessonStep) -> list[Card]:
    return [*step.scene.held, *filter(None, [step.scene.turned_up])]


def sought(step: Find) -> list[Combination]:
    return step.scene.counted.of(step.kind)


def size_of_a_move(step: LessonStep) -> int:
    return STANDARD.form.thrown if step.scene.played is None else 1


def marked(model: Model, step: LessonStep) -> Marked | None:
    """Return the answer's mark, or None while there is no answer."""
    cards = [cards_of(step)[place] for place in model.picked]
    if isinstance(step, Find) and len(model.found) == len(sought(step)):
        return Marked(True, "", [card for one in sought(step) for card in one.cards])
    if model.said is None:
        return None
    match step:
        case Find() if cards:
            return Marked(False, marking.why_no_combination(step, cards), cards)
        case Total():
            return marking.total(step, model.said)
        case Peg():
            return marking.peg(step, cards[0] if cards else None)
        case Ask() if model.said < len(step.answers):
            return marking.asked(step, model.said)
        case Choose() if len(cards) == size_of_a_move(step):
            return marking.chosen(step, cards)
    return None


def is_passed(model: Model, step: LessonStep) -> bool:
    return type(step) is LessonStep or bool((mark := marked(model, step)) and mark.is_right)
