"""A round robin is fair at every size, and stays so as players come and go."""

import json
import random
from collections import Counter
from itertools import combinations

import pytest

from muggins.club.event import ROUND_ROBIN, Event
from muggins.club.postings import JOIN, LEAVE, MORE, REDO, UNDO, Posting
from muggins.records.kinds import events
from muggins.records.storage import documents
from muggins.referee.errors import ImpossibleError


def round_robin(size, rounds=0):
    names = tuple(f"Player {number}" for number in range(size))
    return Event("a", 0, ROUND_ROBIN, "2026-12-25", names, rounds).with_first_draw()


def meetings(rounds):
    return Counter(frozenset(pair) for one in rounds for pair in one.pairs)


def first_deals(rounds):
    """For each player, first deals less games without one."""
    balance = Counter(dealer for one in rounds for dealer, _ in one.pairs)
    balance.subtract(pone for one in rounds for _, pone in one.pairs)
    return [abs(number) for number in balance.values()]


@pytest.mark.parametrize("size", range(3, 25))
def test_everyone_meets_everyone_once_with_even_byes_and_first_deals(size):
    event = round_robin(size)
    assert meetings(event.rounds) == Counter(map(frozenset, combinations(event.names, 2)))
    assert len(event.rounds) == size - 1 + size % 2
    assert max(first_deals(event.rounds)) == 1 - size % 2
    for length in range(1, len(event.rounds) + 1):
        rounds = round_robin(size, length).rounds
        assert [meetings([one]) for one in rounds] == [
            meetings([one]) for one in event.rounds[:length]
        ]
        seated = [name for pair in rounds[-1].pairs for name in pair]
        assert sorted(seated + rounds[-1].byes) == sorted(event.names)
        byes = [name for one in rounds for name in one.byes]
        assert len(byes) == len(set(byes)) == length * (size % 2)
        assert max(first_deals(rounds)) <= 2 - size % 2


def test_six_players_get_the_nine_games_that_they_ask_for():
    rounds = round_robin(6, 9).rounds
    assert [len(one.pairs) for one in rounds] == [3] * 9
    assert Counter(meetings(rounds).values()) == {1: 3, 2: 12}


@pytest.mark.parametrize("seed", range(12))
def test_a_change_keeps_the_earlier_rounds_and_undo_brings_the_draw_back(seed):
    rng = random.Random(seed)
    event = round_robin(rng.randint(5, 8), rng.randint(4, 7))
    for at in range(4):
        number = rng.randint(1, len(event.rounds))
        leaving = Posting(LEAVE, number, rng.choice(event.present(number)))
        after = event.posted(
            rng.choice([Posting(JOIN, number, f"Late {at}"), leaving, Posting(MORE)])
        )
        kept = after.log[-1].number - 1
        assert after.rounds[:kept] == event.rounds[:kept]
        assert len(after.rounds) == after.games
        for number, one in enumerate(after.rounds, 1):
            assert len(one.byes) == len(after.present(number)) % 2
            assert sorted([*sum(one.pairs, ()), *one.byes]) == sorted(after.present(number))
        undone = after.posted(Posting(UNDO))
        assert (undone.rounds, undone.posted(Posting(REDO)).rounds) == (event.rounds, after.rounds)
        assert events.unpacked(events.packed(after)).rounds == after.rounds
        event = after


def test_byes_are_even_when_one_joins_and_one_leaves():
    event = round_robin(7, 6).posted(Posting(JOIN, 2, "Late"))
    for name in event.names:
        rounds = event.posted(Posting(LEAVE, 3, name)).rounds
        assert set(Counter(name for one in rounds for name in one.byes).values()) == {1}


def test_a_latecomer_cannot_be_renamed_to_someone_in_the_same_draw():
    with pytest.raises(ImpossibleError, match="two people"):
        round_robin(4).posted(Posting(JOIN, 2, "Late")).renamed("Late", "player 1")


def test_two_stored_players_who_differ_only_in_an_apostrophe_stay_two():
    stored = events.SHELF.encode(round_robin(3)) | {"version": 1}
    stored["names"] = ["Al", "O'Neil", "O’Neil"]
    stored["log"] = [["result", 1, "O’Neil", "O'Neil", 9, "", 0, True]]
    event = events.SHELF.decode(documents.load("event", json.dumps(stored)))
    assert event.rounds[0].pairs == [("O'Neil", "O’Neil 2")]
    assert (event.results[0].winner, event.is_drawn(event.results[0])) == ("O’Neil 2", True)


def test_the_rounds_of_stored_results_never_change():
    stored = events.SHELF.encode(round_robin(4)) | {"version": 1, "under_way": ""}
    stored["log"] = [[JOIN, 2, "Player 4", "", 0, "", 0, False]]
    del stored["form"], stored["drawn"]
    event = events.SHELF.decode(documents.load("event", json.dumps(stored)))
    assert [" ".join(a[-1] + b[-1] for a, b in one.pairs) for one in event.rounds] == [
        "12 30",
        "04 13",
        "24 01",
        "23 41",
        "02 34",
    ]


@pytest.mark.parametrize("size", range(3, 24))
def test_players_may_come_late_and_leave_early(size):
    rng, before = random.Random(size), round_robin(size)
    comes, goes = (rng.randint(2, len(before.rounds)) for _ in range(2))
    after = before.posted(Posting(JOIN, comes, "Late")).posted(Posting(LEAVE, goes, "Player 1"))
    unchanged = min(comes, goes) - 1
    assert after.rounds[:unchanged] == before.rounds[:unchanged]
    met, stayers = meetings(after.rounds), {*before.names, "Late"} - {"Player 1"}
    assert set(met.values()) == {1}
    assert set(map(frozenset, combinations(stayers, 2))) <= met.keys()
    for number, one in enumerate(after.rounds, 1):
        seated = [name for pair in one.pairs for name in pair]
        assert sorted(seated + one.byes) == sorted(after.present(number))
        assert ("Late" in seated) <= (number >= comes)
        assert ("Player 1" in seated) <= (number < goes)
    # The latecomer has everyone to play, one a round, and that takes a round more at the most.
    assert len(after.rounds) <= comes + size + 1
    assert max(first_deals(after.rounds)) <= 3
