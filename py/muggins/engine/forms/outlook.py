"""How a game may end, from the moments of a deal when there is nothing to choose."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TypeVar

from muggins.engine.cribs import crib_for
from muggins.engine.needs import needs_of
from muggins.engine.winning.results import Chances
from muggins.odds.crib import Crib
from muggins.referee.cards import JACK, Card
from muggins.referee.deal import Deal
from muggins.referee.player_view import PlayerView
from muggins.referee.rules import Rules
from muggins.referee.score_sheet import Scores

from . import race, shows
from .forecast import BySide, forecast_of
from .spreads import exactly

T = TypeVar("T")
_REMEMBERED = 256  # more than a long game has deals, from every seat


def from_pone(by_side: Sequence[T], seat: int) -> tuple[T, ...]:
    """Reorder what starts with this seat's side, so that it starts with pone's."""
    pone = -seat % len(by_side)
    return (*by_side[pone:], *by_side[:pone])


def forecast_for(keep: Sequence[Card], view: PlayerView) -> BySide:
    ranks = tuple(sorted(card.rank for card in keep))
    return forecast_of(view.rules.game).whole_play(view.seat, ranks)


def after_throw(view: PlayerView, crib: Crib) -> Chances:
    """Return the chances of a player who has thrown. His heels is not yet pegged."""
    rules, cut, form = view.rules, view.cut, view.rules.form
    scores = from_pone(view.scores, view.seat)
    heels = crib.pack.left[JACK] / crib.pack.size
    if cut:
        heels = cut.rank == JACK and rules.pegs_heels(scores[form.dealer % form.sides])
    hands = [shows.any_hand(rules, seat, cut) for seat in range(form.players)]
    hands[view.seat] = shows.known_hand(view.keep, view)
    steps = [
        race.heels(rules, heels),
        race.whole_play(rules, from_pone(forecast_for(view.keep, view), view.seat)),
        *race.the_show(rules, [*hands, shows.crib_with(view.thrown, crib, cut)]),
    ]
    side = view.seat % form.sides
    return race.in_doubt(race.chances_of(rules, needs_of(scores, rules), steps, side))


@lru_cache(_REMEMBERED)  # A review asks about every deal each time that it is drawn.
def before_deal(scores: Scores, rules: Rules, seat: int) -> Chances:
    needs, side = needs_of(scores, rules), seat % rules.form.sides
    return race.in_doubt(race.chances_of(rules, needs, race.any_deal(rules.game), side))


def after_cut(view: PlayerView, score: Scores) -> Chances:
    return after_throw(replace(view, scores=score), crib_for(view))


def shows_seen(view: PlayerView) -> list[race.Step]:
    """Return the steps of the show, as they look to a player during or after the play."""
    rules = view.rules
    is_known = len(view.keep) == rules.form.hand
    hands = [
        shows.known_hand(view.keep, view)
        if seat == view.seat and is_known
        else shows.their_hand(view, seat)
        for seat in range(rules.form.players)
    ]
    crib = shows.crib_with(view.thrown, crib_for(view), view.cut)
    return race.the_show(rules, [*hands, crib])


def in_show(deal: Deal, seat: int) -> Chances:
    rules = deal.rules
    steps = shows_seen(deal.seen_by(seat))
    for other in range(rules.form.players):
        # A five-card play may end with cards still hidden, and those wait for their count.
        if not deal.play.left(other) and (worth := deal.worth(other)) is not None:
            steps[other] = {deal.side_of(other): exactly(worth)}
    needs = needs_of(deal.scores, rules)
    return race.chances_of(rules, needs, steps[deal.counted :], deal.side_of(seat))
