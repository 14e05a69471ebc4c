"""The Review screen: how well a game was played, and a replay of it with every move graded."""

from muggins.ui.routes.to.review import ReviewRoute
from muggins.ui.runtime.jobs import Report
from muggins.ui.runtime.screen import Screen

from .messages import Message
from .route import route_of, shared, start
from .update import follow_up, update
from .view import view

# Its link is pinned, so that a game on the board is read afresh each time that it is opened.
SCREEN = Screen(
    start,
    view,
    update,
    Message | Report,
    follow_up,
    route_type=ReviewRoute,
    route=route_of,
    shared=shared,
    pins_link=True,
)
