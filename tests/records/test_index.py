"""Lists come from the indexes, which never outlive what they were made from."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from muggins.records.backup import archive, importing
from muggins.records.kinds import games, table_games
from muggins.records.statistics import table_record
from muggins.records.storage import documents
from muggins.records.storage.store import INDEX_PREFIX, PREFIX, MemoryStorage, Store
from muggins.ui.runtime import jobs
from muggins.work import finish
from tests.records.devices import board_game, holding
from tests.records.test_archive import exported, take
from tests.ui.player import Player

RELEASED = json.loads((Path(__file__).parent.parent / "fixtures" / "store-2.json").read_text())
LISTS = ("#games", "#record", "#review", "#progress")


def released():
    storage = MemoryStorage()
    storage.texts = dict(RELEASED)
    return storage


def shown(storage):
    player = Player("", storage)
    return [player.open(link).read("app") for link in LISTS]


def without_indexes(storage):
    bare = MemoryStorage()
    bare.texts = {key: text for key, text in storage.texts.items() if key.startswith(PREFIX)}
    return bare


@pytest.fixture
def loaded(monkeypatch):
    """The kind of each document that is parsed."""
    kinds, load = [], documents.load
    monkeypatch.setattr(
        documents, "load", lambda kind, text: kinds.append(kind) or load(kind, text)
    )
    return kinds


@pytest.fixture
def slowly(monkeypatch):
    """Each tick of a job is one step of it."""
    for name in ("FIRST_SLICE", "SLICE", "PROGRESS_EVERY"):
        monkeypatch.setattr(jobs, name, 0)


def test_a_later_visit_lists_the_same_with_no_replay(loaded):
    first = shown(storage := released())
    assert loaded.count("solo") == 4
    loaded.clear()
    assert shown(storage) == first
    assert not {"solo", "review"} & set(loaded)
    assert loaded.count("game") <= 1  # the frame may ask about the game on the board


GAME, SOLO = PREFIX + "game:629fd82c07cd", PREFIX + "solo:36f681e74ef5"
CHANGES = {
    "an edit of the same length": lambda t: t.update({GAME: t[GAME].replace("Ann", "Nan")}),
    "another level": lambda t: t.update({SOLO: t[SOLO].replace("beginner", "expert")}),
    "a deletion": lambda t: t.pop(SOLO),
    "a new game": lambda t: t.update({PREFIX + "solo:b": t[SOLO].replace("36f681e74ef5", "b")}),
    "damage": lambda t: t.update({SOLO: t[SOLO][:-9]}),
    "a successor": lambda t: t.update({SOLO: "{", SOLO + "~": t[SOLO].replace("beginner", "club")}),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_change_behind_the_indexes_back_is_noticed(change):
    before = shown(storage := released())
    open_tab = Player("#games", storage)
    open_tab.view()
    CHANGES[change](storage.texts)
    wanted = shown(without_indexes(storage))
    assert shown(storage) == shown(storage) == wanted != before
    open_tab.app.refresh()
    assert [open_tab.open(link).read("app") for link in LISTS] == wanted


@pytest.mark.parametrize(
    "harm",
    [lambda t: t.replace("Ann", "Eve"), lambda t: t[:99], lambda _: "", lambda _: "[" * 9999],
)
def test_a_damaged_index_is_made_again_without_a_word(harm):
    wanted, key = shown(storage := released()), INDEX_PREFIX + "game"
    sound, storage.texts[key] = storage.texts[key], harm(storage.texts[key])
    assert (shown(storage), storage.texts[key]) == (wanted, sound)


def test_an_index_gives_up_its_room_to_a_game():
    class Tight(MemoryStorage):
        def write(self, key, text):
            if sum(map(len, (self.texts | {key: text or ""}).values())) > room:
                raise OSError
            super().write(key, text)

    shown(storage := released())
    tight, room = Tight(), sum(map(len, storage.texts.values()))
    tight.texts = storage.texts
    assert not holding(board_game(2), player=Player("", tight)).app.store.unsaved
    assert games.get(Store(tight), "a").scores == [0, 2]


def test_the_app_reads_an_index_that_is_too_stale_for_an_answer_at_once():
    player = Player("#settings", released())
    store = player.app.store
    (game,) = table_record.unfinished(store)
    for number in range(20):
        store.put(*table_games.saved(replace(table_games.get(store, game.id), id=str(number))))
    assert (table_record.unfinished(store), table_record.best_hand_before(store, "x")) == (
        [game],
        None,
    )
    player.view(), player.view()
    assert (len(table_record.unfinished(store)), table_record.best_hand_before(store, "x")) == (
        21,
        12,
    )


def test_an_export_of_a_released_store_holds_every_game_whole():
    player = Player("", released())
    backup = archive.read(exported(player))
    for shelf in archive.SHELVES:
        assert set(backup.on(shelf)) == set(shelf.every(player.app.store))
    assert (len(backup.on(games.SHELF)), len(backup.reviews)) == (7, 4)


def test_a_slow_export_shows_progress_and_waits_for_a_tap(slowly):
    player = Player("#games", released()).tap("Export")
    assert "Exporting…" in str(player.app.view())
    player.now += 4
    assert "The backup is ready." in player.read("imported")
    assert not player.effects
    assert len(archive.read(player.tap("Save the backup").effects[0].text.encode()).reviews) == 4
    assert player.read("imported") == ""


def test_an_import_shows_progress_and_goes_on_behind_another_screen(slowly):
    player = Player("#games").type("import", exported(Player("", released())))
    assert "Importing…" in str(player.app.view())
    assert not player.storage.texts
    player.open("#help").view()
    assert "7 new games" in player.open("#games").read("imported")


def test_an_import_never_overwrites_what_was_played_while_it_ran():
    backup = exported(holding(board_game(2, 4)))
    steps = len(list(importing.take_in(holding(board_game(2)).app.store, backup)))
    for step in range(steps):
        player = holding(board_game(2))
        work = importing.take_in(player.app.store, backup)
        for _ in range(step + 1):
            next(work)
        holding(board_game(2, 9), player=Player("", player.storage))
        finish(work)
        assert sorted(game.scores[1] for game in games.every(player.app.store)) == [6, 11]


def test_brackets_inside_names_are_not_nesting():
    name = '\\"[[[[[[[[[[[[[[[[[\\'
    player = Player()
    take(player, exported(holding(replace(board_game(2), names=(name, "[" * 20)))))
    assert games.get(player.app.store, "a").names[0] == name
