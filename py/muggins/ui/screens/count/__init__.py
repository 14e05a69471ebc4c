"""The Count screen: score a hand or crib, and audit what was declared for it."""

from ...screen import Screen
from .doubt import update
from .model import params, start
from .view import view

SCREEN = Screen(start, view, update, params, calculates=True)
