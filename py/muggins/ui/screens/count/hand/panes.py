"""What the Count screen shows in place of its keys: the odds, the audit, and the rest."""

from functools import lru_cache

from muggins.notation.seats import seat_words
from muggins.referee.audit import Audit
from muggins.ui.routes.to.hand import HandRoute
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.runtime.screen import Context
from muggins.ui.widgets import breakdown
from muggins.ui.widgets.card_input import Slots, TypeCards
from muggins.ui.widgets.controls import (
    button,
    choice,
    examples,
    field,
    note,
    number_pad,
    row,
    switch,
)
from muggins.ui.widgets.rule_controls import mode_controls, rules_here
from muggins.ui.widgets.stage import OpenPane, Pane

from . import odds
from .answer import Answer, notes_on
from .messages import ChooseSeat, Key, SetCalled, SetDeclared, ShowWorksheet
from .model import Model
from .proof import flush_question, nobs_question, proof

_SAMPLE_HAND = ("5H", "5D", "5S", "JC", "10D")
_EXAMPLES = {
    "The perfect hand, one short": HandRoute("5H5D5SJC", "5C", declared="28"),
    "A fifteen that hides": HandRoute("8C7D6HAS", "AD", declared="11"),
    "A flush in the crib?": HandRoute("2H4H9HKH", "7S", crib=True, declared="6"),
    "What will the cut bring?": HandRoute("4H5H6HJH"),
}


def pane(model: Model, slots: Slots, answer: Answer, context: Context) -> Child:
    """Return the open pane. Beside the keys of a wide screen, it is the one that is of use next."""
    if model.pane is Pane.MORE:
        return _more(model, slots, context)
    if model.pane is Pane.AUDIT or answer.is_known:
        return [_audit(model, answer, context), _below_the_audit(model, slots, answer, context)]
    return odds.detail(model, slots) if odds.has_unknowns(slots) else examples(_EXAMPLES)


def odds_key() -> Node:
    return button("Odds", OpenPane(Pane.DETAIL))


def next_key(model: Model, enabled: bool = True) -> Node:
    label = "Next deal" if model.crib else "Next hand, same cut"
    return button(label, Key.NEXT_HAND, "main", disabled=not enabled)


@lru_cache(maxsize=4)
def _declaring(scores: range, declared: str) -> Node:
    pad = number_pad("Declared score", "declared", lambda n: SetDeclared(str(n)), scores, declared)
    return h("div#declaring", h("span.label", "What did they say it was worth?"), pad)


def _audit(model: Model, answer: Answer, context: Context) -> Child:
    if not answer.audit:
        return _declaring(context.rules.show_scores(model.crib), model.declared)
    audit, whose = answer.audit, {seat: seat.title() for seat in seat_words(context.rules.form)}
    ruling = _offer_ruling(model, answer, context)
    return [
        _nineteen(model, audit),
        _suit_questions(model, answer),
        ruling,
        h(
            "div.actions.two",
            button(f"Change the {audit.declared}", SetDeclared("")),
            None if ruling else h("div.narrow-only", next_key(model)),
        ),
        breakdown.guess(audit, model.lit),
        [note(text) for text in notes_on(audit)] if audit.count else None,
        None if model.crib or ruling else choice("Whose cards", ChooseSeat, whose, model.seat),
        field("Points that the caller named", "called", SetCalled, model.called, number=True),
        breakdown.checklist(audit, model.crib),
    ]


def _offer_ruling(model: Model, answer: Answer, context: Context) -> Node | None:
    if not model.recount(context):
        return None
    from . import doubt

    return doubt.offer_ruling(model, answer, context)


def _below_the_audit(model: Model, slots: Slots, answer: Answer, context: Context) -> Child:
    # A short crib still has its rank keys, so its proof has no room among them.
    return [
        proof(model, answer.count) if answer.count and slots.missing else None,
        mode_controls(context.settings),
    ]


def _nineteen(model: Model, audit: Audit) -> Node | None:
    if model.nineteen or not audit.nineteen_unclear:
        return None
    return row(
        button("It meant 0", SetDeclared("nineteen")), button("19 points", Key.NINETEEN_IS_A_NUMBER)
    )


def _suit_questions(model: Model, answer: Answer) -> Node:
    """Repeat the proof's questions, for a screen that cannot show the proof beside the audit."""
    asked = [flush_question(model, answer.count), nobs_question(model, answer.count)]
    return h("div#questions.narrow-only", asked, hidden=not any(asked))


def _more(model: Model, slots: Slots, context: Context) -> Child:
    has_odds = (odds.has_unknowns(slots) or model.without) and not model.worksheet
    hint = " ".join(_SAMPLE_HAND[: slots.size]) + ("" if model.entry.kept_cut else " 5C")
    return [
        None
        if model.worksheet
        else field("Type or paste the cards", "cards", TypeCards, model.entry.text, hint),
        switch("Worksheet: subtotals instead of cards", ShowWorksheet, model.worksheet),
        odds.seen(model, slots) if has_odds else None,
        rules_here(context),
    ]
