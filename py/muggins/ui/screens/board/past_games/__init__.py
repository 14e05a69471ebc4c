"""Past games, each player's record, and the backup file."""

from muggins.ui.runtime.jobs import Report
from muggins.ui.runtime.screen import Screen, Share

from .model import Message, follow_up, params, start, update
from .view import view

# The games stay on this device, so there is nothing of them for a link to show.
_SHARE = Share("", "Muggins, a cribbage referee and coach.")
SCREEN = Screen(start, view, update, Message | Report, follow_up, params, shared=lambda *_: _SHARE)
