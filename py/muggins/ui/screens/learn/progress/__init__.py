"""What the player's games and drills show: their costliest habits, and their accuracy."""

from muggins.ui.routes.to.plain import ProgressRoute
from muggins.ui.runtime.jobs import Report
from muggins.ui.runtime.screen import Screen

from .messages import Key
from .route import shared, start
from .update import follow_up, update
from .view import view

SCREEN = Screen(
    start,
    view,
    update,
    Key | Report,
    follow_up,
    shared=shared,
    route_type=ProgressRoute,
)
