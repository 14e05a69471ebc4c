"""The cards that a link brought, what has been done with them, and what each message does."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto

from muggins.coach.review.verdicts import Verdict
from muggins.game.shuffle import check_seed
from muggins.notation.game.words import write_words
from muggins.records.kinds import friends, reviews
from muggins.records.kinds.friends import Own
from muggins.records.kinds.settings import Settings
from muggins.referee.rules import MAX_TARGET, STANDARD, check_choice, check_number
from muggins.solo.comparison import Appraisal, Pair, appraised
from muggins.solo.game import SoloGame
from muggins.solo.levels import LEVELS
from muggins.solo.terms import YOU, SoloTerms
from muggins.ui.routes.to.daily import DailyRoute
from muggins.ui.routes.to.friend import FriendRoute, Offer
from muggins.ui.routes.to.table import TableRoute
from muggins.ui.runtime.jobs import Report, ask, job
from muggins.ui.runtime.screen import Context, Copy, Effect, Navigate, Step, Top
from muggins.ui.screens.play import friend_links, new_games


class Key(Enum):
    PLAY = auto()  # or carry on
    PLAY_AGAIN = auto()
    COMPARE = auto()
    SEND_GAME = auto()
    SHARE_RESULT = auto()


@dataclass(frozen=True)
class Name:
    text: str


@dataclass(frozen=True)
class CopyLink:
    pass


Message = Key | Name | CopyLink


@dataclass(frozen=True)
class Model:
    terms: SoloTerms | None = None
    sent: SoloGame | None = None  # the game in the link
    offer: Offer | None = None  # a link with no game, whose terms follow the player's settings
    # These are read from the store, at this revision of it.
    revision: int = -1
    own: Own = field(default_factory=Own)
    names: dict[SoloGame, str] = field(default_factory=dict)  # the friends' games that are kept
    known: tuple[tuple[str, Verdict], ...] = ()  # the verdicts on the player's game
    report: Report[Appraisal] | None = None

    @property
    def day(self) -> str:
        return self.terms.day if self.terms else ""

    @property
    def finished(self) -> SoloGame | None:
        """The player's game that counts, once it is over."""
        return next((game for game in self.own.games if game.winner is not None), None)

    @property
    def unfinished(self) -> SoloGame | None:
        return next((game for game in self.own.games if game.winner is None), None)

    @property
    def theirs(self) -> SoloGame | None:
        """The game in the link, unless it is the player's own."""
        own = [(solo.started, write_words(solo.game)) for solo in self.own.games]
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
        return FriendRoute(
            Offer(terms.seed, terms.first_dealer, terms.level, terms.rules.game_hole)
        )


def terms_offered(offer: Offer, own: Settings) -> SoloTerms:
    """The offer gives the cards and the first dealer, and the player's settings give the rest."""
    check_number("The target", offer.target, 1, MAX_TARGET)
    rules = replace(own.rules, game=STANDARD.game, target=offer.target)
    level = own.level if offer.level is None else offer.level
    check_choice("The level", level, LEVELS)
    check_seed(offer.seed)
    return SoloTerms(
        offer.seed, offer.first_dealer or YOU, rules, level, own.scoring, own.miscounts
    )


def follow_up(model: Model, context: Context) -> Step[Model]:
    store = context.store
    if model.offer:
        model = replace(model, terms=terms_offered(model.offer, context.settings))
    if model.terms and model.revision != store.revision:
        own, names = friends.own(store, model.terms), friends.on(store, model.terms)
        model = replace(model, revision=store.revision, own=own, names=names)
        # The table may still be adding verdicts, and each would start the job afresh.
        if model.finished and not model.report:
            model = replace(model, known=tuple(reviews.verdicts_of(store, model.finished).items()))
    report, run = ask(model.report, model.pair and job(appraised, model.pair, model.known))
    return Step(replace(model, report=report), run)


def update(model: Model, message: Message | Report[Appraisal], context: Context) -> Step[Model]:
    store, theirs = context.store, model.theirs
    kept = [friends.saved(store, theirs)] if theirs and isinstance(message, Key) else []
    match message:
        case Report():
            return Step(replace(model, report=message))
        case Name(text):
            return Step(model, *([friends.saved(store, theirs, text)] if theirs else []))
        case CopyLink():
            route = DailyRoute(model.day) if model.day and not model.sent else model.friend_route
            return Step(model, Copy(route.link_to_send))
        case Key.COMPARE:
            return Step(model, *kept, Top())
        case Key.PLAY | Key.PLAY_AGAIN:
            return Step(model, *kept, *_sit_down(model, message, context))
        case Key.SEND_GAME | Key.SHARE_RESULT:
            share = friend_links.whole_game if message is Key.SEND_GAME else friend_links.share
            return Step(model, *([share(model.finished)] if model.finished else []))


def _sit_down(model: Model, key: Key, context: Context) -> list[Effect]:
    """This asks the store again, since another tab may have begun the game, or finished it."""
    assert model.terms
    now = replace(model, own=friends.own(context.store, model.terms))
    game = now.unfinished or (now.finished if key is Key.PLAY else None)
    if game:
        return [Navigate(TableRoute(game.id))]
    game = friends.new_game(context.store, model.terms, context.now, context.settings.counting)
    return new_games.seated(game)
