"""The ways from a game against Muggins to a friend's game, and to the daily game."""

from muggins.records.kinds import friends
from muggins.records.storage.store import Store
from muggins.referee.game_points import AND_SKUNK
from muggins.solo.game import SoloGame
from muggins.solo.terms import YOU, daily_terms
from muggins.ui.routes.to.daily import DailyRoute
from muggins.ui.routes.to.friend import FriendRoute
from muggins.ui.runtime.screen import Context, Share
from muggins.ui.widgets.dates import day_at


def outcome(game: SoloGame) -> str:
    return "{} {}–{}".format("won" if game.winner == YOU else "lost", *game.sheet.scores)


def and_skunk(game: SoloGame) -> str:
    """What follows the outcome, if it was a skunk."""
    return AND_SKUNK[game.sheet.skunk_level]


def whole_game(game: SoloGame) -> Share:
    """The words keep the result back, as the link does."""
    said = "Here is my game of cribbage against Muggins. Who did better with the same cards?"
    return Share(FriendRoute(game), said)


def share(game: SoloGame) -> Share:
    """For a finished game: the challenge, or a daily game's result, which spoils nothing."""
    if not (day := game.terms.shared.day):
        return whole_game(game)
    how = ", at a second go" if game.had_seen else ", with help" if game.had_help else ""
    said = f"Muggins daily game, {day}: I {outcome(game)}{and_skunk(game)}{how}."
    return Share(DailyRoute(day), said)


def comparison(store: Store, game: SoloGame) -> FriendRoute | None:
    """Returns the route that compares a finished game with the latest friend's, if there is one."""
    theirs = [*friends.on(store, game.terms.shared)]
    return FriendRoute(theirs[-1]) if theirs and game.winner is not None else None


def daily_game(store: Store, day: str) -> SoloGame | None:
    """The game of that day that counts. It is looked for again only when the store has changed."""
    key = daily_game, day
    if key not in store.derived or store.derived[key][0] != store.revision:
        store.derived[key] = store.revision, friends.own(store, daily_terms(day)).games
    games: tuple[SoloGame, ...] = store.derived[key][1]
    return games[0] if games else None


def daily(context: Context) -> tuple[str, DailyRoute]:
    """Returns the label and the route of today's game."""
    game = daily_game(context.store, day_at(context.now))
    if game is None:
        return "Today's game", DailyRoute()
    return f"Today's game: {'unfinished' if game.winner is None else outcome(game)}", DailyRoute()
