"""What a snapshot of the page's Python holds: the app's code, imported but never started.

The screens are imported one at a time, the most needed first. If memory runs out, the snapshot is
made without the rest, which are then imported when they are first opened.
"""

import gc
from importlib import import_module

from .app import screen_at
from .first_paint import first_view
from .routes.places import Place

# The modules of ui/browser/ reach into the page, so each launch imports them. They need these.
_FOR_THE_PAGE = ("muggins.ui.runtime.downloads", "muggins.ui.runtime.garbage")
_MOST_NEEDED = (
    Place.HAND,
    Place.THE_PLAY,
    Place.BOARD,
    Place.WHAT_TO_THROW,
    Place.WHAT_TO_PLAY,
    Place.PLAY_MUGGINS,
    Place.TABLE,
    Place.REVIEW,
    Place.SETTINGS,
    Place.DRILLS,
)
IN_ORDER_OF_NEED = (*_MOST_NEEDED, *(place for place in Place if place not in _MOST_NEEDED))


def preload(step: int) -> None:
    """Imports one more screen. The first step also does what every launch needs."""
    if step == 0:
        for name in _FOR_THE_PAGE:
            import_module(name)
        first_view()
    screen_at(IN_ORDER_OF_NEED[step])
    gc.collect()
    gc.freeze()
