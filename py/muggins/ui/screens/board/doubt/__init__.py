"""The screen that settles a doubt about the play on the board."""

from muggins.ui.routes.to.the_play import PlayDoubtRoute
from muggins.ui.runtime.screen import Screen
from muggins.ui.widgets.keypad import Delete

from .messages import Message
from .route import route_of, shared, start
from .update import update
from .view import view

SCREEN = Screen(
    start,
    view,
    update,
    Message,
    route=route_of,
    route_type=PlayDoubtRoute,
    shared=shared,
    last_undo=Delete(),
)
