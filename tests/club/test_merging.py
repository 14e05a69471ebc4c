"""Copies of an event come together in any order, and a link holds any event."""

import random
from functools import reduce
from itertools import permutations

import pytest

from muggins.club import standings
from muggins.club.merging import combined, has_all_of
from muggins.club.postings import JOIN, LEAVE, RESULT, UNDO, Posting, stamp_at
from muggins.records.kinds import events
from tests.club.test_schedule import round_robin


def played(slot, rng):
    winner, loser = rng.sample([slot.winner, slot.loser], 2)
    return Posting(RESULT, slot.number, winner, loser, rng.randint(1, 60))


def games_in(results):
    return sorted(one[:5] for one in results)


@pytest.mark.parametrize("seed", range(25))
def test_phones_with_wrong_clocks_that_slip_and_swap_backups_end_with_every_game(seed):
    rng = random.Random(seed)
    phones, true = [round_robin(rng.randint(4, 7), 4)] * 3, []
    clocks = [1000 + rng.choice([0, 0, -500, 500]) for _ in phones]
    for slot in standings.unplayed(phones[0]):
        at, other = rng.sample(range(3), 2)
        right, slip = played(slot, rng), played(slot, rng)
        for posting in rng.choice([[right], [slip, right], [right, slip, Posting(UNDO)]]):
            phones[at] = phones[at].posted(posting, stamp_at(clocks[at], rng))
        if rng.random() < 0.3:  # the other phone takes this one's backup, and corrects the game
            right = played(slot, rng)
            merged = combined(phones[other], phones[at])
            phones[other] = merged.posted(right, stamp_at(clocks[other], rng))
            assert combined(phones[at], phones[other]).affected_by(UNDO)[:5] == right[:5]
        true.append(right)
    (whole,) = {reduce(combined, order) for order in permutations(phones)}
    assert (games_in(whole.results), whole.rivals) == (games_in(true), [])
    renamed = whole.renamed("Player 0", "Zoë")
    assert all(has_all_of(renamed, phone) for phone in phones)
    assert combined(phones[0].renamed("Player 0", "Zoë"), whole) == renamed


def test_changes_of_players_on_two_phones_are_both_in_the_draw():
    event = round_robin(6, 5)
    one = event.posted(Posting(JOIN, 3, "Late"), 10)
    other = event.posted(Posting(LEAVE, 2, "Player 0"), 20)
    rounds = combined(one, other).rounds
    assert rounds == combined(other, one).rounds
    seated = [{*sum(past.pairs, ()), *past.byes} for past in rounds]
    assert [("Player 0" in names, "Late" in names) for names in seated] == [
        (True, False),
        (False, False),
        *[(False, True)] * 3,
    ]
    assert [len(past.pairs) for past in rounds] == [3, 2, 3, 3, 3]


@pytest.mark.parametrize(("first_letter", "rounds"), [("а", 0), ("一", 3), ("😀", 3)])
def test_a_link_holds_24_long_names(first_letter, rounds):
    rng, event = random.Random(0), round_robin(24, rounds)
    for name in event.names:
        letters = (chr(ord(first_letter) + rng.randrange(32)) for _ in range(40))
        event = event.renamed(name, "".join(letters))
    log = tuple(played(slot, rng) for slot in standings.unplayed(event))
    event = type(event)(**events.SHELF.encode(event) | {"log": log})
    opened = events.unpacked(link := events.packed(event))
    assert (opened.results, opened.rounds) == (event.results, event.rounds)
    assert len(link) < 6000
