"""Fits the stated chances to the advice as it ships. No choice of the networks changes.

The advice lays by the network and the search together, and self-play has no search. So each deal
that the advice played is played again by the networks alone. Most of the luck of the cards falls on
both results, and the gap between them is what the search was worth.
"""

import numpy as np

from muggins.engine import tables
from muggins.engine.tables import NEAR, WIN_SCALE
from muggins.odds.holdings import HAND
from muggins.referee.rules import DEALER, PONE
from tools.near_hole import deals, selfplay, training
from tools.near_hole.advised import Advised
from tools.near_hole.arrays import SUITS, numbered
from tools.near_hole.compiled import Array, Record, compiled, records
from tools.near_hole.network import Network
from tools.near_hole.player import Player, choose, player, weigh_lays

STATING_UNITS = 8  # join the second layer, which is too full to tell every score apart
RECKONING = training.Stage(6_000_000, 0, 0.002)
# Few deals are played at any one score, so it borrows from those around it, and leans towards zero.
BORROWED = 0.4  # the weight of a score that is one hole away
LEANING = 30  # as much as 120 even deals in which the search changed nothing


@compiled
def _played_again(
    who: Player, deal: Record, needs: Array, cards: Array, cut: int, laid: Array, pone_wins: Array
) -> float:
    """Pone's result. The networks choose whatever cards are not given."""
    for seat in (PONE, DEALER):
        deals.sit(deal, seat, needs[seat], cards[seat], cut, True)
    deals.turn_up(deal, cut)
    while deals.reach_a_choice(deal):
        place = 2 * HAND - deal["holds"][PONE] - deal["holds"][DEALER]
        if place < len(laid):
            deals.lay(deal, laid[place] // SUITS)
        else:
            best = choose(who.notes["lays"], weigh_lays(who, deal), 0.0)
            deals.lay(deal, who.notes["ranks"][best])
    return deals.count(deal, pone_wins)


def results(networks: training.Networks, played: list[Advised], pone_wins: Array) -> Array:
    """By deal: pone's result with the search, and without it."""
    who, deal, found = player(*networks), records(deals.DEAL, 1)[0], []
    for needs, cards, cut, laid in played:
        dealt = np.array(needs), np.array([numbered(six) for six in cards]), numbered([cut])[0]
        found.append([_played_again(who, deal, *dealt, numbered(x), pone_wins) for x in (laid, [])])
    return np.array(found)


def searchs_worth(scores: Array, gains: Array, pone_wins: Array) -> Array:
    """By pone's need and the dealer's, each less 1. It is in step with the doubt of the result."""
    gained, deals_at = np.zeros((2, NEAR, NEAR))
    np.add.at(gained, tuple(scores.T - 1), gains)
    np.add.at(deals_at, tuple(scores.T - 1), 1)
    variances = pone_wins * (1 - pone_wins)
    near = BORROWED ** abs(np.subtract.outer(range(NEAR), range(NEAR)))
    return variances * (near @ gained @ near) / (near @ (deals_at * variances) @ near + LEANING)


def restated(played: list[Advised], seed: int) -> dict[str, object]:
    """The table that is now stored, with its stated chances fitted again."""
    stored, table, rng = tables.near_hole(), selfplay.new_table(), np.random.default_rng(seed)
    networks = (
        Network.from_table(training.THROW_SIZES, stored.throws).widened(STATING_UNITS, rng),
        Network.from_table(training.LAY_SIZES, stored.lays).widened(STATING_UNITS, rng),
    )
    pone_wins = table["pone_wins"][:] = np.array(stored.pone_wins) / WIN_SCALE
    with_search, without = results(networks, played, pone_wins).T
    scores = np.array([deal.needs for deal in played])
    table["searchs_worth"][:] = searchs_worth(scores, with_search - without, pone_wins)
    networks = training.reckon(networks, table, RECKONING, seed)
    return stored._asdict() | training.chances(networks, seed)
