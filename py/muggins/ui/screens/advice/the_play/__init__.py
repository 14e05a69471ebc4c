"""The adviser: which card to lay, with the game's score following the play."""

from muggins.ui.routes.to.the_play import WhatToPlayRoute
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
    route=route_of,
    route_type=WhatToPlayRoute,
    shared=shared,
    last_undo=Delete(),
    is_blank=is_blank,
)
