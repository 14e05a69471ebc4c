"""Past games, each player's record, and the backup file."""

from muggins.ui.routes.to.past_games import PastGamesRoute
from muggins.ui.runtime.jobs import Report
from muggins.ui.runtime.screen import Screen, Share

from .messages import Message
from .route import route_of, start
from .update import follow_up, update
from .view import view

# The games stay on this device, so there is nothing of them for a link to show.
_SHARE = Share(None, "Muggins, a cribbage referee and coach.")
SCREEN = Screen(
    start,
    view,
    update,
    Message | Report,
    follow_up,
    route_type=PastGamesRoute,
    route=route_of,
    shared=lambda *_: _SHARE,
)
