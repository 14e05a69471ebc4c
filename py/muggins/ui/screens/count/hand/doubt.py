"""The ruling on a hand or crib that was doubted on the board."""

from muggins.board.recount import Outcomes
from muggins.ui.runtime.nodes import Node
from muggins.ui.runtime.screen import Context, Effect
from muggins.ui.screens.board import recounts

from .answer import Answer
from .model import Model


def _outcomes(model: Model, answer: Answer, context: Context) -> Outcomes:
    recount = model.recount(context)
    if answer.audit and answer.is_refused:
        return Outcomes({}, "Correct the caller's number to get the ruling.")
    if not (recount and answer.audit):
        return Outcomes({}, "Enter the cards to get the ruling.")
    return recount.on_show(answer.audit, model.crib, nineteen_meant=bool(model.nineteen))


def offer_ruling(model: Model, answer: Answer, context: Context) -> Node:
    return recounts.offer_ruling(_outcomes(model, answer, context))


def pegged(model: Model, answer: Answer, caller: int, context: Context) -> tuple[Effect, ...]:
    return recounts.pegged(_outcomes(model, answer, context), caller)
