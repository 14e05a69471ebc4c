"""How a finished game is sent to a friend, and compared with theirs."""

from muggins.records.kinds import friends
from muggins.records.storage.store import Store
from muggins.table.game import TableGame
from muggins.ui.routes.to.friend import FriendRoute, Offer
from muggins.ui.runtime.screen import Share


def share(game: TableGame) -> Share:
    """Return the challenge to a friend, whose words keep the result back, as its link does.

    A game between people is sent as its cards alone, so that nobody's name is in the link.
    """
    if not game.terms.is_alone:
        return Share(FriendRoute(Offer.of(game.terms)), "Try the cards from our game of cribbage.")
    said = "Here is my game of cribbage against Muggins. Who did better with the same cards?"
    return Share(FriendRoute(game), said)


def comparison(store: Store, game: TableGame) -> FriendRoute | None:
    """Return the route that compares a finished game with the latest friend's, if there is one."""
    if game.winner is None or not game.terms.is_alone:
        return None
    theirs = [*friends.on(store, game.terms.shared)]
    return FriendRoute(theirs[-1]) if theirs else None
