"""The Learn tab's screen: the drills and a daily set."""

from muggins.ui.runtime.jobs import Report
from muggins.ui.runtime.screen import Screen

from .link import params, shared, start
from .messages import Message
from .update import follow_up, update
from .view import view

SCREEN = Screen(
    start,
    view,
    update,
    Message | Report,
    follow_up,
    params,
    shared,
    pins_link=True,
    calculates=True,
)
