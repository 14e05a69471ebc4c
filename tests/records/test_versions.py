import json

import pytest

from muggins.records.backup import archive
from muggins.records.migrations import versions
from tests.records.test_archive import VERSION_1
from tests.records.test_released import fixture
from tests.ui.player import Player


@pytest.fixture
def new_settings(monkeypatch):
    """A later release, whose settings have a migration."""
    later = [*versions.MIGRATIONS["settings"], lambda old: old | {"theme": "dark"}]
    monkeypatch.setitem(versions.MIGRATIONS, "settings", later)


def test_an_old_document_is_migrated_in_the_store_and_in_a_backup(new_settings):
    player = Player()
    player.storage.write("muggins:settings", '{"version":1,"mode":"review"}')
    assert (player.app.saved.mode, player.app.saved.theme) == ("review", "dark")
    assert archive.read(VERSION_1.read_bytes()).settings.theme == "dark"


def test_a_newer_kind_locks_an_older_tab_out_of_that_kind_alone(new_settings, monkeypatch):
    newer = Player("#settings").tap("Light", "Board", "Start the game", "+2 for Red")
    backup = newer.open("#games").tap("Export").effects[-1].text.encode()
    assert json.loads(newer.storage.read("muggins:settings"))["version"] == versions.latest(
        "settings"
    )
    assert archive.read(backup).settings.theme == "light"
    monkeypatch.undo()
    older = Player("#board", newer.storage)
    assert "Red pegs 2" in older.read()
    assert list(older.app.store.unreadable) == ["settings"]
    with pytest.raises(versions.NewerError):
        archive.read(backup)


def test_what_can_hold_the_later_house_rules_is_too_new_for_the_second_release():
    """It would leave those rules out, and so score the games wrongly."""
    released = fixture("export-2")["versions"]
    for kind in ("game", "solo", "settings"):
        assert versions.latest(kind) > released[kind]
