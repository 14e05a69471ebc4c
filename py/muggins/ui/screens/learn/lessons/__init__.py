"""The course: its list of lessons, and one step of a lesson."""

from muggins.ui.runtime.jobs import Report
from muggins.ui.runtime.screen import Screen

from .model import params, start
from .update import Message, follow_up, update
from .view import view

SCREEN = Screen(start, view, update, Message | Report, follow_up, params)
