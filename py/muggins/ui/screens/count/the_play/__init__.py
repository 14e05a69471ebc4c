"""The referee of the play. It knows only what everyone at the table can see."""

from muggins.ui.routes.to.the_play import ThePlayRoute
from muggins.ui.runtime.screen import Screen
from muggins.ui.widgets.keypad import Delete

from .route import route_of, start
from .update import Message, is_blank, update
from .view import view

SCREEN = Screen(
    start,
    view,
    update,
    Message,
    route=route_of,
    route_type=ThePlayRoute,
    last_undo=Delete(),
    is_blank=is_blank,
)
