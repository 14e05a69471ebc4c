"""The adviser: which card to lay, with the game's score following the play."""

from muggins.ui.runtime.jobs import Report
from muggins.ui.runtime.screen import Screen
from muggins.ui.widgets.keypad import Delete

from .link import params, shared, start
from .model import is_blank
from .update import Message, follow_up, update
from .view import view

SCREEN = Screen(
    start,
    view,
    update,
    Message | Report,
    follow_up,
    params,
    shared,
    last_undo=Delete(),
    is_blank=is_blank,
    calculates=True,
    advises=True,
)
