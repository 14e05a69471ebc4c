"""One card, round robin or match: its sheet, and the keys that enter a result."""

from muggins.ui.runtime.screen import Screen

from .model import params, shared, start
from .update import Message, update
from .view import view

SCREEN = Screen(start, view, update, Message, params=params, shared=shared)
