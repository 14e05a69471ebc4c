"""How a finished game against Muggins is told to a friend, and compared with theirs."""

from muggins.records.kinds import friends
from muggins.records.storage.store import Store
from muggins.referee.game_points import AND_SKUNK
from muggins.table.game import TableGame
from muggins.table.players import HOST
from muggins.ui.routes.to.daily import DailyRoute
from muggins.ui.routes.to.friend import FriendRoute
from muggins.ui.runtime.screen import Share


def outcome(game: TableGame) -> str:
    return "{} {}–{}".format("won" if game.winner == HOST else "lost", *game.sheet.scores)


def and_skunk(game: TableGame) -> str:
    """Returns the words that follow the outcome, if it was a skunk."""
    return AND_SKUNK[game.sheet.skunk_level]


def whole_game(game: TableGame) -> Share:
    """Returns the challenge to a friend, whose words keep the result back, as its link does."""
    said = "Here is my game of cribbage against Muggins. Who did better with the same cards?"
    return Share(FriendRoute(game), said)


def share(game: TableGame) -> Share:
    """Returns the challenge, or for a daily game its result, which spoils no cards."""
    if not (day := game.terms.shared.day):
        return whole_game(game)
    how = ", at a second go" if game.had_seen else ", with help" if game.had_help else ""
    said = f"Muggins daily game, {day}: I {outcome(game)}{and_skunk(game)}{how}."
    return Share(DailyRoute(day), said)


def comparison(store: Store, game: TableGame) -> FriendRoute | None:
    """Returns the route that compares a finished game with the latest friend's, if there is one."""
    theirs = [*friends.on(store, game.terms.shared)]
    return FriendRoute(theirs[-1]) if theirs and game.winner is not None else None
