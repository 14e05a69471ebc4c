"""The Train screen: four drills and a daily set."""

from ...screen import Screen
from .model import params, start, update
from .view import view

SCREEN = Screen(start, view, update, params, calculates=True)
