"""Every hand there is. Suits are interchangeable, so one suit of cut stands for all four."""

from collections import Counter
from itertools import combinations

import pytest

from muggins import Rules, odds, total
from muggins.referee.cards import PACK

# Steven S. Lumetta, "Amusing Cribbage Facts".
HANDS = """1009008 99792 2813796 505008 2855676 697508 1800268 751324 1137236 361224 388740 51680
317340 19656 90100 9168 58248 11196 2708 0 8068 2496 444 356 3680 0 0 0 76 4"""
# This list and those of the other forms come from an independent enumeration.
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


FIVE_CARD = """260220 18180 403032 63288 144716 69300 72928 16832 18668 5964 4044 824 4372 164 268
96 0 0 0 0 4"""
SEVEN_CARD = """1774800 183600 9957948 2432568 13320708 4068132 17624764 5467580 16386996 8158580
12862764 5053628 7799368 2136456 5231408 779096 4407312 719424 1559468 88128 997528 156620 252168
95040 213904 25436 163280 38100 113464 13864 46476 1308 4764 36 2544 0 1284 60 9960 12 1248 0 0 0 0
0 1296"""
SEVEN_CARD_CRIBS = """1780560 183600 9977508 2437104 13342176 4069836 17658988 5459096 16404912
8156720 12875244 5028752 7797808 2117268 5217116 759704 4402380 710220 1557536 82812 997564 152204
251892 93708 213904 24848 163280 38064 113464 13864 46476 1308 4764 36 2544 0 1284 60 9960 12 1248
0 0 0 0 0 1296"""


def test_five_card_hands():
    assert census(3, rules=Rules(game="five-card")) == as_counts(FIVE_CARD)


@pytest.mark.parametrize(
    ("game", "crib", "counts"),
    [
        ("six-card", False, HANDS),
        ("six-card", True, CRIBS),
        ("five-card", False, FIVE_CARD),
        ("five-card", True, CRIBS),
        ("seven-card", False, SEVEN_CARD),
        ("seven-card", True, SEVEN_CARD_CRIBS),
    ],
    ids=lambda value: str(value)[:10],
)
def test_the_odds_with_nothing_known_are_the_census(game, crib, counts):
    rules, counts = Rules(game=game), as_counts(counts)
    chances = odds("?" * rules.held(crib), crib=crib, rules=rules).distribution
    assert {points: round(p * counts.total()) for points, p in chances.items()} == counts
