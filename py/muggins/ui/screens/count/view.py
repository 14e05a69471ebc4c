"""The Count screen, drawn."""

from ....referee.rules import Rules
from ....referee.show import Count
from ....referee.suits import ALL, HELD, MIXED, possible
from ....referee.words import capital
from ....referee.worksheet import FIELDS, allowed
from ...nodes import Child, Node, h
from ...screen import Context
from ...widgets import breakdown
from ...widgets.controls import (
    button,
    choice,
    field,
    fold,
    layout,
    note,
    number_pad,
    row,
    score_range,
    switch,
)
from ...widgets.keypad import back_key
from ...widgets.terms import audit_terms
from . import doubt, odds
from .answer import Answer, answer_to, has_unknowns
from .model import Model, seats

_SEATS = {"pone": "Pone", "second": "Second", "third": "Third", "dealer": "Dealer"}


def view(model: Model, context: Context) -> Node:
    slots = model.slots(context.rules)
    answer = answer_to(model, context)
    return layout(
        "count",
        answer.result,
        h(
            "div.felt",
            None if model.worksheet else slots.view(breakdown.lit_places(model.lit)),
            choice(
                "Hand or crib",
                "crib",
                {"hand": _whose(model), "crib": "Crib"},
                "crib" if model.crib else "hand",
                titled=False,
            ),
        ),
        [
            (_sheet if model.worksheet else _entry)(model, context.rules, answer),
            doubt.offer(model, context) if model.doubt else None,
        ],
        answer.detail,
        [
            odds.seen(model, slots) if has_unknowns(slots) and not model.worksheet else None,
            _options(model, context),
        ],
    )


def _whose(model: Model) -> str:
    return f"{_SEATS[model.seat]}'s hand" if model.seat and not model.crib else "Hand"


def _declared_field(model: Model) -> Node:
    return field("Declared", "declared", model.declared, number=True)


def _declaring(scores: range) -> Node:
    pad = number_pad("Declared score", "declared", scores)
    return h("div#declaring.stack", h("span.label", "What was declared?"), pad)


def _nineteen(model: Model, answer: Answer) -> Node | None:
    if not (answer.audit and answer.audit.nineteen_unclear and not model.nineteen):
        return None
    return row(
        button("It meant 0", "declared", "nineteen"), button("19 points", "nineteen", "number")
    )


def _entry(model: Model, rules: Rules, answer: Answer) -> list[Child]:
    slots = model.slots(rules)
    clear = button("Clear", "clear", look="quiet", disabled=model == Model())
    entering = slots.cursor is not None or slots.error is not None
    pad: Child
    if entering:
        idle = slots.error is not None or slots.cursor == slots.size
        unknown = button("?", "unknown", aria_label="Unknown card", disabled=idle)
        pad = [slots.suits(unknown, clear), slots.ranks()]
    elif not model.declared or not answer.count or model.doubt:
        asking = answer.count is not None and not model.declared
        scores = _declaring(score_range(rules, model.crib)) if asking else None
        pad = [slots.suits(back_key(), clear), scores]
    else:
        pad = [None, None]
    return [
        row(field("Cards", "cards", model.entry.text, "5H 5D 5S JC 5C"), _declared_field(model)),
        _nineteen(model, answer),
        pad,
        _suit_questions(model, answer.count),
        None if entering or model.doubt else _moves(model),
    ]


def _moves(model: Model) -> Node:
    return h(
        "div.row.even",
        button("Next deal" if model.crib else "Next hand, same cut", "next", look="main"),
        button("Change score", "declared") if model.declared else None,
        button("Clear", "clear") if model.declared else None,
    )


def _suit_questions(model: Model, count: Count | None) -> Node:
    flush = jack = None
    if model.one_suit or (count and count.flush_open):
        answers = {MIXED: "No", HELD: "Yes, but not the cut", ALL: "Yes, the cut too"}
        can_be = {s.flush for s in possible(count.hand, count.cut)} if count else answers
        offered = {key: label for key, label in answers.items() if key in can_be}
        flush = choice("All one suit?", "one_suit", offered, model.one_suit)
    if model.jack or (count and count.nobs_open):
        jack = choice("Jack matches the cut?", "jack", {"no": "No", "yes": "Yes"}, model.jack)
    return h("div#questions.stack", flush, jack)


def _sheet(model: Model, rules: Rules, answer: Answer) -> list[Child]:
    size = rules.held(model.crib)
    pads = [
        h(
            "div.stack",
            h("span.label", FIELDS[name]),
            number_pad(FIELDS[name], name, values, text or "0"),
        )
        for (name, values), text in zip(allowed(size).items(), model.subtotals, strict=True)
    ]
    return [row(_declared_field(model), button("Clear", "clear")), _nineteen(model, answer), pads]


def _options(model: Model, context: Context) -> list[Child]:
    rules = context.rules
    whose = {seat: capital(seat) for seat in seats(rules)}
    return [
        switch("Worksheet: subtotals instead of cards", "worksheet", model.worksheet),
        fold(
            "Who pegs",
            choice("Who dealt", "dealer", {"me": "I did", "them": "They did"}, model.dealer),
            note("The crib is the dealer's.")
            if model.crib
            else choice("Whose cards", "seat", whose, model.seat),
            field("Points that the caller named", "called", model.called, number=True),
        ),
        fold("Audit mode and rules", audit_terms(context.settings)),
    ]
