"""The same cards as a friend: the offer of them, and then the two games side by side."""

from muggins.ui.routes.to.friend import FriendRoute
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
    route_type=FriendRoute,
    route=route_of,
    shared=shared,
)
