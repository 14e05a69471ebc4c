"""The Count screen: score a hand or crib, and audit what was declared for it.

Every first visit waits for this screen, and only a doubt needs the board's code. So that code, and
`doubt.py`, are imported inside the functions that use them.
"""

from muggins.ui.routes.to.hand import HandRoute
from muggins.ui.runtime.jobs import Report
from muggins.ui.runtime.screen import Screen
from muggins.ui.widgets.keypad import Delete

from .messages import Message
from .model import is_blank
from .route import route_of, shared, start
from .update import follow_up, update
from .view import view

SCREEN = Screen(
    start,
    view,
    update,
    Message | Report,
    follow_up,
    route_type=HandRoute,
    route=route_of,
    shared=shared,
    last_undo=Delete(),
    is_blank=is_blank,
)
