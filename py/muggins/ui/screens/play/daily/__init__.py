"""The page for a day: the offer of its cards, and then how its game went."""

from muggins.ui.routes.to.daily import DailyRoute
from muggins.ui.runtime.jobs import Report
from muggins.ui.runtime.screen import Screen

from .messages import Message
from .route import route_of, shared, start
from .update import follow_up, update
from .view import view

SCREEN = Screen(
    start,
    view,
    update,
    Message | Report,
    follow_up,
    route_type=DailyRoute,
    route=route_of,
    shared=shared,
    pins_link=True,
)
