"""The table from which the page draws the frame of a link's screen before Python is up."""

from importlib import import_module

from muggins.ui import screens
from muggins.ui.routes.places import ADDRESSES, BY_WORD, SIDES, SIGNS, Place, first_link


def _frame(place: Place) -> dict[str, object]:
    address = ADDRESSES[place]
    sides = SIDES[address.tab] if address.tab else {}
    has_switch = place in sides and len(sides) > 1
    screen = import_module(f"{screens.__name__}.{address.screen}").SCREEN
    return {
        "tab": address.tab and address.tab.value,
        "link": first_link(place),
        "sides": [(label, first_link(side)) for side, label in sides.items() if has_switch],
        "fillsWindow": screen.fills_window,
        "signs": list(SIGNS.get(place, {}).items()),
    }


def frames() -> dict[str, object]:
    return {"words": BY_WORD, "places": {place: _frame(place) for place in Place}}
