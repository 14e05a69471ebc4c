"""The Count screen: score a hand or crib, and audit what was declared for it."""

from ...screen import Screen
from .model import params, start, update
from .view import view

SCREEN = Screen(start, view, update, params, calculates=True)
