"""What the player's games and drills show: their results, habits and accuracy."""

from muggins.ui.routes.to.progress import ProgressRoute
from muggins.ui.runtime.jobs import Report
from muggins.ui.runtime.screen import Screen

from .messages import Message
from .route import route_of, shared, start
from .update import follow_up, update
from .view import view

SCREEN = Screen(
    start,
    view,
    update,
    Message | Report,
    follow_up,
    route=route_of,
    shared=shared,
    route_type=ProgressRoute,
)
