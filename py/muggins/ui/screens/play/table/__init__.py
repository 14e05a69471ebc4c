"""The table of a game, with a person or Muggins in each seat."""

from muggins.ui.routes.to.table import TableRoute
from muggins.ui.runtime.jobs import Report
from muggins.ui.runtime.screen import Screen

from .messages import Message
from .model import face_down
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
    on_return=face_down,
)
