"""The Discard screen: every throw, ranked, with the reasons."""

from muggins.ui.routes.to.what_to_throw import WhatToThrowRoute
from muggins.ui.runtime.jobs import Report
from muggins.ui.runtime.screen import Screen
from muggins.ui.widgets.keypad import Delete

from .model import Message, follow_up, is_blank, route_of, start, update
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
