"""Deals that the advice plays against itself, and the habits of play fitted to them."""

import random
from functools import partial
from typing import NamedTuple

import numpy as np

from muggins.bots.table import deal_from, play_deal
from muggins.engine.pegging.belief import position_of
from muggins.engine.pegging.goal import NetPoints
from muggins.engine.pegging.opponent import EXPOSURE, skilled
from muggins.engine.pegging.search import Position, Search
from muggins.odds.holdings import HAND, place_of
from muggins.referee.cards import PACK, RANKS, Card
from muggins.referee.player_view import PlayerView
from muggins.referee.totals import total
from muggins.work import finish
from tools.arena.players import for_points
from tools.arena.table import Player, pegs_of
from tools.batches import in_batches
from tools.generate.throwing import Array

BATCH = 500
CUTS = 12  # each deal is shown with several cuts, which costs far less than playing it again
Choice = list[list[float]]  # the features of the card that was laid, and then those of the others
_FEATURES = 3 + 2 * len(RANKS)


class Played(NamedTuple):
    keeps: tuple[int, int]  # as holdings
    flushes: tuple[bool, bool]
    pegs: list[tuple[int, int]]  # seat and points, in order
    shows: list[tuple[int, int, int, int]]  # the cut's rank, pone's hand, the dealer's, the crib
    choices: list[Choice]  # for each later card


def features_of(position: Position, ranks: list[int]) -> Choice:
    pile, rows = position.pile, []
    against = 0 if position.alone else pile.left - len(position.mine)
    for rank in ranks:
        exposure = EXPOSURE[pile.after(rank), against]
        rows.append([pile.points[rank], *exposure] + [0.0] * 2 * len(RANKS))
        rows[-1][2 + rank + len(RANKS) * (not pile.count)] = 1
    return rows


def booked(net: Array, search: Search[float], choices: list[Choice]) -> Player:
    """Return a player who looks up first cards, and searches later ones and notes them."""

    def lay(view: PlayerView) -> Card:
        cards = {card.rank: card for card in view.playable}
        if len(view.held) == 4:
            led = view.play.ranks[0] if view.dealer else 0
            return cards[int(net[led, place_of(c.rank for c in view.held)].argmax()) + 1]
        position = position_of(view, skilled())
        outlooks = finish(search.outlooks(position))
        ranks = sorted(cards, key=lambda rank: (round(outlooks[rank].worth, 9), rank))[::-1]
        choices.append(features_of(position, ranks))
        return cards[ranks[0]]

    return Player(for_points, lay)


def _play(net: Array, deals: int, seed: str) -> list[Played]:
    rng, search, found = random.Random(seed), Search(skilled(), NetPoints()), []
    for _ in range(deals):
        choices: list[Choice] = []
        deal = play_deal(deal_from(rng), [booked(net, search, choices)] * 2)
        pone, dealer = (deal.seen_by(seat).keep for seat in (0, 1))
        crib = [card for card in deal.crib if card]
        cuts = rng.sample([card for card in PACK if card not in (*pone, *dealer, *crib)], CUTS)
        found.append(
            Played(
                (place_of(c.rank for c in pone), place_of(c.rank for c in dealer)),
                (len({c.suit for c in pone}) == 1, len({c.suit for c in dealer}) == 1),
                pegs_of(deal),
                [
                    (c.rank, total(pone, c), total(dealer, c), total(crib, c, crib=True))
                    for c in cuts
                ],
                choices,
            )
        )
    return found


def play(name: str, net: Array, deals: int) -> list[Played]:
    each = min(deals, BATCH)
    seeds = [f"{name} {number}" for number in range(deals // each)]
    return [deal for batch in in_batches(name, partial(_play, net, each), seeds) for deal in batch]


def fit_choices(features: Array, log_odds: Array, pull: float = 1) -> Array:
    """Return the weights under which the cards that were laid are likeliest (Newton's method).

    Both are by choice and card. `log_odds` are what each card starts from, and `pull` draws the
    weights towards zero.
    """
    size = features.shape[2]
    weights, ridge = np.zeros(size), pull * np.eye(size)
    for _ in range(12):
        chances = np.exp(features @ weights + log_odds)
        chances /= chances.sum(1, keepdims=True)
        centred = features - np.einsum("no,nof->nf", chances, features)[:, None]
        spread = (centred * np.sqrt(chances)[:, :, None]).reshape(-1, size)
        weights += np.linalg.solve(spread.T @ spread + ridge, centred[:, 0].sum(0) - pull * weights)
    return weights.round(2)


def as_arrays(choices: list[Choice]) -> tuple[Array, Array]:
    """Return the features, and log-odds that rule out the places which hold no card."""
    features = np.zeros((len(choices), HAND, _FEATURES))
    log_odds = np.full((len(choices), HAND), -np.inf)
    for at, rows in enumerate(choices):
        features[at, : len(rows)], log_odds[at, : len(rows)] = rows, 0
    return features, log_odds


def fit_habits(choices: list[Choice]) -> dict[str, object]:
    weights = fit_choices(*as_arrays(choices))
    return {"weights": weights[:3].tolist(), "liking": weights[3:].reshape(2, -1).tolist()}
