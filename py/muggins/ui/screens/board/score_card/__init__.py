"""One card, round robin or match: its sheet, and the keys that enter a result."""

from muggins.ui.routes.to.score_card import ScoreCardRoute
from muggins.ui.runtime.screen import Screen

from .model import shared, start
from .update import Message, update
from .view import view

SCREEN = Screen(
    start,
    view,
    update,
    Message,
    route_type=ScoreCardRoute,
    route=lambda model, _: model,
    shared=shared,
)
