"""The records come out the same whatever the order of imports, and go by when a game ended."""

import random
from dataclasses import replace
from itertools import permutations

import pytest

from muggins.game.game import Game
from muggins.records.kinds import board_copies, games, table_games
from muggins.records.statistics import table_record
from muggins.referee.moves import Throw
from muggins.referee.rules import Rules
from muggins.referee.score_sheet import Entry, Ruling
from muggins.table import tally
from muggins.table.game import TableGame
from muggins.table.players import HOST
from muggins.table.terms import daily_terms
from muggins.ui.screens.play import wording
from muggins.work import finish
from tests.records.devices import board_game, holding
from tests.records.test_archive import exported, take
from tests.table.playing import after, helped, played, solo_game
from tests.ui.opponent import game, move, play_until, sit_down
from tests.ui.player import Player

HOUR = 3600
SHORT = Rules(target=15)


def in_every_order(copies, shelf):
    """For each order, the store of a phone that has taken in these copies one by one."""
    for order in permutations(copies):
        player = Player()
        for copy in order:
            holding(
                *finish(shelf.gains(player.app.store, [copy])).to_save, shelf=shelf, player=player
            )
        yield player.app.store


def gone_on(rng, board):
    """The same game after a few more pegs, corrections or rulings."""
    for _ in range(rng.randrange(3)):
        points, place = rng.randrange(1, 9), rng.randrange(2)
        if board.winner is None and rng.random() < 0.7:
            board = board.entered(Entry("hand", rng.choice((0, 1, 1)), points))
        elif rng.random() < 0.5:
            board = board.corrected(place, 1, 20 + points)
        else:
            board = board.changed(((place, Entry("hand", 1, 29, Ruling(20 + points, 0))),))
    return board


@pytest.mark.parametrize("first", range(0, 120, 40))
def test_the_same_copy_of_a_game_on_the_board_counts_in_every_order(first):
    for seed in range(first, first + 40):
        rng, copies = random.Random(seed), [board_game(29, 28)]
        for _ in range(3):
            copies.append(gone_on(rng, rng.choice(copies)))
        copies = copies[1:]
        if copies[0].winner is not None and rng.random() < 0.5:
            copies[0] = board_copies.preferred(copies[0], copies)
        counted = set()
        for store in in_every_order(copies, games.SHELF):
            (same,) = games.SHELF.listed(store, games.INDEX.at_once(store))
            counted.add(games.get(store, same[0].id).applied)
        assert len(counted) == 1, seed


def test_the_choice_of_an_unfinished_copy_follows_it_to_its_end():
    chosen = replace(board_game(29, 27), preferred=1)
    copies = board_game(29, 28, 8), chosen, board_game(29, 27, 9)
    for store in in_every_order(copies, games.SHELF):
        (same,) = games.SHELF.grouped(games.every(store)).values()
        assert (len(same), same[0].applied) == (2, copies[2].applied)


@pytest.mark.parametrize("seed", range(12))
def test_the_same_games_against_muggins_count_in_every_order(seed):
    """Each phone carries on from an earlier state, or plays the cards afresh at another time."""
    rng = random.Random(seed)
    states = [solo_game("a", 0, f"s{seed}", HOST, SHORT, "beginner")]
    for hour in 1, 2, 3:
        begun = rng.choice([*states, replace(states[0], started=hour * HOUR)])
        stops = rng.choice((0, 0.1))
        further = played(begun, rng, until=lambda _, stops=stops: rng.random() < stops)
        states.append(further.played_at(rng.choice((4, 5)) * HOUR))
    records = [
        [one._replace(id="") for one in finish(table_record.counted(store))]
        for store in in_every_order(states[1:], table_games.SHELF)
    ]
    assert all(record == records[0] for record in records)
    assert len(records[0]) == len({state.started for state in states[1:]})


