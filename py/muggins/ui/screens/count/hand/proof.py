"""The proof of a count, and the questions about the suits that were left out."""

from collections.abc import Collection

from muggins.referee.show import Count
from muggins.referee.suits import ALL, HELD, MIXED, possible
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.widgets import breakdown
from muggins.ui.widgets.controls import choice, note

from .messages import AnswerFlush, AnswerNobs
from .model import Model

FLUSH_ANSWERS = {MIXED: "No", HELD: "Yes, not the cut", ALL: "Yes, the cut too"}


def ask_flush(can_be: Collection[str], chosen: str = "") -> Node:
    offered = {answer: label for answer, label in FLUSH_ANSWERS.items() if answer in can_be}
    return choice("Flush?", AnswerFlush, offered, chosen)


def ask_nobs(chosen: str = "") -> Node:
    return choice("Nobs?", AnswerNobs, {"no": "No", "yes": "Yes"}, chosen)


def flush_question(model: Model, count: Count | None) -> Node | None:
    if not (model.one_suit or (count and count.flush_open)):
        return None
    can_be = {one.flush for one in possible(count.hand, count.cut)} if count else FLUSH_ANSWERS
    return ask_flush(can_be, model.one_suit)


def nobs_question(model: Model, count: Count | None) -> Node | None:
    return ask_nobs(model.jack) if model.jack or (count and count.nobs_open) else None


def remarks(count: Count) -> list[Node]:
    """Return the notes on a count that its headline does not give."""
    return [note(text) for text in count.notes if text not in (count.doubt, count.remark)]


def proof(model: Model, count: Count, *questions: Child) -> Node:
    chips = breakdown.rising_chips(count, model.lit)
    return h("div#proof", questions, chips, remarks(count), role="group", aria_label="Every point")
