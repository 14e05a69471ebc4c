"""The Review screen, drawn."""

from muggins.ui.routes.to.review import Page
from muggins.ui.runtime.nodes import Node
from muggins.ui.runtime.screen import Context

from . import choosing, details, entry, overview, replay
from .model import Model


def view(model: Model, context: Context) -> Node:
    if not model.judged:
        tapped = model.entry.under(context.rules)
        fault = tapped.score_fault(context.rules) if model.is_tapping else ""
        if model.is_tapping and not fault:
            return entry.view(tapped)
        return choosing.view(model, tapped, fault)
    review = model.judged.review
    if model.step:
        return replay.view(model, review, model.step)
    if model.page is Page.OVERVIEW:
        return overview.view(review, model.player)
    return details.view(model, review)
