"""The course: its list of lessons, and one step of a lesson."""

from muggins.ui.routes.to.lessons import LessonsRoute
from muggins.ui.runtime.screen import Screen

from .messages import Message
from .route import route_of, start
from .update import update
from .view import view

SCREEN = Screen(start, view, update, Message, route_type=LessonsRoute, route=route_of)
