"""The player's own games of the daily cards."""

from muggins.records.kinds import friends
from muggins.records.storage.store import Store
from muggins.table.game import TableGame
from muggins.table.terms import daily_terms
from muggins.ui.routes.to.daily import DailyRoute
from muggins.ui.runtime.screen import Context
from muggins.ui.widgets.dates import day_at

from .sharing import outcome


def daily_game(store: Store, day: str) -> TableGame | None:
    """Returns the day's game that counts. It is looked for again only if the store changes."""
    own = store.cached(
        (daily_game, day), store.revision, lambda: friends.own(store, daily_terms(day))
    )
    return own.games[0] if own.games else None


def todays_offer(context: Context) -> tuple[str, DailyRoute]:
    """Returns the label and the route of today's game."""
    game = daily_game(context.store, day_at(context.now))
    if game is None:
        return "Today's game", DailyRoute()
    return f"Today's game: {'unfinished' if game.winner is None else outcome(game)}", DailyRoute()
