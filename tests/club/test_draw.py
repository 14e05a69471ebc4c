from collections import Counter
from itertools import combinations, combinations_with_replacement, product
from random import Random

import pytest

from muggins.club.draw import draw
from tests.quick import fewer

NAMES = [f"P{number}" for number in range(40)]


def meetings(rounds):
    return Counter(frozenset(pair) for one in rounds for pair in one.pairs)


def byes(rounds, names):
    return [sum(name in one.byes for one in rounds) for name in names]


def repeats(games):
    return len(games) - len(set(map(frozenset, games)))


def games_in(rounds):
    return [pair for one in rounds for pair in one.pairs]


def uneven_deals(games):
    lead = Counter(dealer for dealer, _ in games)
    lead.subtract(pone for _, pone in games)
    return sum(ahead**2 for ahead in lead.values())


def every_round(names):
    """Yield each way to seat the players, as its pairs and its byes."""
    if len(names) % 2:
        for bye in names:
            for pairs, _ in every_round([name for name in names if name != bye]):
                yield pairs, [bye]
    elif not names:
        yield [], []
    else:
        for other in names[1:]:
            for pairs, _ in every_round([name for name in names[1:] if name != other]):
                yield [(names[0], other), *pairs], []


def night(seed, most_players, rounds):
    """Yield the rounds begun, the players and the draw, after each coming or going."""
    random = Random(seed)
    present = NAMES[: random.randint(3, most_players)]
    drawn = draw([], present, rounds)
    for number in sorted(random.choices(range(1, rounds or 3), k=3)):
        if len(present) == most_players or (len(present) > 3 and random.random() < 0.5):
            gone = random.choice(present)
            present = [name for name in present if name != gone]
        else:
            away = [name for name in NAMES[: most_players + 1] if name not in present]
            present = [*present, random.choice(away)]
        begun = drawn[:number]
        drawn = draw(begun, present, rounds)
        yield begun, present, drawn


@pytest.mark.parametrize("size", range(3, 25))
def test_a_field_that_never_changes(size):
    names = NAMES[:size]
    assert meetings(draw([], names, 0)) == Counter(map(frozenset, combinations(names, 2)))
    for rounds in (1, 2, size - 2, size + 3, 2 * size + 1):
        drawn = draw([], names, rounds)
        times = [meetings(drawn).get(frozenset(pair), 0) for pair in combinations(names[:6], 2)]
        assert len(drawn) == rounds
        assert max(times) - min(times) <= 1
        assert max(byes(drawn, names)) - min(byes(drawn, names)) <= 1
        assert uneven_deals(games_in(drawn)) == sum((rounds - n) % 2 for n in byes(drawn, names))


def test_one_joins_seven_and_one_leaves():
    drawn = draw([], NAMES[:7], 6)
    drawn = draw(drawn[:1], NAMES[:8], 6)
    for gone in NAMES[:8]:
        after = draw(drawn[:2], [name for name in NAMES[:8] if name != gone], 6)
        assert max(byes(after, NAMES[:8])) == 1
        assert repeats(games_in(after)) == 0


@pytest.mark.parametrize("seed", range(fewer(25)))
def test_no_draw_is_fairer_in_a_small_field(seed):
    for begun, present, drawn in night(seed, 6, 4 + seed % 2):
        played, sat_out = games_in(begun), byes(begun, present)

        def unfairness(rest, present=present, played=played, sat_out=sat_out):
            out = Counter(dict(zip(present, sat_out, strict=True)))
            out.update(name for _, bye in rest for name in bye)
            games = played + [pair for pairs, _ in rest for pair in pairs]
            return sum(n * n for n in out.values()), repeats(games)

        rest = drawn[len(begun) :]
        every_rest = combinations_with_replacement(every_round(present), len(rest))
        assert unfairness(rest) == min(map(unfairness, every_rest))
        if len(games_in(rest)) <= 9:
            every_deal = product(*[(pair, pair[::-1]) for pair in games_in(rest)])
            best = min(uneven_deals([*played, *games]) for games in every_deal)
            assert uneven_deals(games_in(drawn)) == best


@pytest.mark.parametrize("seed", range(8))
def test_comings_and_goings_in_any_field(seed):
    rounds = (6, 9, 22, 30)[seed % 4]
    for begun, present, drawn in night(seed, 24, rounds):
        assert len(drawn) == rounds
        assert drawn[: len(begun)] == begun
        for at in range(len(begun), rounds):
            pairs, out = drawn[at]
            assert sorted([*out, *(name for pair in pairs for name in pair)]) == sorted(present)
            assert byes(drawn[:at], out) == [min(byes(drawn[:at], present))] * (len(present) % 2)
    assert draw(begun, present, rounds) == drawn


@pytest.mark.parametrize("seed", range(8))
def test_with_no_number_of_rounds_all_meet_once(seed):
    for _, present, drawn in night(seed, 12, 0):
        assert set(meetings(drawn)) >= set(map(frozenset, combinations(present, 2)))
        assert repeats(games_in(drawn)) == 0


def test_two_who_are_left_play_on_and_one_does_not():
    begun = draw([], NAMES[:3], 4)[:1]
    assert [len(one.pairs) for one in draw(begun, NAMES[:2], 4)] == [1] * 4
    assert draw(begun, NAMES[:1], 4) == begun


@pytest.mark.parametrize("rounds", [0, 9])
def test_first_deals_stay_close_for_one_who_leaves_early(rounds):
    for size in range(4, 25):
        drawn = draw(draw([], NAMES[: size - 1], rounds)[:1], NAMES[:size], rounds)
        lead = Counter()
        for one in drawn:
            lead.update(dealer for dealer, _ in one.pairs)
            lead.subtract(pone for _, pone in one.pairs)
            assert max(map(abs, lead.values())) <= 3
