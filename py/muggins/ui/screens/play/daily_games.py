"""The player's own games of the daily cards."""

from collections.abc import Iterator
from itertools import count, takewhile

from muggins.records.kinds import friends, table_games
from muggins.records.storage.merging_shelf import root_of
from muggins.records.storage.store import Store
from muggins.table.game import TableGame
from muggins.table.terms import daily_terms
from muggins.ui.routes.to.daily import DailyRoute
from muggins.ui.runtime.screen import Context
from muggins.ui.widgets.dates import day_at, noon_of, written
from muggins.work import Work

from .wording import outcome

_DAY = 24 * 3600


def daily_game(store: Store, day: str) -> TableGame | None:
    """Return the day's game that counts. It is looked for again only if the store changes."""
    own = store.cached(
        (daily_game, day), store.revision, lambda: friends.own(store, daily_terms(day))
    )
    return own.games[0] if own.games else None


def todays_offer(context: Context) -> tuple[str, DailyRoute]:
    """Return the label and the route of today's page."""
    game = daily_game(context.store, day_at(context.now))
    if game is None:
        return "Daily cribbage", DailyRoute()
    return f"Daily cribbage: {'unfinished' if game.winner is None else outcome(game)}", DailyRoute()


def in_full(day: str) -> str:
    return written(noon_of(day), "%d %B %Y").removeprefix("0")


def days_back_from(day: str) -> Iterator[str]:
    """Yield this day, and then each day before it."""
    return (day_at(noon_of(day) - back * _DAY) for back in count())


def run_of_days(store: Store, today: str) -> Work[int]:
    """Return how many days in a row have a finished game that was begun in time.

    The run lasts through today, even before today's game is played.
    """
    summaries = yield from table_games.INDEX.read(store)
    finished = [game for game in summaries.values() if game.winner is not None]
    begun = {root_of(game.id): game.started for game in sorted(finished, key=lambda g: -g.started)}

    def was_played(day: str) -> bool:
        started = begun.get(daily_terms(day).id)
        return started is not None and day_at(started) <= day

    days = days_back_from(today)
    return was_played(next(days)) + len([*takewhile(was_played, days)])
