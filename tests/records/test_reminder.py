"""The reminder knows which games are in a backup."""

from tests.records.devices import board_game, holding
from tests.records.test_archive import exported, take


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
