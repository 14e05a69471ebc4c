"""The Pegging screen: referee the play, card by card."""

from ...screen import Screen
from .model import params, start, update
from .view import view

SCREEN = Screen(start, view, update, params, calculates=True)
