import random
from collections import Counter
from itertools import combinations, product

import pytest

from muggins import ImpossibleError, Rules, odds
from tests import reference
from tests.quick import fewer


def brute_force(held, unknown, cut, seen, crib=False, house=False, flush=True):
    pack = [card for card in reference.PACK if card not in [*held, cut, *seen]]
    for starter in [cut] if cut else pack:
        for more in combinations([card for card in pack if card != starter], unknown):
            parts = reference.parts([*held, *more], starter, crib, house)
            yield parts | ({} if flush else {"flush": 0})


def check(found, cases):
    counts = Counter(sum(case.values()) for case in cases)
    assert found.distribution == pytest.approx({s: n / len(cases) for s, n in counts.items()})
    means = {kind: sum(case[kind] for case in cases) / len(cases) for kind in cases[0]}
    assert found.parts._asdict() == pytest.approx(means)
    assert sum(cut.chance * cut.mean for cut in found.cuts) == pytest.approx(found.mean)


@pytest.mark.parametrize("seed", range(fewer(60)))
def test_equals_brute_force_on_a_restricted_pack(seed):
    rng = random.Random(seed)
    crib, house = rng.random() < 0.5, rng.random() < 0.3
    rules = Rules(
        game=rng.choice(["six-card", "five-card", "seven-card"]), four_card_crib_flush=house
    )
    hearts = rng.sample(reference.PACK[2::4], 8)
    others = rng.sample([card for card in reference.PACK[16:48] if card not in hearts], 5)
    live = list(dict.fromkeys(hearts[:3] + rng.sample([*hearts[3:], *others, "JH", "JS"], 10)))
    size = rules.held(crib)
    known = rng.randrange(size + 1)
    held, cut = live[:known], rng.choice([None, live[-1]])
    seen = [card for card in reference.PACK if card not in live]
    found = odds(held + ["?"] * (size - known), cut, crib=crib, without=seen, rules=rules)
    check(found, list(brute_force(held, size - known, cut, seen, crib, house)))


@pytest.mark.parametrize(
    ("held", "cut", "seen"),
    [
        ("J 5 5H 4", None, ""),
        ("JH 2H 9H", "9", ""),
        ("2H 9H 4H", None, "J 9"),
        ("J JH 3D", "5", "5S"),
    ],
)
def test_cards_without_suits_average_over_the_suits_that_they_could_have(held, cut, seen):
    held, seen, cases = held.split(), seen.split(), []
    typed = [*held, *seen, *filter(None, [cut])]
    flush = all(len(card) == 2 for card in held)
    for cards in product(*([c] if c[1:] else [c + suit for suit in "CDHS"] for c in typed)):
        if len(set(cards)) == len(cards):
            hand, out = cards[: len(held)], cards[len(held) :][: len(seen)]
            cases += brute_force(hand, 4 - len(held), cut and cards[-1], out, flush=flush)
    found = odds(held + ["?"] * (4 - len(held)), cut, without=seen)
    check(found, cases)
    assert found.assumptions


def test_discards_in_parentheses_leave_the_pack():
    assert odds("5H 5D 5S JC (5C 2D)").highest < 28
    assert odds("5H 5D 5S JC").at_least(29) == pytest.approx(1 / 48)


def test_a_pack_that_is_too_small():
    with pytest.raises(ImpossibleError, match="Too many cards are marked"):
        odds("? ? ? ?", without=reference.PACK[4:])
