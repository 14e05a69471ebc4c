"""All 15 throws by rank pattern, against scoring all 683,100 cribs with the reference scorer."""

from itertools import combinations

import muggins
from muggins.engine import advice
from muggins.referee.cards import PACK
from tests import reference
from tools.benchmarks.timing import report, seconds

CARDS = "JH 5H 9H 2H 7S 5C".split()


def brute_force() -> list[float]:
    unseen = [card for card in reference.PACK if card not in CARDS]
    return [
        sum(reference.total([c for c in CARDS if c not in throw], cut) for cut in unseen) / 46
        + sum(
            reference.total([*throw, *pair], cut, crib=True)
            for pair in combinations(unseen, 2)
            for cut in unseen
            if cut not in pair
        )
        / 45_540
        for throw in combinations(CARDS, 2)
    ]


def by_table() -> list[int]:
    cards = muggins.parse_cards(" ".join(CARDS))
    unseen = [card for card in PACK if card not in cards]
    cribs = [throw + pair for throw in combinations(cards, 2) for pair in combinations(unseen, 2)]
    return [muggins.total(c, cut, crib=True) for c in cribs for cut in unseen if cut not in c]


def afresh() -> None:
    advice._answers.clear()  # or the engine would only recall its last answer
    muggins.discard(CARDS, dealer=True)


def main() -> None:
    first = seconds(afresh, 1)
    ours, plain = seconds(afresh), seconds(brute_force, 1)
    report("all 15 throws, tables not yet read", first, plain)
    report("all 15 throws", ours, plain, 2000)
    report("the same, against brute force with `total`", ours, seconds(by_table, 1))


if __name__ == "__main__":
    main()
