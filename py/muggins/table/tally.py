"""The record against Muggins. Each function takes summaries with the last to end first."""

from collections.abc import Sequence
from typing import NamedTuple

from .levels import LEVELS
from .players import HOST
from .summary import TableSummary

# A player who is only a match for a level wins this many about one time in twenty.
WINS_TO_MOVE_UP, RECENT = 8, 10


class Results(NamedTuple):
    won: int
    lost: int
    skunks: int  # among the wins
    skunked: int


class Streaks(NamedTuple):
    now: int
    longest: int


def finished(games: Sequence[TableSummary], level: str, helped: bool) -> list[TableSummary]:
    return [
        g for g in games if g.level == level and g.winner is not None and bool(g.helps) == helped
    ]


def results(games: Sequence[TableSummary]) -> Results:
    """Return the results of these games, which must be finished."""
    won = [game.skunk_level > 0 for game in games if game.winner == HOST]
    lost = [game.skunk_level > 0 for game in games if game.winner != HOST]
    return Results(len(won), len(lost), sum(won), sum(lost))


def streaks(games: Sequence[TableSummary]) -> Streaks:
    """Count wins in a row. Any loss ends a streak, and a win with help adds nothing to it."""
    now = longest = 0
    for game in reversed(games):
        if game.winner is not None and game.is_alone:
            now = now + (not game.helps) if game.winner == HOST else 0
            longest = max(longest, now)
    return Streaks(now, longest)


def level_to_try(games: Sequence[TableSummary], level: str) -> str | None:
    """Return the next level, if the player has lately been beating this one without help."""
    harder = [*LEVELS][[*LEVELS].index(level) + 1 :]
    for_two = [game for game in games if len(game.names) == 2]
    lately = results(finished(for_two, level, helped=False)[:RECENT])
    return harder[0] if harder and lately.won >= WINS_TO_MOVE_UP else None
