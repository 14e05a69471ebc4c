"""One step of a lesson, drawn: its words, its cards and its keys."""

from muggins.coach.course.marking import Marked
from muggins.coach.course.steps import Ask, Choose, Find, Lesson, LessonStep, Peg, Total
from muggins.notation.cards import parse_cards
from muggins.records.kinds import lessons
from muggins.referee.player_view import PlayerView
from muggins.referee.rules import STANDARD
from muggins.referee.words import capital
from muggins.ui.routes.to.lessons import LessonsRoute
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.runtime.screen import Context
from muggins.ui.widgets import card_table
from muggins.ui.widgets.board import strip
from muggins.ui.widgets.card_table import CardTable
from muggins.ui.widgets.cards import smalls
from muggins.ui.widgets.controls import button, classes, link, number_pad
from muggins.ui.widgets.glossary import glossed
from muggins.ui.widgets.result import result

from .messages import Answer, GoTo, Key, PickCard
from .model import Model, cards_of, is_passed, marked, size_of_a_move, sought

_NUMBERS = range(16)  # two rows of keys, and enough for every hand in a lesson
_GO_FROM = 22  # below this count, every card fits


def view(model: Model, lesson: Lesson, step: LessonStep, context: Context) -> Node:
    mark, is_over = marked(model, step), is_passed(model, step)
    progress = lessons.SHELF.get(context.store, lesson.name)
    may_go_on = is_over or bool(progress and progress.passed > model.at)
    back = button("Back", GoTo(model.at - 1), disabled=not model.at)
    onward = button("Next", GoTo(model.at + 1), "main" if is_over else "", disabled=not may_go_on)
    return h(
        "div#lesson.stage.study",
        h(
            "div.baize",
            h("p.label", f"{lesson.title} · {model.at + 1} of {len(lesson.steps)}", _crib(step)),
            _said(model, step, mark),
            _pegs(step),
            _points(model, step, mark),
            _cards(model, step, mark, is_over),
        ),
        h(
            "div.game-keys",
            # The keys keep their room after a right answer, so that the cards do not jump.
            h(
                f"div#keys.stack.{classes(spent=is_over)}",
                _keys(model, step, is_over),
                inert=is_over,
            ),
            h("div.actions.even", link("Lessons", LessonsRoute()), back, onward),
        ),
    )


def _crib(step: LessonStep) -> str:
    if not isinstance(step, Choose) or step.scene.played is not None:
        return ""
    return " · your crib" if step.scene.dealer else " · their crib"


def _said(model: Model, step: LessonStep, mark: Marked | None) -> Node:
    if mark and mark.is_right:
        return result("Right.", glossed(f"{mark.why} {step.then}".strip()), tone="good")
    if mark:
        return result("Not quite.", glossed(mark.why), h("span.asked", step.text), tone="miss")
    if isinstance(step, Find) and model.found:
        left = len(sought(step)) - len(model.found)
        return result("Yes.", f"That is a {step.kind}. Find {left} more.", tone="good")
    return result(glossed(step.text), tone="prompt")


def _pegs(step: LessonStep) -> Node | None:
    scene = step.scene
    if not scene.scores:
        return None
    said = h("p", "You {}, them {}.".format(*scene.scores))
    return h("div.standing", said, strip(scene.scores, scene.scores, STANDARD.game_hole))


def _points(model: Model, step: LessonStep, mark: Marked | None) -> Node | None:
    """Return the combinations that have been found, or all of them after a wrong count."""
    shown = []
    if isinstance(step, Find):
        shown = [sought(step)[place] for place in model.found]
    elif isinstance(step, Total) and step.scene.played is None and mark and not mark.is_right:
        shown = [*step.scene.counted.combinations]
    chips = [
        h("span.chip", h("span", f"{capital(one.kind)} {one.points}"), " ", smalls(one.cards))
        for one in shown
    ]
    return h("div#chips", chips) if chips else None


def _cards(model: Model, step: LessonStep, mark: Marked | None, is_over: bool) -> Child:
    scene, cards = step.scene, cards_of(step)
    lit = parse_cards(step.lit) if type(step) is LessonStep else [cards[at] for at in model.picked]
    lit = [*mark.lit] if mark else lit
    is_play = scene.played is not None
    is_open = isinstance(step, Find | Peg | Choose) and not is_over
    if is_open and mark and not is_play:
        # The next tap starts a new answer, so no card may look as if it were still picked.
        lit = []
    play = scene.play
    tried = [at for at in model.picked[:1] if is_play and play.fits(cards[at])]
    laid = [*play.cards, *(cards[at] for at in tried)]
    table = CardTable(
        PlayerView(scene.seat, scene.held, play, cut=scene.turned_up),
        lit=[at for at, card in enumerate(cards) if card in lit],
        picked=tried,
        on_tap=PickCard if is_open else None,
        taps_any_card=True,
        dims_stuck=False,  # seeing which cards fit is part of the lesson
        lit_laid=[at for at, card in enumerate(laid) if card in lit],
        keeps_ended_count=True,
    )
    return [
        card_table.play(table) if is_play else None,
        card_table.own_hand(table, "A crib" if scene.crib else "") if cards else None,
    ]


def _keys(model: Model, step: LessonStep, is_over: bool) -> Child:
    is_new = model.said is None
    match step:
        case Find():
            return button(
                "Check these cards", Key.CHECK, "main", disabled=not (model.picked and is_new)
            )
        case Total():
            return number_pad(
                "Your answer", "answer", Answer, _NUMBERS, str(model.said) if is_over else ""
            )
        case Ask():
            keys = [
                button(said, Answer(at), disabled=at == model.said and not is_over)
                for at, said in enumerate(step.answers)
            ]
            return h("div.segments", keys)
        case Choose() if step.scene.played is None:
            is_whole = len(model.picked) == size_of_a_move(step)
            return button("Throw these two", Key.CHECK, "main", disabled=not (is_whole and is_new))
        case Peg() if step.scene.play.count >= _GO_FROM:
            return button("Go", Key.SAY_GO)
        case Peg() | Choose() if is_new:
            return h("p.label", "Tap a card to lay it.")
        case Peg() | Choose():
            return button("Take it back", Key.TRY_AGAIN)
        case _:
            return None
