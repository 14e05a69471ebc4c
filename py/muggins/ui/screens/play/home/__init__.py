"""Play's first screen, which seats the players and deals a game."""

from muggins.ui.routes.to.plain import PlayMugginsRoute
from muggins.ui.runtime.screen import Screen

from .messages import Message
from .route import shared, start
from .update import update
from .view import view

SCREEN = Screen(start, view, update, Message, route_type=PlayMugginsRoute, shared=shared)
