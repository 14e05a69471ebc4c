"""Deals that the advice plays against itself, and the habits of play fitted to them."""

import random
from functools import partial
from typing import NamedTuple

import numpy as np

from muggins.analysis.holdings import place_of
from muggins.analysis.opponent import EXPOSURE, skilled
from muggins.analysis.search import Search
from muggins.analysis.sight import Sight
from muggins.analysis.winning import Score
from muggins.analysis.work import finish
from muggins.referee.cards import PACK, RANKS, Card
from tools.arena.players import throw_for_points
from tools.arena.table import Player, Table, deal_from, fitting
from tools.batches import in_batches
from tools.generate.throwing import Array

BATCH = 500
CUTS = 12  # each deal is shown with several cuts, which costs far less than playing it again
_FEATURES = 3 + 2 * len(RANKS)


class Played(NamedTuple):
    keeps: tuple[int, int]  # as holdings
    flushes: tuple[bool, bool]
    pegs: list[tuple[int, int]]  # seat and points, in order
    shows: list[tuple[int, int, int, int]]  # the cut's rank, pone's hand, the dealer's, the crib
    choices: list[list[list[float]]]  # for each later card: its features, then those of the others


def booked(net: Array, choices: list[list[list[float]]]) -> Player:
    """First cards come from the book, for speed. Later ones are searched, and noted."""

    def lay(sight: Sight, score: Score) -> Card:
        cards = {card.rank: card for card in fitting(sight)}
        if len(sight.held) == 4:
            led = sight.play.ranks[0] if sight.dealer else 0
            return cards[int(net[led, place_of(c.rank for c in sight.held)].argmax()) + 1]
        position = sight.position(skilled())
        outlooks = finish(Search(skilled()).outlooks(position))
        ranks = sorted(cards, key=lambda rank: (round(outlooks[rank].worth.real, 9), rank))[::-1]
        pile, rows = position.pile, []
        against = 0 if position.alone else pile.left - len(sight.held)
        for rank in ranks:
            rows.append([pile.points[rank], *EXPOSURE[pile.after(rank), against]] + [0.0] * 26)
            rows[-1][2 + rank + len(RANKS) * (not pile.count)] = 1
        choices.append(rows)
        return cards[ranks[0]]

    return Player(throw_for_points, lay)


def _play(net: Array, seed: str) -> list[Played]:
    rng, found = random.Random(seed), []
    for _ in range(BATCH):
        deal, choices = deal_from(rng), list[list[list[float]]]()
        table = Table(deal, [booked(net, choices)] * 2)
        cuts = rng.sample([c for c in PACK if c not in (*deal.hands[0], *deal.hands[1])], CUTS)
        pone, dealer = table.keeps
        found.append(
            Played(
                (place_of(c.rank for c in pone), place_of(c.rank for c in dealer)),
                (len({c.suit for c in pone}) == 1, len({c.suit for c in dealer}) == 1),
                list(table.pegging()),
                [(cut.rank, *table.shows(cut)) for cut in cuts],
                choices,
            )
        )
    return found


def play(name: str, net: Array, deals: int) -> list[Played]:
    seeds = [f"{name} {number}" for number in range(deals // BATCH)]
    return [deal for batch in in_batches(name, partial(_play, net), seeds) for deal in batch]


def fit_habits(deals: list[Played]) -> dict[str, object]:
    """The feature weights under which the cards that were laid are likeliest (Newton's method)."""
    choices = [rows for deal in deals for rows in deal.choices]
    features = np.array([rows + [[0] * _FEATURES] * (3 - len(rows)) for rows in choices])
    offered = np.array([[at < len(rows) for at in range(3)] for rows in choices])
    weights, ridge = np.zeros(_FEATURES), np.eye(_FEATURES)
    for _ in range(12):
        chances = np.exp(features @ weights) * offered
        chances /= chances.sum(1, keepdims=True)
        centred = features - np.einsum("no,nof->nf", chances, features)[:, None]
        spread = (centred * np.sqrt(chances)[:, :, None]).reshape(-1, _FEATURES)
        weights += np.linalg.solve(spread.T @ spread + ridge, centred[:, 0].sum(0) - weights)
    weights = weights.round(2)
    return {"weights": weights[:3].tolist(), "liking": weights[3:].reshape(2, -1).tolist()}
