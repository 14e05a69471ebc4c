"""The Discard screen: every throw, ranked, with the reasons."""

from ...screen import Screen
from .model import params, start, update
from .view import view

SCREEN = Screen(start, view, update, params, calculates=True)
