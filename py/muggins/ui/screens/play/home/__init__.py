"""Play's first screen, which deals a game against Muggins."""

from muggins.ui.routes.to.plain import PlayMugginsRoute
from muggins.ui.runtime.screen import Screen, Share

from .messages import Message
from .model import Model
from .update import update
from .view import view

_SHARE = Share(PlayMugginsRoute(), "Play cribbage against Muggins.")
SCREEN = Screen(
    lambda *_: Model(), view, update, Message, route_type=PlayMugginsRoute, shared=lambda *_: _SHARE
)
