"""Deals near the hole that the advice itself plays on both sides.

It lays by the network and the search together, and the compiled self-play has no search.
"""

import random
from itertools import product
from typing import NamedTuple

from muggins.engine.winning.between_deals import pone_wins
from muggins.referee.cards import PACK, Card
from muggins.referee.deal import Deal
from muggins.referee.rules import DEALER, PONE, STANDARD
from muggins.referee.score_sheet import Score
from tools.arena.players import PLAYERS
from tools.arena.table import TARGET, play_deal, seeds_in_batches
from tools.batches import in_batches

PACKS = 3200
# The throws and the lead are the slow part, so in a pack each of four pones meets four dealers.
HANDS = 4
MOST_NEEDED = 11  # beyond this, one score is much like the next


class Advised(NamedTuple):
    """The first two fields are by seat."""

    needs: Score
    cards: list[list[Card]]  # the four kept, and then the two thrown
    cut: Card
    laid: list[Card]


def _packs(seeds: list[str]) -> list[Advised]:
    """The scores in most doubt come up most, and so do those where the dealer may peg out."""
    every = [(pone + 1, dealer + 1) for pone, dealer in product(range(MOST_NEEDED), repeat=2)]
    often = [pone_wins(*needs) * (1 - pone_wins(*needs)) / needs[DEALER] for needs in every]
    dealt, found = STANDARD.form.dealt, []
    for rng in map(random.Random, seeds):
        (needs,), (cut, *pack) = rng.choices(every, often), rng.sample(PACK, len(PACK))
        hands = [pack[at * dealt : (at + 1) * dealt] for at in range(2 * HANDS)]
        for pone, dealer in product(hands[:HANDS], hands[HANDS:]):
            deal = Deal.dealt([*pone, *dealer, cut], STANDARD, tuple(TARGET - n for n in needs))
            deal = play_deal(deal, [PLAYERS["score"]] * 2)
            views = deal.seen_by(PONE), deal.seen_by(DEALER)
            cards = [[*view.keep, *view.thrown] for view in views]
            found.append(Advised(needs, cards, cut, [*deal.play.cards]))
    return found


def play(name: str) -> list[Advised]:
    batches = in_batches(name, _packs, seeds_in_batches(name, PACKS))
    return [deal for batch in batches for deal in batch]
