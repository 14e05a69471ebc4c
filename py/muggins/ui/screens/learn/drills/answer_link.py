"""The answer to a drill as parameters of its link, so that a reload brings it back."""

from dataclasses import replace

from muggins.coach.drills import marking
from muggins.coach.drills.questions import STRATEGY, Question
from muggins.notation.cards import parse_number
from muggins.referee.combinations import KINDS
from muggins.referee.rules import Rules, check_choice
from muggins.ui.routes.card_places import read_places, write_places
from muggins.ui.routes.links import Params
from muggins.ui.runtime.screen import Context
from muggins.ui.widgets.position import cards_of

from .drills import CALLS
from .model import Model, learner, mark_of_count, rules_of

_TENTHS = 10  # of a second, which is how a link gives the time taken


def params(model: Model) -> Params:
    right, asked = model.earlier
    return {
        "picked": write_places(model.picked),
        "found": "/".join(f"{one.kind}:{write_places(one.places)}" for one in model.found),
        "false": ",".join(model.false),
        "built": "on" if model.is_built else "",
        "call": model.call,
        "answer": str(model.answer or ""),
        "took": str(round(model.seconds * _TENTHS)) if model.mark or model.is_recorded else "",
        "right": str(right or ""),
        "asked": str(asked or ""),
    }


def is_answered(question: Question, params: Params, context: Context) -> bool:
    return "took" in params and question in learner(context).firsts


def restored(model: Model, params: Params, context: Context) -> Model:
    """Someone who has never answered the question is asked it, whatever the link holds."""

    def number(name: str) -> int:
        return parse_number(params.get(name, "0"), f'"{name}"')

    question, rules = model.question, rules_of(model, context)
    if "took" in params and not (question and is_answered(question, params, context)):
        return model
    model = replace(model, earlier=(number("right"), number("asked")))
    if not question:
        return model
    is_move = question.drill in (*STRATEGY, "throw")
    model = (_move if is_move else _count)(model, question, params, rules)
    if "took" not in params or (is_move and not _is_whole_move(model, question, rules)):
        return model
    model = replace(model, is_recorded=True, seconds=number("took") / _TENTHS)
    if is_move:
        return replace(model, is_chosen=True)  # it is marked when the moves have been ranked
    model = replace(model, answer=number("answer"), is_built="built" in params)
    return replace(model, mark=mark_of_count(model, question, rules))


def _move(model: Model, question: Question, params: Params, _: Rules) -> Model:
    cards = cards_of(question.position()) if question.drill in STRATEGY else question.dealt()
    return replace(model, picked=read_places(params.get("picked", ""), cards))


def _is_whole_move(model: Model, question: Question, rules: Rules) -> bool:
    if question.drill != "lay":
        return len(model.picked) == rules.form.thrown
    view = question.position()
    return len(model.picked) == 1 and view.play.fits(cards_of(view)[model.picked[0]])


def _count(model: Model, question: Question, params: Params, rules: Rules) -> Model:
    if question.drill == "peg":
        return model
    if call := params.get("call", ""):
        check_choice('"call"', call, CALLS)
    count, found = question.counted(rules), []
    for word in filter(None, params.get("found", "").split("/")):
        kind, _, places = word.partition(":")
        check_choice("A combination", kind, KINDS)
        found += marking.named(count, kind, read_places(places, count.cards))
    return replace(
        model,
        call=call,
        picked=read_places(params.get("picked", ""), count.cards),
        found=tuple(dict.fromkeys(found)),
        false=tuple(kind for kind in params.get("false", "").split(",") if kind in KINDS),
    )
