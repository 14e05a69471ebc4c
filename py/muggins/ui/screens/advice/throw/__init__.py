"""The Throw screen: every throw, ranked, with the reasons."""

from muggins.ui.routes.to.what_to_throw import WhatToThrowRoute
from muggins.ui.runtime.jobs import Report
from muggins.ui.runtime.screen import Screen
from muggins.ui.widgets.keypad import Delete

from .messages import Message
from .model import is_blank
from .route import route_of, start
from .update import follow_up, update
from .view import view

SCREEN = Screen(
    start,
    view,
    update,
    Message | Report,
    follow_up,
    route_type=WhatToThrowRoute,
    route=route_of,
    last_undo=Delete(),
    is_blank=is_blank,
)
