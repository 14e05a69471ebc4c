"""The reminder knows what is in a backup, and reaches everyone who has something to lose."""

import json
import random

import pytest

from muggins.coach.course.syllabus import LESSONS
from muggins.records.backup import archive, reminder
from muggins.ui.runtime.downloads import Outcome
from muggins.work import finish
from tests.records.devices import board_game, holding
from tests.records.test_archive import exported, take
from tests.ui.opponent import play_until, sit_down
from tests.ui.player import Player
from tests.ui.test_lessons import play_through


def many(number, name):
    return [board_game(2, identity=f"{name}{at}") for at in range(number)]


def delete(player, number):
    player.open("#games")
    for _ in range(number):
        player.tap("Delete Ann", "Delete it for good")
    return player


def reminded(player):
    return player.open("#games").read("keeping")


def test_new_games_are_not_covered_by_a_backup_of_deleted_ones():
    player = holding(*many(30, "old"))
    exported(player)
    assert "no backup" not in reminded(player)
    holding(*many(35, "new"), player=delete(player, 30))
    assert "35 games are in no backup" in reminded(player)


def test_games_that_came_from_a_backup_are_in_one():
    player = holding(*many(10, "ours"))
    take(player, exported(holding(*many(12, "theirs"))))
    assert "10 games are in no backup" in reminded(player)


def test_the_count_that_an_earlier_release_kept_holds_until_its_games_are_deleted():
    player = holding(*many(12, "old"))
    player.storage.write("muggins:exported", '{"version":1,"games":12}')
    assert "no backup" not in reminded(player)
    holding(*many(10, "new"), player=delete(player, 12))
    assert "10 games are in no backup" in reminded(player)


@pytest.mark.parametrize("outcome", [one for one in Outcome if one is not Outcome.DONE])
def test_a_backup_counts_only_once_it_is_saved(outcome):
    player = holding(*many(10, "ours"))
    player.share_sheet = outcome
    exported(player)
    assert player.app.notice.startswith("The file was not saved")
    assert "10 games are in no backup" in reminded(player.reloaded())
    player.share_sheet = Outcome.DONE
    assert player.tap("Export").find("keeping") is None


@pytest.mark.parametrize("seed", range(5))
def test_a_game_is_in_no_backup_exactly_when_no_saved_file_holds_it(seed):
    rng, player, played, in_a_file = random.Random(seed), holding(), set(), set()
    for step in range(25):
        if rng.random() < 0.6:
            played.add(f"g{step}")
            holding(board_game(2, identity=f"g{step}"), player=player)
        else:
            player.share_sheet = rng.choice(list(Outcome))
            file = json.loads(exported(player))
            if player.share_sheet is Outcome.DONE:
                in_a_file |= {game["id"] for game in file["games"]}
        assert reminder.in_no_backup(player.app.store).games == len(played - in_a_file)


def plays_muggins():
    return play_until(sit_down(target=5), random.Random(1))


def takes_a_lesson():
    player = Player().tap("New to cribbage?")
    assert player.find("keeping") is None
    return play_through(player, next(iter(LESSONS.values())))


def answers_a_drill():
    player = Player("#train?drill=count&cards=8C7D6HASAD").tap(11)
    assert player.find("keeping") is None  # it would move the keys
    return player.tap("All drills")


def keeps_a_card():
    return Player("#club").type("name1", "Ann").tap("Start")


@pytest.mark.parametrize(
    ("habit", "what"),
    [
        (plays_muggins, "games"),
        (takes_a_lesson, "progress"),
        (answers_a_drill, "progress"),
        (keeps_a_card, "score cards"),
    ],
)
def test_everyone_with_something_to_lose_is_told_where_they_are_and_once(habit, what):
    player = habit()
    home = player.link
    assert f"may clear your {what}" in player.read("keeping")
    assert "Home Screen" in player.tap("Back up").read("keeping")
    assert player.open("#count").find("keeping") is None
    restored = Player()
    take(restored, exported(player))
    for backed_up in player, restored:
        assert backed_up.open(home).find("keeping") is None
    dismissed = habit().tap("Dismiss").reloaded()
    for link in home, "#game?menu=on", "#train", "#club", "#games":
        assert dismissed.open(link).find("keeping") is None


@pytest.mark.parametrize("kind", [*(shelf.kind for shelf in archive.SHELVES), "practice"])
def test_every_kind_that_a_backup_lists_is_something_to_lose(kind, player):
    assert not any(reminder.in_no_backup(player.app.store))
    player.storage.write(f"muggins:{kind}:1", "{}")
    player.app.refresh()
    assert any(reminder.in_no_backup(player.app.store))


def at_risk(player):
    return reminder.in_no_backup(player.app.store)


def test_a_game_that_was_played_further_is_in_no_backup_until_one_holds_all_of_it():
    player = holding(board_game(2))
    early = exported(player)
    assert at_risk(holding(board_game(2, 4), player=player)).games == 1
    take(player, early)
    assert at_risk(player).games == 1
    take(player, exported(holding(board_game(2, 4, 6))))
    assert at_risk(player).games == 0
    assert at_risk(holding(board_game(2, 4, 6, 8), player=player)).games == 1


def test_a_move_between_making_a_backup_and_saving_it_is_not_in_it():
    player = holding(board_game(2))
    made = finish(archive.export(player.app.store))
    holding(board_game(2, 4), player=player).app.store.put(*reminder.after_export(made.stamps))
    assert at_risk(player).games == 1


def test_a_later_answer_on_the_day_of_a_backup_is_not_in_it():
    player, restored = answers_a_drill(), Player()
    take(restored, exported(player))
    assert at_risk(player.open("#train?drill=count&cards=2H4H6H8HKH").tap(5)).progress
    take(restored, exported(player))
    assert not at_risk(restored).progress
    take(restored.open("#train?drill=count&cards=2H4H6H8HKS").tap(4), exported(player))
    assert at_risk(restored).progress


def test_the_keys_that_a_release_noted_without_stamps_still_count():
    player = holding(*many(2, "old"))
    player.storage.write("muggins:exported", '{"version":1,"games":1,"keys":["game:old0"]}')
    take(player, exported(holding(*many(1, "new"))))
    assert at_risk(player).games == 1
