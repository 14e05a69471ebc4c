"""What to tell a player whose browser has not promised to keep what they have saved."""

from muggins.records.backup import reminder
from muggins.records.kinds import saved_settings
from muggins.records.kinds.settings import write_switch
from muggins.records.storage.store import Store
from muggins.referee.words import listed
from muggins.ui.routes.to.past_games import PastGamesRoute
from muggins.ui.runtime.messages import ChangeSetting
from muggins.ui.runtime.nodes import Node, h

from .controls import button, link

_MUCH_TO_LOSE = 10  # games
_CURE = "To keep it all, export a backup, and import it into Muggins on your Home Screen."


def keeping_advice(store: Store, with_link: bool = True) -> Node | None:
    """Return a warning while something is in no backup. One dismissal ends it everywhere.

    Its link leads to the backup, where the warning spells out the cure.
    """
    if store.is_persistent or not saved_settings.in_force(store).storage_warning:
        return None
    if not any(at_risk := reminder.in_no_backup(store)):
        return None
    names = {"games": at_risk.games, "score cards": at_risk.cards, "progress": at_risk.progress}
    what = listed(name for name, is_at_risk in names.items() if is_at_risk)
    said = f"This browser may clear your {what} after a week away."
    if at_risk.games >= _MUCH_TO_LOSE:
        said = f"{at_risk.games} games are in no backup, and this browser may clear them."
    return h(
        "p#keeping.banner.no-print",
        h("span", said if with_link else f"{said} {_CURE}"),
        link("Back up", PastGamesRoute(backup=True)) if with_link else None,
        button("Dismiss", ChangeSetting("storage_warning", write_switch(False))),
    )
