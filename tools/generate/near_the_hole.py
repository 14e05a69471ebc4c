"""Deals that the advice plays against itself near the game hole, and what is fitted to them."""

import random
from collections import defaultdict
from functools import partial
from math import exp
from typing import NamedTuple

import numpy as np

from muggins.bots.table import deal_from, play_deal
from muggins.engine import tables
from muggins.engine.advice import Advice, advise, before_deal
from muggins.engine.needs import both_needs_in
from muggins.engine.pegging import keeps
from muggins.engine.pegging.opponent import FOR_POINTS, stakes_of
from muggins.engine.pegging.pile import pile_of
from muggins.engine.pegging.search import Position
from muggins.engine.winning import correction
from muggins.odds.holdings import HAND, HOLDINGS, place_of
from muggins.referee.cards import Card
from muggins.referee.player_view import PlayerView
from muggins.referee.rules import DEALER, PONE, STANDARD
from muggins.referee.score_sheet import Score
from muggins.work import finish
from tools.arena.table import TARGET, Player, pones_chance
from tools.batches import for_each_seed
from tools.generate.selfplay import Choice, as_arrays, features_of, fit_choices
from tools.generate.throwing import Array, ways_to_draw

MOST_NEEDED = 24
_NEEDS = range(1, MOST_NEEDED + 1)
_HOW_OFTEN = [1 / (need + 2) for need in _NEEDS]  # the last holes matter most, and change fastest
_STEPS = 12
_SWEEPS = 200
_PULL_ON_KEEPS, _PULL_ON_LAYS, _PULL_ON_CORRECTIONS = 10.0, 10.0, 0.5  # towards zero, against noise
_LEAST_CHOICE = 2  # with fewer cards than this, the opponent has nothing left to choose
# A figure before the play is fitted to the same player's next one, so that the two agree. The
# later moment comes first.
_FITTED_TO = {
    correction.PONES_THROW: correction.THE_LEAD,
    correction.DEALERS_THROW: correction.THE_REPLY,
    correction.BEFORE_THE_DEAL: correction.PONES_THROW,
}


Nearness = tuple[float, float]  # to the hole: a player's own, and the other's


class Stated(NamedTuple):
    moment: str
    seat: int
    needs: Score
    win: float


class Played(NamedTuple):
    needs: Score  # pone's and the dealer's
    keeps: list[int]  # by seat, as holdings
    choices: list[tuple[Nearness, Choice]]  # the later cards that were laid near the hole
    stated: list[Stated]
    pone_won: float  # where the game goes on, this is the table's chance


def _choice(advice: Advice, needs: Score) -> tuple[Nearness, Choice] | None:
    """Return a card's features and the nearness of the hole, or None if it shows no habit.

    A card that wins is always laid, so it says nothing of a player's habits.
    """
    view, stakes = advice.view, stakes_of((needs[1], needs[0]))
    pile, ranks = pile_of(view.play), [*dict.fromkeys(one.cards[0].rank for one in advice.options)]
    if stakes == FOR_POINTS or any(pile.points[rank] >= needs[0] for rank in ranks):
        return None
    position = Position(pile, tuple(card.rank for card in view.held), (), view.play.pending_go)
    return stakes.nearness, features_of(position, ranks)


def _play_one(reach: int, seed: str) -> Played:
    rng = random.Random(seed)
    pone, dealer = rng.choices(_NEEDS[:reach], _HOW_OFTEN[:reach], k=2)
    scores, choices = (TARGET - pone, TARGET - dealer), list[tuple[Nearness, Choice]]()
    table = before_deal(scores, STANDARD).win
    stated = [Stated(correction.BEFORE_THE_DEAL, PONE, (pone, dealer), table)]

    def best(view: PlayerView) -> tuple[Card, ...]:
        advice, needs = finish(advise(view)), both_needs_in(view)
        assert needs is not None
        if view.play.left(view.next_seat) >= _LEAST_CHOICE:
            stated.append(Stated(correction.moment_of(view), view.seat, needs, advice.best.worth))
        if len(view.held) < HAND and (choice := _choice(advice, needs)):
            choices.append(choice)
        return advice.best.cards

    deal = play_deal(deal_from(rng, scores), [Player.of(best)] * 2)
    kept = [place_of(card.rank for card in deal.seen_by(seat).keep) for seat in (PONE, DEALER)]
    return Played((pone, dealer), kept, choices, stated, pones_chance(deal))


def play(name: str, deals: int, reach: int) -> list[Played]:
    """Play deals in which nobody needs more than `reach`, where the table of results ends."""
    return for_each_seed(name, partial(_play_one, reach), deals)


