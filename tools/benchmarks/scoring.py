"""Scoring beside PyPI's cribbage-scorer, on the same seeded hands."""

import random

from cribbage_scorer.cribbage_scorer import show_calc_score

import muggins
from muggins.referee.cards import PACK
from tools.benchmarks.timing import report, seconds

HANDS = 50_000


def main() -> None:
    rng = random.Random(1)
    deals = [(cards[:4], cards[4]) for cards in (rng.sample(PACK, 5) for _ in range(HANDS))]
    tuples = [((cut.rank, cut.suit), [(c.rank, c.suit) for c in hand]) for hand, cut in deals]
    peer = seconds(lambda: sum(show_calc_score(cut, hand)[0] for cut, hand in tuples))
    print(f"{HANDS:,} hands")
    for name, work, target in (
        ("bare total", lambda: sum(muggins.total(*deal) for deal in deals), 10),
        ("itemised count", lambda: sum(muggins.score(*deal).total for deal in deals), 1),
    ):
        report(f"{name}, tables empty", seconds(work, 1), peer)
        report(name, seconds(work), peer, target)


if __name__ == "__main__":
    main()
