"""The answer to a drill as its route holds it, so that a reload brings it back."""

from dataclasses import replace

from muggins.coach.drills import marking
from muggins.coach.drills.questions import STRATEGY, Question
from muggins.referee.combinations import KINDS
from muggins.referee.rules import Rules, check_choice
from muggins.ui.routes.formats import places_among
from muggins.ui.routes.to.drills import Answer, Found
from muggins.ui.runtime.screen import Context
from muggins.ui.widgets.position import cards_of

from .counting import CALLS
from .model import Model, learner, mark_of_count, rules_of

_TENTHS = 10  # of a second, which is how a link gives the time taken


def answer_of(model: Model) -> Answer:
    right, asked = model.earlier
    return Answer(
        picked=model.picked,
        found=tuple(Found(one.kind, tuple(one.places)) for one in model.found),
        false=model.false,
        built=model.is_built,
        call=model.call,
        points=model.answer,
        took=round(model.seconds * _TENTHS) if model.mark or model.is_recorded else None,
        right=right,
        asked=asked,
    )


def is_answered(question: Question, answer: Answer, context: Context) -> bool:
    return answer.took is not None and question in learner(context).firsts


def restored(model: Model, answer: Answer, context: Context) -> Model:
    """Return the model with a link's answer. Somebody else's finished answer is left out."""
    question, rules = model.question, rules_of(model, context)
    if answer.took is not None and not (question and is_answered(question, answer, context)):
        return model
    model = replace(model, earlier=(answer.right, answer.asked))
    if not question:
        return model
    is_move = question.drill in (*STRATEGY, "throw")
    if is_move:
        model = _with_picked(model, question, answer)
    elif question.drill != "peg":
        model = _with_count(model, question, answer, rules)
    if answer.took is None or (is_move and not _is_whole_move(model, question, rules)):
        return model
    model = replace(model, is_recorded=True, seconds=answer.took / _TENTHS)
    if is_move:
        return replace(model, is_chosen=True)  # it is marked when the moves have been ranked
    model = replace(model, answer=answer.points, is_built=answer.built)
    return replace(model, mark=mark_of_count(model, question, rules))


def _with_picked(model: Model, question: Question, answer: Answer) -> Model:
    cards = cards_of(question.position()) if question.drill in STRATEGY else question.dealt()
    return replace(model, picked=places_among(answer.picked, cards))


def _is_whole_move(model: Model, question: Question, rules: Rules) -> bool:
    if question.drill != "lay":
        return len(model.picked) == rules.form.thrown
    view = question.position()
    return len(model.picked) == 1 and view.play.fits(cards_of(view)[model.picked[0]])


def _with_count(model: Model, question: Question, answer: Answer, rules: Rules) -> Model:
    if answer.call:
        check_choice('"call"', answer.call, CALLS)
    count, found = question.counted(rules), []
    for kind, places in answer.found:
        found += marking.named(count, kind, places_among(places, count.cards))
    return replace(
        model,
        call=answer.call,
        picked=places_among(answer.picked, count.cards),
        found=tuple(dict.fromkeys(found)),
        false=tuple(kind for kind in answer.false if kind in KINDS),
    )
