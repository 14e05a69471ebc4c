"""The daily game, which is the friend's screen with cards that follow from the date."""

from dataclasses import replace

from . import friend
from .friend.link import day_params, start_day

SCREEN = replace(friend.SCREEN, start=start_day, params=day_params, pins_link=True)
