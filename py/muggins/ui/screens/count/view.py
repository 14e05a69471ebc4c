"""The Count screen, drawn."""

from dataclasses import dataclass

from ....referee.audit import Audit, audit_count, audit_worksheet
from ....referee.errors import MugginsError
from ....referee.notation import parse_number
from ....referee.rules import Rules
from ....referee.show import Count, count_layout
from ....referee.suits import ALL, HELD, MIXED
from ....referee.words import capital, plural
from ....referee.worksheet import FIELDS, add_up, allowed
from ...nodes import Child, Node, h
from ...screen import Context
from ...widgets import breakdown
from ...widgets.controls import (
    button,
    choice,
    examples,
    field,
    fold,
    layout,
    note,
    number_pad,
    row,
    switch,
)
from ...widgets.entry import Slots
from ...widgets.keypad import back_key
from ...widgets.result import problem, result
from ...widgets.terms import audit_terms
from . import odds
from .model import Model, seats

_EXAMPLES = {
    "The perfect hand, one short": "#count?hand=5H5D5SJC&cut=5C&declared=28",
    "A fifteen that hides": "#count?hand=8C7D6HAS&cut=AD&declared=11",
    "A flush in the crib?": "#count?hand=2H4H9HKH&cut=7S&crib=on&declared=6",
    "What will the cut bring?": "#count?hand=4H5H6HJH",
}
_BEST = {3: 20, 4: 29, 5: 46}  # by cards held: where the pad of scores ends
_SEATS = {"pone": "Pone", "second": "Second", "third": "Third", "dealer": "Dealer"}


@dataclass(frozen=True)
class Answer:
    result: Node
    detail: Child = None
    count: Count | None = None
    audit: Audit | None = None


def view(model: Model, context: Context) -> Node:
    slots = model.slots(context.rules)
    try:
        answer = (
            _sheet_answer(model, context) if model.worksheet else _answer(model, slots, context)
        )
    except MugginsError as error:
        answer = Answer(problem(error))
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
        _sheet(model, context.rules, answer) if model.worksheet else _entry(model, slots, answer),
        answer.detail,
        [
            odds.seen(model, slots) if _has_unknowns(slots) and not model.worksheet else None,
            _options(model, context),
        ],
    )


def _whose(model: Model) -> str:
    return f"{_SEATS[model.seat]}'s hand" if model.seat and not model.crib else "Hand"


def _called(model: Model) -> int | None:
    return parse_number(model.called, "The number called") if model.called.strip() else None


def _answer(model: Model, slots: Slots, context: Context) -> Answer:
    if slots.error:
        raise slots.error
    if slots.missing:
        return _prompt(model, slots)
    if _has_unknowns(slots):
        return Answer(*odds.answer(model, slots, context))
    nobs = model.jack == "yes" if model.jack else None
    count = count_layout(slots.layout, model.crib, context.rules, model.one_suit or None, nobs)
    notes = [note(text) for text in count.notes if text != count.doubt]
    lines = breakdown.breakdown(count, model.lit)
    if not model.declared.strip():
        worth = result(f"Worth {count.total}.", count.summary, count.doubt)
        return Answer(worth, [h("div", notes), lines], count)
    audit = audit_count(count, model.declared, context.settings.mode, _called(model))
    return _audited(model, audit, [lines, breakdown.guesses(audit, model.lit)])


def _has_unknowns(slots: Slots) -> bool:
    return not slots.missing and not all([*slots.layout.held, slots.layout.cut])


def _prompt(model: Model, slots: Slots) -> Answer:
    if not model.entry.text.strip():
        hint = f"Tap the {slots.size} cards, then the cut. Suits are optional."
        return Answer(result("Count a hand", hint, tone="prompt"), examples(_EXAMPLES))
    hint = "Too few cards so far. A suit is optional, and ? is a card that you do not know."
    return Answer(result(plural(slots.missing, "more card"), hint, tone="prompt"))


def _sheet_answer(model: Model, context: Context) -> Answer:
    found = {
        name: parse_number(text or "0", FIELDS[name])
        for name, text in zip(FIELDS, model.subtotals, strict=True)
    }
    if not model.declared.strip():
        points, notes = add_up(found, model.crib, context.rules)
        return Answer(result(f"Worth {sum(points)}.", *notes or ["Now the declared score."]))
    mode = context.settings.mode
    audit = audit_worksheet(found, model.declared, model.crib, context.rules, mode, _called(model))
    return _audited(model, audit, None)


def _audited(model: Model, audit: Audit, lines: Child) -> Answer:
    if audit.nineteen_unclear and not model.nineteen:
        asked = result(
            f"Worth {audit.actual}. Which nineteen?",
            "No hand scores 19, so players say it to mean nothing.",
        )
        return Answer(asked, lines, audit.count, audit)
    # The first note on a 19 asks what the page has asked already.
    notes = audit.notes[audit.nineteen_unclear :]
    doubt = audit.count.doubt if audit.count else ""
    detail = [
        h("div", [note(text) for text in notes if text != doubt]) if audit.count else None,
        lines,
        breakdown.checklist(audit, model.crib),
    ]
    said = breakdown.verdict_of(audit, *_names(model, audit.rules), () if audit.count else notes)
    return Answer(said, detail, audit.count, audit)


def _names(model: Model, rules: Rules) -> tuple[str, str]:
    """The owner of the cards and their opponent, as far as we have been told."""
    seat = "dealer" if model.crib else model.seat
    if rules.form.sides > 2 or seat not in seats(rules):
        return "", ""
    dealers = seats(rules).index(seat) % 2 == 1
    if model.dealer:
        names = ("you", "your opponent" if rules.form.players == 2 else "the other side")
        return names if dealers == (model.dealer == "me") else (names[1], names[0])
    side = "'s side" * (rules.form.players > 2)
    names = (f"the dealer{side}", f"pone{side}")
    return names if dealers else (names[1], names[0])


def _declared_field(model: Model) -> Node:
    return field("Declared", "declared", model.declared, number=True)


def _declaring(size: int) -> Node:
    pad = number_pad("Declared score", "declared", range(_BEST[size] + 1))
    return h("div#declaring.stack", h("span.label", "What was declared?"), pad)


def _nineteen(model: Model, answer: Answer) -> Node | None:
    if not (answer.audit and answer.audit.nineteen_unclear and not model.nineteen):
        return None
    return row(
        button("It meant 0", "declared", "nineteen"), button("19 points", "nineteen", "number")
    )


def _entry(model: Model, slots: Slots, answer: Answer) -> list[Child]:
    clear = button("Clear", "clear", look="quiet", disabled=model == Model())
    entering = slots.cursor is not None or slots.error is not None
    pad: Child
    if entering:
        idle = slots.error is not None or slots.cursor == slots.size
        unknown = button("?", "unknown", aria_label="Unknown card", disabled=idle)
        pad = [slots.ranks(), slots.suits(unknown, clear)]
    elif not model.declared or not answer.count:
        back = back_key()
        pad = [slots.suits(back, clear), _declaring(slots.size) if answer.count else None]
    else:
        pad = [None, None]
    return [
        row(field("Cards", "cards", model.entry.text, "5H 5D 5S JC 5C"), _declared_field(model)),
        _nineteen(model, answer),
        pad,
        _suit_questions(model, answer.count),
        None if entering else _moves(model),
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
        answers = {MIXED: "No", HELD: "Held cards", ALL: "And the cut"}
        can_be = {s.flush for s in count.suitings} if count and not model.one_suit else answers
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
            field("The caller named a number", "called", model.called, number=True),
        ),
        fold("Audit mode and rules", audit_terms(context.settings)),
    ]
