import pytest

from muggins.records.kinds import games, reviews
from muggins.records.storage.store import PREFIX, MemoryStorage, Store
from muggins.work import finish
from tests.ui.player import Player
from tests.ui.test_board import scores


@pytest.mark.parametrize(
    ("stored", "says"),
    [
        ("{oops", "is damaged"),
        ('{"version":1,"game":7}', "is damaged"),
        pytest.param("[" * 100_000, "is damaged", id="deep"),
        ('{"version":99}', "newer version"),
    ],
)
def test_unreadable_data_is_kept_and_new_data_is_saved_beside_it(stored, says):
    storage = MemoryStorage()
    storage.write("muggins:settings", stored)
    player = Player("#count", storage).tap("They said", "Review")
    assert says in player.read("storage")
    assert storage.read("muggins:settings") == stored
    assert Player("", storage).app.saved.mode == "review"
    assert "muggins:settings" in player.tap("Download it").effects[0].text


def at_once(outcome):
    yield 1
    return outcome


class FullStorage(MemoryStorage):
    full = True

    def write(self, key, text):
        if self.full:
            raise OSError
        super().write(key, text)


def test_a_full_store_says_so_and_catches_up():
    player = Player("#count", FullStorage()).tap("They said", "Review")
    assert "not being saved" in player.read("storage")
    player.storage.full = False
    assert player.tap("Settings", "Dark").read("storage") == ""
    assert Player("", player.storage).app.saved.mode == "review"


def test_a_document_that_is_too_large_does_not_hold_back_those_that_fit():
    class Cramped(FullStorage):
        def write(self, key, text):
            if key == PREFIX + "exported":
                raise OSError
            super().write(key, text)

    store = Store(storage := Cramped())
    for key in ("exported", "board"):
        store.put(key, {}, dict)
    storage.full = False
    store.put("playing", {}, dict)
    assert [*store.unsaved] == ["exported"]


def test_catching_up_never_overwrites_another_tab():
    first = Player("#board", FullStorage())
    first.storage.full = False
    first.tap("Start the game", "+1 for Red").storage.full = True
    first.tap("+2 for Red").storage.full = False
    second = Player("#board", first.storage).tap("+2 for Blue")
    assert "not being saved" in first.tap("+2 for Red").read("storage")
    assert (scores(first), scores(second)) == ([5, 0], [1, 2])


@pytest.mark.parametrize("all_at_once", [False, True])
@pytest.mark.parametrize(
    "write",
    [games.made_current("a"), games.SHELF.deleted("a"), reviews.SHELF.deleted("a")],
    ids=lambda write: write.key,
)
def test_saving_spares_damaged_data_that_nobody_has_read(write, all_at_once):
    store = Store(storage := MemoryStorage())
    storage.write(PREFIX + write.key, damaged := '{"version":1,"game":7}')
    if all_at_once:
        finish(store.put_all(lambda: at_once(([write], None))))
    else:
        store.put(*write)
    assert storage.read(PREFIX + write.key) == damaged
    assert (storage.read(f"{PREFIX}{write.key}~") is None) == (write.document is None)