@pytest.mark.slow
@pytest.mark.usefixtures("quick_expert")
def test_a_daily_game_on_two_phones_reads_as_the_first_to_end_on_every_screen():
    phones, day = [Player(), Player()], "2026-12-25"
    begun, now = (
        TableGame.begin(daily_terms(day).id, phones[0].now, daily_terms(day)),
        phones[0].now,
    )
    won = played(begun, random.Random(1)).played_at(now + 3 * HOUR)
    lost = played(replace(begun, started=now + HOUR), random.Random(2)).played_at(now + 2 * HOUR)
    assert (won.winner, lost.winner) == (0, 1)
    for phone, own in zip(phones, (won, lost), strict=True):
        holding(own, shelf=table_games.SHELF, player=phone).open("#daily").view()
    for phone, backup in zip(phones, map(exported, phones[::-1]), strict=True):
        take(phone, backup)
        said = wording.outcome(lost)
        assert phone.open("#daily").read().startswith(f"You {said}")
        assert phone.read("week").endswith("Fri Lost")
        assert "second go" not in phone.tap("Share my result").effects[-1].text
        assert f"Daily cribbage: {said}" in phone.open("#game?menu=on").read("app")
        assert phone.open("#record").read() == "Won 0 of 1"


def a_short_game(player, winner):
    """The player sits down to a game an hour later, which this side will win if it is played on."""
    player.now += HOUR
    for number in range(100):
        begun = solo_game(
            f"g{player.now}", player.now, f"{player.now}x{number}", HOST, Rules(target=2)
        )
        trial = Player()
        holding(begun, shelf=table_games.SHELF, player=trial)
        if game(finished(trial, begun.id)).winner == winner:
            holding(begun, shelf=table_games.SHELF, player=player)
            return begun.id
    raise AssertionError("No such game was found.")


def finished(player, identity):
    player.now += HOUR
    player.app.store.put(*table_games.made_current(identity))
    return play_until(player.open(f"#game?id={identity}"), random.Random(0))


def test_losing_a_game_that_was_left_ends_the_streak_and_spoils_no_earlier_one():
    player = Player()
    finished(player, a_short_game(player, HOST))
    left = a_short_game(player, 1 - HOST)
    finished(player, a_short_game(player, HOST))
    assert "Streak 2 Best streak 2" in player.open("#record").read("standing")
    assert "Streak 0 Best streak 2" in finished(player, left).open("#record").read("standing")


@pytest.mark.parametrize("seed", range(5))
def test_streaks_follow_the_order_in_which_games_ended(seed):
    rng, player, results = random.Random(seed), Player(), ""
    for number, started in enumerate(rng.sample(range(HOUR), 10)):
        begun = solo_game(
            f"g{number}", started, f"{seed}x{number}", HOST, Rules(target=3), "beginner"
        )
        over = played(begun, rng).played_at(HOUR + number)
        holding(over, shelf=table_games.SHELF, player=player)
        results += "WL"[over.winner]
    runs = [len(run) for run in results.split("L")]
    assert tally.streaks(finish(table_record.counted(player.app.store))) == (runs[-1], max(runs))


def test_a_replay_from_your_own_seat_is_counted_apart_and_survives_a_backup():
    player = play_until(sit_down(target=15), random.Random(1))
    player.open("#record").tap(
        "The cards of", "Play them again from yours", "Play these cards again"
    )
    move(player, rng := random.Random(1))  # the very same moves make another game all the same
    play_until(player, rng)
    restored = Player()
    for _ in range(2):
        take(restored, exported(player))
    for phone in player, restored:
        assert " of 2" in phone.open("#record").read()
        assert "Besides, with help" in phone.read("levels")
        listed = phone.open("#games").read("solo-games")
        assert (listed.count("cards that you had seen"), "does not count" in listed) == (1, False)


def test_a_hint_does_not_decide_which_of_two_unfinished_copies_counts():
    begun = solo_game("a", 0, "s", HOST, SHORT, "beginner")
    ways = [after(begun, Game.after, Throw(cards)) for cards in begun.game.view(HOST).moves[:2]]
    counted = {
        table_games.SHELF.ranked(table_games.SHELF.every(store))[0].game
        for store in in_every_order([helped(begun, hints=1), *ways], table_games.SHELF)
    }
    assert len(counted) == 1
