"""The Pegging screen: referee the play, card by card."""

from ...screen import Screen
from .doubt import update
from .model import params, start
from .view import view

SCREEN = Screen(start, view, update, params, calculates=True)
