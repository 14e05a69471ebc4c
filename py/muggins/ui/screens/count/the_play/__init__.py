"""The referee of the play. It knows only what everyone at the table can see."""

from muggins.ui.runtime.screen import Screen
from muggins.ui.widgets.keypad import Delete

from .model import Message, is_blank, params, start, update
from .view import view

SCREEN = Screen(
    start,
    view,
    update,
    Message,
    params=params,
    last_undo=Delete(),
    is_blank=is_blank,
    calculates=True,
)