def unfitted() -> dict[str, object]:
    """Return the table of an opponent who plays for points at any score, with no correction."""
    no_change = [0.0] * len(keeps.features_of((), 1))
    same_cards = [0.0] * len(_usual_habits())
    return {
        "keeps": [[no_change] * 2] * 2,
        "lays": [same_cards] * 2,
        "corrections": {},
        "allowances": {},
    }


def _usual_habits() -> Array:
    _, weights, liking = tables.opponent()
    return np.concatenate([weights, *liking])


def _fit_keeps(played: list[Played], seat: int) -> list[list[float]]:
    """Return the weights under which the hands that were kept are likeliest (Newton's method)."""
    usual = np.array(tables.discards().keeps[seat])
    base = np.log(usual * ways_to_draw(HAND))
    plain = np.array([keeps.features_of(*case) for case in zip(HOLDINGS[HAND], usual, strict=True)])
    kept = defaultdict(list)
    for deal in played:
        kept[keeps.nearness_of((deal.needs[seat], deal.needs[1 - seat]))].append(deal.keeps[seat])
    weights = np.zeros(2 * plain.shape[1])
    for _ in range(_STEPS):
        slope, spread = -_PULL_ON_KEEPS * weights, _PULL_ON_KEEPS * np.eye(len(weights))
        for nearness, places in kept.items():
            features = np.kron(nearness, plain)
            chances = np.exp(base + features @ weights)
            chances /= chances.sum()
            centred = features - chances @ features
            slope += centred[places].sum(0)
            spread += len(places) * (centred.T * chances) @ centred
        weights += np.linalg.solve(spread, slope) / 2  # a whole step may overshoot
    fitted: list[list[float]] = weights.reshape(2, -1).round(2).tolist()
    return fitted


def _fit_lays(played: list[Played]) -> list[list[float]]:
    cases = [case for deal in played for case in deal.choices]
    plain, log_odds = as_arrays([choice for _, choice in cases])
    own, other = np.array([nearness for nearness, _ in cases]).reshape(-1, 2).T[:, :, None, None]
    features = np.concatenate([own * plain, other * plain], axis=2)
    weights = fit_choices(features, log_odds + plain @ _usual_habits(), _PULL_ON_LAYS)
    fitted: list[list[float]] = weights.reshape(2, -1).tolist()
    return fitted


def fit_opponent(played: list[Played]) -> dict[str, object]:
    kept = [_fit_keeps(played, seat) for seat in (PONE, DEALER)]
    return {"keeps": kept, "lays": _fit_lays(played)}


def _fit_correction(stated: Array, terms: Array, won: Array) -> list[float]:
    """Fit the weights by least squares, one at a time, with none below zero.

    The likeliest weights would answer to rare upsets, and so overcorrect an even game.
    """
    log_odds, weights = np.log(stated / (1 - stated)), np.zeros(terms.shape[1])
    for at in list(range(len(weights))) * _SWEEPS:
        chances = 1 / (1 + np.exp(-log_odds - terms @ weights))
        effect = terms[:, at] * chances * (1 - chances)
        slope = effect @ (won - chances) - _PULL_ON_CORRECTIONS * weights[at]
        weights[at] = max(0, weights[at] + slope / (effect @ effect + _PULL_ON_CORRECTIONS))
    fitted: list[float] = weights.round(2).tolist()
    return fitted


def _corrected(stated: Stated, weights: list[float]) -> float:
    odds = stated.win * exp(np.dot(weights, correction.terms(stated.needs)))
    return odds / (odds + 1 - stated.win)


def _what_followed(deal: Played, stated: Stated, fitted: dict[str, list[float]]) -> float:
    """Return the figure that this one is fitted to, or else the result."""
    for later in deal.stated:
        if later.moment == _FITTED_TO.get(stated.moment) and later.moment in fitted:
            return _corrected(later, fitted[later.moment])
    return deal.pone_won if stated.seat == PONE else 1 - deal.pone_won


def fit_corrections(played: list[Played]) -> dict[str, object]:
    """Fit the corrections to deals that were played with none."""
    cases = [(deal, stated) for deal in played for stated in deal.stated if 0 < stated.win < 1]
    in_the_play = {stated.moment for _, stated in cases} - _FITTED_TO.keys()
    fitted: dict[str, list[float]] = {}
    for moment in [*sorted(in_the_play), *_FITTED_TO]:
        rows = [
            (stated.win, correction.terms(stated.needs), _what_followed(deal, stated, fitted))
            for deal, stated in cases
            if stated.moment == moment
        ]
        fitted[moment] = _fit_correction(*map(np.array, zip(*rows, strict=True)))
    return {"corrections": fitted}
