"""The table of a game against Muggins."""

from muggins.ui.routes.to.table import TableRoute
from muggins.ui.runtime.jobs import Report
from muggins.ui.runtime.screen import Screen

from .messages import Message
from .route import route_of, start
from .thinking import follow_up
from .update import update
from .view import view

SCREEN = Screen(
    start,
    view,
    update,
    Message | Report,
    follow_up,
    route=route_of,
    route_type=TableRoute,
    fills_window=True,
)
