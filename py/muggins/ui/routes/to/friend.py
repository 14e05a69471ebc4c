"""The route to a friend's cards: their whole game, or an offer of its seed alone."""

from dataclasses import dataclass
from typing import Annotated

from muggins.records.kinds import challenge
from muggins.referee.rules import FORMS, STANDARD
from muggins.table.game import TableGame
from muggins.table.terms import TableTerms
from muggins.ui.routes import codec
from muggins.ui.routes.codec import Route
from muggins.ui.routes.formats import Group, Param, one_of, words
from muggins.ui.routes.links import Params
from muggins.ui.routes.places import Place

_SIDES = words({word: side for side, word in enumerate(challenge.DEALERS)})


@dataclass(frozen=True)
class Offer:
    """Cards with no game, which are played by the reader's own rules."""

    seed: str
    first_dealer: Annotated[int | None, _SIDES, Param("dealer")] = None
    level: str | None = None
    target: Annotated[int | None, Param(what="The target")] = None  # with none, the form's own
    game: Annotated[str, one_of(FORMS), Param(what="The game")] = STANDARD.game

    @staticmethod
    def of(terms: TableTerms) -> "Offer":
        rules = terms.rules
        target = None if rules.game_hole == rules.form.target else rules.game_hole
        return Offer(terms.seed, terms.first_dealer, terms.level or None, target, rules.game)


def _read(params: Params) -> Offer | TableGame | None:
    if "seed" in params and not params.keys() & {"check", "moves"}:
        return codec.read(Offer, params)
    return challenge.read(params) if params else None


def _write(cards: Offer | TableGame) -> Params:
    return codec.write(cards) if isinstance(cards, Offer) else challenge.written(cards)


@dataclass(frozen=True)
class FriendRoute(Route):
    place = Place.FRIEND
    cards: Annotated[Offer | TableGame | None, Group(_read, _write)] = None
