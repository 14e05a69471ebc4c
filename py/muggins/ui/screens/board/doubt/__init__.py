"""The screen that settles a doubt about the play on the board."""

from muggins.ui.routes.to.the_play import PlayDoubtRoute
from muggins.ui.runtime.screen import Screen
from muggins.ui.widgets.keypad import Delete

from .route import route, shared, start
from .update import Message, update
from .view import view

SCREEN = Screen(
    start,
    view,
    update,
    Message,
    route=route,
    route_type=PlayDoubtRoute,
    shared=shared,
    last_undo=Delete(),
)
