"""The player's record against Muggins, and the proof that the cards were fixed beforehand."""

from muggins.ui.routes.to.record import RecordRoute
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
    route_type=RecordRoute,
    route=route_of,
    shared=shared,
)
