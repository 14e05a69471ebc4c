"""A recount of an entry on the board."""

from ....referee.game import Game
from ...nodes import Node
from ...screen import Context, Step
from ...widgets import rulings
from . import model as count
from .answer import answer_to
from .model import Model


def _outcomes(model: Model, context: Context) -> tuple[dict[int, Game], str]:
    """The board after the ruling, by caller. Or else what is still wanted."""
    doubt, audit = rulings.find(model.doubt, context), answer_to(model, context).audit
    if not (doubt and audit):
        return {}, "Enter the cards to get the ruling."
    if audit.provisional or (audit.nineteen_unclear and not model.nineteen):
        return {}, "Answer the question above before anything is pegged."
    return doubt.ruled("crib" if model.crib else "hand", audit)


def offer(model: Model, context: Context) -> Node | None:
    doubt = rulings.find(model.doubt, context)
    return doubt and rulings.offer(doubt, *_outcomes(model, context))


def update(model: Model, action: str, value: str, context: Context) -> Model | Step[Model]:
    if action == "apply":
        return Step(Model(), *rulings.apply(_outcomes(model, context)[0], value))
    return count.update(model, action, value, context)
