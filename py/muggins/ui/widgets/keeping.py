"""What to tell a player whose browser has not promised to keep their games."""

from ...records import reminder, saved_settings
from ...records.settings import write_switch
from ...records.store import Store
from ..messages import ChangeSetting
from ..nodes import Node, h
from .controls import button, link

_MUCH_TO_LOSE = 10  # games


def keeping_advice(store: Store, with_link: bool = True) -> Node | None:
    """Nothing until there is a game to lose, and nothing ever again once it is dismissed."""
    if store.is_persistent or not saved_settings.in_force(store).storage_warning:
        return None
    if not (unsaved := reminder.games_in_no_backup(store)):
        return None
    said = "This browser may clear your games after a week away."
    if unsaved >= _MUCH_TO_LOSE:
        said = f"{unsaved} games are in no backup, and this browser may clear them."
    cure = " To keep them, export a backup, and import it into Muggins on your Home Screen."
    return h(
        "p#keeping.banner",
        h("span", said if with_link else said + cure),
        link("Back up", "#games?backup=on") if with_link else None,
        button("Dismiss", ChangeSetting("storage_warning", write_switch(False))),
    )
