"""What to tell a player whose browser has not promised to keep their games."""

from ...records import reminder
from ...records.store import Store
from ..nodes import Node, h
from .controls import link

_MUCH_TO_LOSE = 10  # games


def keeping_advice(store: Store, with_link: bool = True) -> Node | None:
    if store.is_persistent:
        return None
    said = (
        "This browser may clear your games after a week away. To keep them, export a backup, "
        "and import it into Muggins on your Home Screen."
    )
    if (unsaved := reminder.games_in_no_backup(store)) >= _MUCH_TO_LOSE:
        said = f"{unsaved} games are in no backup, and this browser may clear them."
    return h("p#keeping.banner", h("span", said), link("Back up", "#games") if with_link else None)
