"""What the Count screen has to say about what was entered."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from muggins.notation.cards import count_layout, is_short_crib, parse_declared, parse_number
from muggins.notation.seats import seat_words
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
from muggins.ui.widgets import breakdown
from muggins.ui.widgets.result import figure, problem, result

from . import odds
from .model import Model

if TYPE_CHECKING:
    from muggins.board.recount import Recount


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


def counted(model: Model, rules: Rules) -> Count:
    nobs = model.jack == "yes" if model.jack else None
    return count_layout(model.slots(rules).layout, model.crib, rules, model.one_suit or None, nobs)


def worth(count: Count, doubt: str) -> Node:
    return result(figure("Worth", count.total), breakdown.spoken(count), doubt)


def _welcome(size: int, recount: "Recount | None") -> Node:
    hint = f"Tap the {size} cards, then the cut. Suits are optional."
    if recount:
        pieces = [row.entry.points for row in recount.show_claim()]
        added = f" ({' + '.join(map(str, pieces))})" if len(pieces) > 1 else ""
        return result(f"Recount {recount.owner.name}'s {sum(pieces)}{added}", hint, tone="prompt")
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
    recount = model.recount(context)
    if not slots.layout.held and (recount or not slots.layout.cut):
        return Answer(_welcome(slots.size, recount))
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
        called = [f"The caller named {audit.called}."] if audit.called else []
        notes = [] if audit.count else notes_on(audit)  # with cards, the pane has room for them
        said = breakdown.verdict_of(audit, _ruling(model, context, audit), called + notes)
    return Answer(said, audit.count, audit, is_known=True)


def _ruling(model: Model, context: Context, audit: Audit) -> str:
    """Return who pegs what. In a recount, the board knows the names and the score."""
    audit_at_the_score = replace(audit, needs=parse_number(model.needs or "0", '"needs"'))
    if not (recount := model.recount(context)):
        return verdict.ruling(audit_at_the_score, *_names(model, context.rules))
    settled = replace(audit, provisional=False)
    on_the_board = recount.on_show(settled, model.crib, nineteen_meant=True)
    names = recount.owner, recount.opponent or ""
    return on_the_board.at_the_hole or verdict.ruling(audit_at_the_score, *names)


def _names(model: Model, rules: Rules) -> tuple[str, str]:
    """Return the owner of the cards and their opponent, or blanks if the seat is not given."""
    seat, seats = "dealer" if model.crib else model.seat, seat_words(rules.form)
    return verdict.sides(seats.index(seat), rules) if seat in seats else ("", "")
