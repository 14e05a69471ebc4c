"""The referee's route, which holds only what everyone at the table can see."""

from muggins.ui.routes.to.the_play import ThePlayRoute
from muggins.ui.runtime.screen import Context
from muggins.ui.widgets.play_entry.model import PlayEntry
from muggins.ui.widgets.play_entry.route import entry_from, play_so_far


def start(route: ThePlayRoute, context: Context) -> PlayEntry:
    return entry_from(route.play, context.rules)


def route_of(entry: PlayEntry, context: Context) -> ThePlayRoute:
    return ThePlayRoute(play_so_far(entry, context.rules))
