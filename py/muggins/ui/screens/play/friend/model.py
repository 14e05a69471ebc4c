"""The cards that a link brought, and what has been done with them."""

from dataclasses import dataclass, field, replace

from muggins.coach.review.verdicts import Verdict
from muggins.game.shuffle import check_seed
from muggins.notation.game.words import write_words
from muggins.records.kinds.friends import Own
from muggins.records.kinds.settings import Settings
from muggins.referee.errors import ImpossibleError
from muggins.referee.rules import FORMS, MAX_TARGET, check_choice, check_number
from muggins.table.comparison import Appraisal, Pair
from muggins.table.game import TableGame
from muggins.table.levels import LEVELS
from muggins.table.players import HOST
from muggins.table.terms import TableTerms
from muggins.ui.routes.to.friend import FriendRoute, Offer
from muggins.ui.runtime.jobs import Report


@dataclass(frozen=True)
class Model:
    terms: TableTerms | None = None
    sent: TableGame | None = None  # the game in the link
    offer: Offer | None = None  # a link with no game, whose terms follow the player's settings
    # These are read from the store, at this revision of it.
    revision: int = -1
    own: Own = field(default_factory=Own)
    names: dict[TableGame, str] = field(default_factory=dict)  # the friends' games that are kept
    known: tuple[tuple[str, Verdict], ...] = ()  # the verdicts on the player's game
    report: Report[Appraisal] | None = None

    @property
    def day(self) -> str:
        return self.terms.day if self.terms else ""

    @property
    def finished(self) -> TableGame | None:
        """The player's game that counts, once it is over."""
        return next((game for game in self.own.games if game.winner is not None), None)

    @property
    def unfinished(self) -> TableGame | None:
        return next((game for game in self.own.games if game.winner is None), None)

    @property
    def theirs(self) -> TableGame | None:
        """The game in the link, unless it is the player's own."""
        own = [(game.started, write_words(game.game)) for game in self.own.games]
        sent = self.sent
        return sent if sent and (sent.started, write_words(sent.game)) not in own else None

    @property
    def pair(self) -> Pair | None:
        if self.finished and self.theirs and self.theirs in self.names:
            return self.finished, self.theirs
        return None

    @property
    def friend_route(self) -> FriendRoute:
        if self.sent or not (terms := self.terms):
            return FriendRoute(self.sent)
        return FriendRoute(Offer.of(terms))


def terms_offered(offer: Offer, own: Settings) -> TableTerms:
    """Return the terms for an offer's cards, form and first dealer. The settings give the rest."""
    form = FORMS[offer.game]
    target = form.target if offer.target is None else offer.target
    check_number("The target", target, 1, MAX_TARGET)
    rules = replace(own.rules, game=offer.game, target=target)
    if (offer.first_dealer or HOST) >= form.players:
        raise ImpossibleError(f"This link's dealer has no seat in a game for {form.players}.")
    level = own.level if offer.level is None else offer.level
    check_choice("The level", level, LEVELS)
    check_seed(offer.seed)
    return TableTerms.alone(
        offer.seed, offer.first_dealer or HOST, rules, level, own.scoring, own.miscounts
    )
