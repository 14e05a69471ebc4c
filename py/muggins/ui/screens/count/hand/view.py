"""The Count screen, drawn: the table and the keys."""

from functools import partial

from muggins.referee.rules import Rules
from muggins.referee.worksheet import FIELDS, allowed
from muggins.ui.routes.to.hand import HandRoute
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.runtime.screen import Context
from muggins.ui.widgets.aloud import recited, saying
from muggins.ui.widgets.card_input import Slots, TapUnknown
from muggins.ui.widgets.controls import button, link, number_pad
from muggins.ui.widgets.stage import OpenPane, Pane, actions, stage, undo_key

from . import odds, panes
from .answer import Answer, answer_to
from .messages import Key, SetCrib, SetSubtotal
from .model import Model
from .proof import flush_question, nobs_question, proof

_EXAMPLE = HandRoute("8C7D6HAS", "AD")


def view(model: Model, context: Context) -> Node:
    slots, answer = model.slots(context.rules), answer_to(model, context)
    tabs = {
        Pane.KEYS: "Subtotals" if model.worksheet else "Cards",
        Pane.DETAIL: "Odds",
        Pane.AUDIT: "They said",
        Pane.MORE: "More",
    }
    opened = Pane.KEYS if model.pane is Pane.DETAIL and not odds.has_unknowns(slots) else model.pane
    if opened is not Pane.DETAIL:  # a key opens the odds, so their tab only shows where we are
        del tabs[Pane.DETAIL]
    hand = None if model.worksheet else slots.view(model.lit.places, whose(model))
    keys = (
        _subtotal_keys(model, context.rules)
        if model.worksheet
        else _card_keys(model, slots, answer)
    )
    is_empty = not (slots.layout.held or slots.layout.cut or slots.error or model.worksheet)
    bottom = actions(
        undo_key(context.can_undo or not is_empty),
        button(
            "Clear", Key.CLEAR, disabled=is_empty and not (model.crib or model.seat or model.doubt)
        ),
        _onward(model, slots, answer, is_empty),
    )
    pane = panes.pane(model, slots, answer, context)
    screen = stage("count", [answer.result, hand], tabs, opened, [keys, bottom], pane)
    if not context.settings.speech:
        return screen
    return saying(screen, recited(answer.count))


def whose(model: Model) -> str:
    if model.crib:
        return "Crib"
    return f"{model.seat.title()}'s hand" if model.seat else ""


def _onward(model: Model, slots: Slots, answer: Answer, is_empty: bool) -> Node:
    if model.doubt:
        return button("Rule on it", OpenPane(Pane.AUDIT), "main", disabled=not answer.is_known)
    if is_empty and not (model.crib or model.seat):
        return link("Try an example", _EXAMPLE)
    if odds.has_unknowns(slots) and not (model.worksheet or slots.error):
        return panes.odds_key()
    return panes.next_key(model, enabled=answer.is_known)


def _crib_key(model: Model) -> Node:
    return button("Crib", SetCrib(not model.crib), "wide", aria_pressed=model.crib)


def _card_keys(model: Model, slots: Slots, answer: Answer) -> list[Node]:
    """Return the suits and the ranks. Once every card is in, the ranks give way to the proof."""
    idle = slots.error is not None or slots.cursor in (None, slots.size)
    unknown = button("?", TapUnknown(), aria_label="Unknown card", disabled=idle, data_repeats=True)
    suits, count = slots.suits(unknown, _crib_key(model)), answer.count
    if count is None or slots.cursor is not None:
        return [suits, slots.ranks()]
    flush, nobs = flush_question(model, count), nobs_question(model, count)
    if flush and not any(card.suit for card in count.cards):
        # A player who gives no suits has no use for their keys.
        return [h("div#asking.keys.suits", flush, _crib_key(model)), proof(model, count, nobs)]
    return [suits, proof(model, count, flush, nobs)]


def _subtotal_keys(model: Model, rules: Rules) -> Child:
    fields = zip(allowed(rules.held(model.crib)).items(), model.subtotals, strict=True)
    pads = [
        [
            h("span.label", FIELDS[name]),
            number_pad(FIELDS[name], name, partial(SetSubtotal, name), values, text or "0"),
        ]
        for (name, values), text in fields
    ]
    return h("div#worksheet.stack", pads, h("div.segments", _crib_key(model)))
