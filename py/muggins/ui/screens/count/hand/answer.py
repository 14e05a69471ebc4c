"""What the Count screen has to say about what was entered."""

from dataclasses import dataclass, replace

from muggins.board.recount import Outcomes
from muggins.notation.cards import count_layout, is_short_crib, parse_declared, parse_number
from muggins.referee import verdict
from muggins.referee.audit import Audit, audit_count, audit_worksheet
from muggins.referee.errors import MugginsError
from muggins.referee.rules import Rules
from muggins.referee.show import Count
from muggins.referee.words import plural
from muggins.referee.worksheet import FIELDS, add_up
from muggins.ui.routes.to.lessons import LessonsRoute
from muggins.ui.runtime.nodes import Node, h
from muggins.ui.runtime.screen import Context
from muggins.ui.screens.board import recounts
from muggins.ui.widgets import breakdown
from muggins.ui.widgets.recount import heading
from muggins.ui.widgets.result import figure, problem, result

from . import odds
from .model import Model, seats


@dataclass(frozen=True)
class Answer:
    result: Node
    count: Count | None = None
    audit: Audit | None = None
    is_known: bool = False  # there is a true score, which a claim can be checked against
    is_refused: bool = False  # the caller's number cannot be used, so the audit is without it


def answer_to(model: Model, context: Context) -> Answer:
    try:
        return _from_subtotals(model, context) if model.worksheet else _from_cards(model, context)
    except MugginsError as error:
        if not model.called:
            return Answer(problem(error))
        # The audit stays, since it holds the box in which the number can be put right.
        uncalled = answer_to(replace(model, called=""), context)
        return replace(uncalled, result=problem(error), is_refused=True)


def outcomes(model: Model, context: Context) -> Outcomes:
    """Return what the ruling would do to the board, when this is a recount."""
    recount, answer = recounts.find(model.doubt, context), answer_to(model, context)
    audit = answer.audit
    if audit and answer.is_refused:
        return Outcomes({}, "Correct the caller's number to get the ruling.")
    if not (recount and audit):
        return Outcomes({}, "Enter the cards to get the ruling.")
    return recount.on_show(audit, model.crib, nineteen_meant=bool(model.nineteen))


def counted(model: Model, rules: Rules) -> Count:
    nobs = model.jack == "yes" if model.jack else None
    return count_layout(model.slots(rules).layout, model.crib, rules, model.one_suit or None, nobs)


def worth(count: Count, doubt: str) -> Node:
    return result(figure("Worth", count.total), breakdown.spoken(count), doubt)


def welcome(size: int, recount: str = "") -> Node:
    hint = f"Tap the {size} cards, then the cut. Suits are optional."
    if recount:
        return result(recount, hint, tone="prompt")
    newcomer = h("a", "New to cribbage? Learn to play.", href=LessonsRoute("cards").link)
    return result("Count a cribbage hand", hint, newcomer, tone="prompt")


def wanting(missing: int) -> Node:
    hint = "A suit is optional, and ? is a card that you do not know."
    return result(plural(missing, "more card"), hint, tone="prompt")


def _called(model: Model) -> int | None:
    return parse_number(model.called, "The number called") if model.called.strip() else None


def _from_cards(model: Model, context: Context) -> Answer:
    slots = model.slots(context.rules)
    if slots.error:
        raise slots.error
    recount = heading(recounts.find(model.doubt, context))
    if not slots.layout.held and (recount or not slots.layout.cut):
        return Answer(welcome(slots.size, recount))
    if slots.missing and (recount or not is_short_crib(slots.layout, model.crib, context.rules)):
        return Answer(wanting(slots.missing))
    if odds.has_unknowns(slots):
        return Answer(odds.headline(model, slots))
    count = counted(model, context.rules)
    if not model.declared.strip():
        return Answer(worth(count, count.remark or count.doubt), count, is_known=True)
    audit = audit_count(
        count, parse_declared(model.declared), context.settings.mode, _called(model)
    )
    return _audited(model, context, audit)


def _from_subtotals(model: Model, context: Context) -> Answer:
    found = {
        name: parse_number(text or "0", FIELDS[name])
        for name, text in zip(FIELDS, model.subtotals, strict=True)
    }
    if not model.declared.strip():
        points, notes = add_up(found, model.crib, context.rules)
        said = result(figure("Worth", sum(points)), *notes or ["Tap the subtotals of a recount."])
        return Answer(said, is_known=True)
    mode = context.settings.mode
    audit = audit_worksheet(
        found, parse_declared(model.declared), model.crib, context.rules, mode, _called(model)
    )
    return _audited(model, context, audit)


def notes_on(audit: Audit) -> list[str]:
    # The first note on a 19 asks what the page has asked already.
    notes = audit.notes[1:] if audit.nineteen_unclear else audit.notes
    return [text for text in notes if not (audit.count and text == audit.count.doubt)]


def _audited(model: Model, context: Context, audit: Audit) -> Answer:
    if audit.nineteen_unclear and not model.nineteen:
        said = result(
            [figure("Worth", audit.actual), "Which nineteen?"],
            "No hand scores 19, so players say it to mean nothing.",
        )
    else:
        board = recounts.find(model.doubt, context)
        names = (board.owner, board.opponent or "") if board else _names(model, context.rules)
        settled = replace(audit, provisional=False)
        at_the_hole = board and board.on_show(settled, model.crib, nineteen_meant=True).at_the_hole
        needs = parse_number(model.needs or "0", '"needs"')
        ruling = at_the_hole or verdict.ruling(replace(audit, needs=needs), *names)
        called = [f"The caller named {audit.called}."] if audit.called else []
        said = breakdown.verdict_of(
            audit, ruling, called + ([] if audit.count else notes_on(audit))
        )
    return Answer(said, audit.count, audit, is_known=True)


def _names(model: Model, rules: Rules) -> tuple[str, str]:
    """Return the owner of the cards and their opponent, or blanks if the seat is not given."""
    seat = "dealer" if model.crib else model.seat
    return verdict.sides(seats(rules).index(seat), rules) if seat in seats(rules) else ("", "")
