"""Every hand there is. Suits are interchangeable, so one suit of cut stands for all four."""

from collections import Counter
from itertools import combinations

from muggins import total
from muggins.referee.cards import PACK

# Steven S. Lumetta, "Amusing Cribbage Facts".
HANDS = """1009008 99792 2813796 505008 2855676 697508 1800268 751324 1137236 361224 388740 51680
317340 19656 90100 9168 58248 11196 2708 0 8068 2496 444 356 3680 0 0 0 76 4"""
# By an independent enumeration.
CRIBS = """1022208 99792 2839800 508908 2868960 703496 1787176 755320 1118336 358368 378240 43880
310956 16548 88132 9072 57288 11196 2264 0 7828 2472 444 356 3680 0 0 0 76 4"""


def as_counts(text):
    return +Counter(dict(enumerate(map(int, text.split()))))


def census(size, **terms):
    found = Counter()
    for cut in PACK[::4]:
        rest = [card for card in PACK if card != cut]
        found.update(total(hand, cut, **terms) for hand in combinations(rest, size))
    return Counter({points: 4 * hands for points, hands in found.items()})


def test_hands():
    found = census(4)
    assert found.total() == 12_994_800
    assert found == as_counts(HANDS)


def test_cribs():
    assert census(4, crib=True) == as_counts(CRIBS)
