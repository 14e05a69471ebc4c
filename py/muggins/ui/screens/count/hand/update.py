"""What each message does to the Count screen."""

from collections import Counter
from dataclasses import replace

from muggins.notation.cards import labelled_crib, parse_cards, write_cards
from muggins.notation.seats import seat_words
from muggins.odds.odds import Odds
from muggins.referee.errors import MugginsError
from muggins.referee.rules import Rules
from muggins.referee.worksheet import FIELDS
from muggins.ui.runtime.jobs import Report, ask
from muggins.ui.runtime.screen import Context, Fresh, Step
from muggins.ui.screens.board.messages import PegRuling
from muggins.ui.widgets.breakdown import UNLIT, Light
from muggins.ui.widgets.card_input import CardInput, CardMessage, PickSlot
from muggins.ui.widgets.keypad import TapRank, TapSuit
from muggins.ui.widgets.stage import OpenPane, Pane

from .answer import answer_to, counted
from .messages import (
    AnswerFlush,
    AnswerNobs,
    ChooseSeat,
    Key,
    Message,
    SetCalled,
    SetCrib,
    SetDeclared,
    SetSubtotal,
    ShowWorksheet,
    StepAtLeast,
    ToggleSeen,
    TypeSeen,
)
from .model import Model
from .odds import odds_job, stepped


def update(model: Model, message: Message | Report[Odds], context: Context) -> Model | Step[Model]:
    if isinstance(message, CardMessage):
        return _with_cards(model, message, context.rules)
    unlit = replace(model, lit=UNLIT)
    match message:
        case Light():
            return replace(model, lit=message)
        case OpenPane(pane):
            return replace(unlit, pane=pane)
        case SetDeclared(text):
            ranks = model.ranks(context.rules)
            return replace(unlit, declared=text, declared_for=ranks, nineteen="", called="")
        case SetCalled(text):
            return replace(unlit, called=text)
        case Key.NINETEEN_IS_A_NUMBER:
            return replace(unlit, nineteen="number")
        case SetCrib(on):
            slots = model.slots(context.rules)  # written again, without a label that says otherwise
            entry = model.entry
            if labelled_crib(entry.text) is not None and not slots.error:
                entry = slots.written(slots.layout)
            return replace(unlit, entry=entry, crib=on, one_suit="")
        case AnswerFlush(answer):
            return replace(unlit, one_suit=_toggled(model.one_suit, answer))
        case AnswerNobs(answer):
            return replace(unlit, jack=_toggled(model.jack, answer))
        case ChooseSeat(seat):
            return replace(unlit, seat=_toggled(model.seat, seat))
        case ShowWorksheet(on):
            return replace(model, worksheet=on, pane=Pane.KEYS)
        case SetSubtotal(field, value):
            old = dict(zip(FIELDS, model.subtotals, strict=True))
            return replace(model, subtotals=tuple((old | {field: str(value)}).values()))
        case TypeSeen(text):
            return replace(model, without=text, seen_for=model.ranks(context.rules))
        case ToggleSeen(card):
            seen = parse_cards(model.without)
            kept = [other for other in seen if other != card]
            text = write_cards(kept if card in seen else [*seen, card])
            return update(model, TypeSeen(text), context)
        case StepAtLeast(step):
            return replace(model, at_least=stepped(model, step))
        case Key.CLEAR if model.doubt and model.entry.text:  # the recount goes on
            return Model(
                crib=model.crib, declared=model.declared, seat=model.seat, doubt=model.doubt
            )
        case Key.CLEAR:
            return Step(_cleared(model), Fresh())
        case Key.NEXT_HAND:
            return Step(_next_hand(model, context.rules), Fresh())
        case PegRuling(caller):
            from . import doubt

            return Step(Model(), *doubt.pegged(model, answer_to(model, context), caller, context))
        case Report():
            return replace(model, odds=message)


def follow_up(model: Model, context: Context) -> Model | Step[Model]:
    report, run = ask(model.odds, odds_job(model, context.rules))
    return Step(replace(model, odds=report), run)


def _with_cards(model: Model, message: CardMessage, rules: Rules) -> Model:
    """Apply a key to the cards. A corrected card keeps the audit, and another hand drops it."""
    entry = model.slots(rules).update(message)
    labelled = labelled_crib(entry.text)
    changed = replace(
        model, entry=entry, crib=model.crib if labelled is None else labelled, lit=UNLIT
    )
    if isinstance(message, PickSlot):
        return replace(changed, pane=Pane.KEYS)
    if entry.text == model.entry.text and entry.kept_cut == model.entry.kept_cut:
        return changed
    if _is_another_hand(changed, model.declared_for, rules) and not model.doubt:
        changed = replace(changed, declared="", declared_for=(), called="", nineteen="", needs="")
    if _is_another_hand(changed, model.seen_for, rules):
        changed = replace(changed, without="", seen_for=())
    if isinstance(message, TapSuit) or (
        isinstance(message, TapRank) and model.entry.picked is not None
    ):
        return changed if _answers_fit(changed, rules) else replace(changed, one_suit="", jack="")
    return replace(changed, one_suit="", jack="", nineteen="", called="")


def _is_another_hand(model: Model, earlier: tuple[int, ...], rules: Rules) -> bool:
    """Returns whether the cards are all gone, or more than one of the earlier ranks is."""
    gone = Counter(earlier) - Counter(model.ranks(rules))
    return gone.total() > 1 or not model.entry.text.strip()


def _answers_fit(model: Model, rules: Rules) -> bool:
    """Return whether the cards still lack suits, and allow what the player said of them."""
    try:
        return not all(card.suit for card in counted(model, rules).cards)
    except MugginsError:
        return False


def _cleared(model: Model) -> Model:
    """Return an empty model. A cut that the deal shares stays until a second Clear."""
    if model.entry.text and model.entry.kept_cut and model.seat:
        return Model(CardInput(kept_cut=model.entry.kept_cut), model.crib, seat=model.seat)
    return Model(worksheet=model.worksheet)


def _toggled(old: str, tapped: str) -> str:
    """Return the tapped answer, or a blank if it was chosen already."""
    return "" if tapped == old else tapped


def _next_hand(model: Model, rules: Rules) -> Model:
    """Return the model for the next hand or the crib, with the same cut, or for the next deal."""
    if model.crib:
        return Model(seat="pone")
    order = seat_words(rules.form)
    later = order[order.index(model.seat) + 1 if model.seat in order else 1 :]
    cut = CardInput(kept_cut=model.slots(rules).layout.cut)
    return Model(cut, crib=not later, seat=[*later, "dealer"][0])
