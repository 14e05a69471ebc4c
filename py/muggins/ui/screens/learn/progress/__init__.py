"""What the player's games and drills show: their costliest habits, and their accuracy."""

from muggins.ui.routes.to.plain import ProgressRoute
from muggins.ui.runtime.jobs import Report
from muggins.ui.runtime.screen import Screen

from .messages import Key
from .model import Model
from .update import follow_up, update
from .view import shared, view

SCREEN = Screen(
    lambda *_: Model(),
    view,
    update,
    Key | Report,
    follow_up,
    shared=shared,
    route_type=ProgressRoute,
)
