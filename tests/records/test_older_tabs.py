"""What an older tab saves beside a document that is too new for it is read."""

import json

import pytest

from muggins.records.backup import archive
from muggins.records.kinds import games, practice, table_games
from muggins.records.storage import documents
from muggins.records.storage.store import PREFIX
from tests.records.devices import board_game, holding
from tests.records.test_archive import exported
from tests.records.test_released import RESULTS, fixture, from_the_store
from tests.records.test_store import FullStorage
from tests.table.playing import with_words, words_of
from tests.ui.player import Player

OLDER_TAB = fixture("store-2-older-tab")  # two answers, which the first release's app saved


def test_its_drill_answers_are_counted_exported_and_reset():
    player, wanted = from_the_store(), RESULTS["attempts"] + 2
    player.storage.texts.update(OLDER_TAB)
    assert len(archive.read(exported(player)).attempts) == wanted
    player.open("#train?drill=count&cards=2H4H6H8HKH").tap(5)
    assert len(practice.every(player.app.store)) == wanted + 1
    player.open("#progress").tap("Reset the drills", "Yes")
    assert not [key for key in player.storage.texts if "practice" in key and key.endswith("~")]
    assert {one.is_from_a_game for one in practice.every(player.app.store)} == {True}


def test_its_answers_are_read_when_ours_of_that_day_are_gone(player):
    player.storage.texts.update(OLDER_TAB)
    assert "1 of 2 right" in player.open("#progress").read()


def test_its_changes_to_the_settings_are_added_to_ours():
    player = Player("#settings").tap("Five-card")
    player.storage.write("muggins:settings~", '{"version":1,"game":"six-card","theme":"dark"}')
    assert (player.app.saved.rules.game, player.app.saved.theme) == ("five-card", "dark")
    assert archive.read(exported(player)).settings == player.app.saved
    player.open("#settings").tap("Light")
    assert (player.app.saved.rules.game, player.app.saved.theme) == ("five-card", "light")
    assert player.storage.read("muggins:settings~") is None


def save_beside(player, game, shelf=games.SHELF):
    text = documents.dump(shelf.kind, shelf.encode(game))
    player.storage.texts[f"{PREFIX}{shelf.key(game.id)}~"] = text


@pytest.mark.parametrize(
    ("theirs", "kept"), [((2,), [6]), ((2, 4, 8), [14]), ((2, 5), [6, 7])], ids=str
)
def test_its_copy_of_a_game_is_merged_as_an_import_is(theirs, kept):
    player = holding(board_game(2, 4))
    save_beside(player, board_game(*theirs))
    assert [game.scores[1] for game in archive.read(exported(player)).on(games.SHELF)] == kept
    player.tap(f"Delete Ann 0, Bob {kept[-1]}", "Delete it for good").view()
    assert [game.scores[1] for game in games.every(player.app.store)] == kept[:-1]


def test_its_copy_of_a_game_against_muggins_is_merged_too():
    game = table_games.current(from_the_store().app.store)
    player = holding(with_words(game, words_of(game)[:1]), shelf=table_games.SHELF)
    save_beside(player, game, table_games.SHELF)
    assert archive.read(exported(player)).on(table_games.SHELF) == [game]


def test_its_copy_is_not_deleted_while_there_is_no_room_to_take_it_in():
    class Crowded(FullStorage):
        def write(self, key, text):
            if text is None:
                self.texts.pop(key, None)
            else:
                super().write(key, text)

    storage = Crowded()
    storage.texts.update(holding(board_game(2, 4)).storage.texts)
    player = Player("", storage)
    save_beside(player, board_game(2, 5))
    before = dict(storage.texts)
    assert len(json.loads(exported(player))["games"]) == 2
    assert storage.texts == before
