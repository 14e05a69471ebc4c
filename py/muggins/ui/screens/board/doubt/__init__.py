"""The screen that settles a doubt about the play on the board."""

from muggins.ui.runtime.screen import Screen
from muggins.ui.widgets.keypad import Delete

from .model import params, start
from .update import Message, update
from .view import shared, view

SCREEN = Screen(start, view, update, Message, params=params, shared=shared, last_undo=Delete())
