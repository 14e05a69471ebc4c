"""The Board screen. The game itself lives in the store, where another tab may also change it."""

from muggins.ui.routes.to.board import BoardRoute
from muggins.ui.runtime.jobs import Report
from muggins.ui.runtime.screen import Screen

from .messages import Message
from .model import in_play
from .route import route_of, shared, start
from .update import follow_up, update
from .view import view

SCREEN = Screen(
    start,
    view,
    update,
    Message | Report,
    follow_up,
    route_type=BoardRoute,
    route=route_of,
    keeps_awake=in_play,
    shared=shared,
)
