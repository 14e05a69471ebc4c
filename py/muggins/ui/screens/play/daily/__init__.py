"""The daily game, which is the friend's screen with cards that follow from the date."""

from muggins.ui.routes.to.daily import DailyRoute
from muggins.ui.runtime.jobs import Report
from muggins.ui.runtime.screen import Screen
from muggins.ui.screens.play.friend.messages import Message
from muggins.ui.screens.play.friend.route import shared
from muggins.ui.screens.play.friend.update import follow_up, update
from muggins.ui.screens.play.friend.view import view

from .route import route_of, start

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
