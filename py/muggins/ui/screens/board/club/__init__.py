"""The Club screen, which starts a score card, a round robin or a match."""

from muggins.ui.routes.to.club import ClubRoute
from muggins.ui.runtime.screen import Screen

from .messages import Message
from .route import route_of, shared, start
from .update import update
from .view import view

SCREEN = Screen(start, view, update, Message, route_type=ClubRoute, route=route_of, shared=shared)
