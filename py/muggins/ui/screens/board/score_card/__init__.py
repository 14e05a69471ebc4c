"""One card, round robin or match: its sheet, and the keys that enter a result."""

from muggins.ui.routes.to.score_card import ScoreCardRoute
from muggins.ui.runtime.screen import Screen

from .messages import Message
from .route import route_of, shared, start
from .update import update
from .view import view

SCREEN = Screen(
    start,
    view,
    update,
    Message,
    route_type=ScoreCardRoute,
    route=route_of,
    shared=shared,
)
