"""Drawing a screen saves nothing and starts no job."""

import json
from pathlib import Path

import pytest

from muggins.records.storage import index
from muggins.records.storage.store import MemoryStorage
from muggins.ui.routes.places import Place, first_link
from tests.ui.player import Player
from tests.ui.test_board import begin

RELEASED = json.loads((Path(__file__).parent.parent / "fixtures" / "store-3.json").read_text())
# These places need more than their first link.
LINKS = {
    Place.TABLE: "#game?id=cca59e4d6e3c",
    Place.SCORE_CARD: "#club?id=5ba97a024204",
    Place.REVIEW: "#review?game=23c648268673",
    Place.FRIEND: "#friend?seed=abc",
}
TAPS_ON_THE_BOARD = {
    Place.HAND_DOUBT: ("Count the hands", 11, "Doubt", "A hand"),
    Place.PLAY_DOUBT: ("+2 for Bob", "Doubt", "The play"),
}


def opened(place, storage):
    if place not in TAPS_ON_THE_BOARD:
        return Player(LINKS.get(place, first_link(place)), storage)
    storage.texts |= begin().storage.texts
    return Player("#board", storage).tap(*TAPS_ON_THE_BOARD[place])


class Refusing(MemoryStorage):
    is_locked = False

    def write(self, key, text):
        assert not self.is_locked, f"a view wrote {key}"  # the store would swallow an OSError
        super().write(key, text)


def draw(player):
    app, player.storage.is_locked = player.app, True
    before = app.store.revision, dict(app.scheduler._running)
    app.view()
    assert (app.store.revision, app.scheduler._running) == before
    player.storage.is_locked = False


@pytest.mark.parametrize("at_once", [0, 99], ids=["many games", "few games"])
@pytest.mark.parametrize("place", Place)
def test_a_view_only_reads(place, at_once, monkeypatch):
    monkeypatch.setattr(index, "_AT_ONCE", at_once)
    storage = Refusing()
    storage.texts = {key: text for key, text in RELEASED.items() if key.startswith("muggins:")}
    player = opened(place, storage)
    assert player.app.place is place
    assert not player.app._bad_link
    draw(player)
    player.view()  # this lets the screen's jobs finish
    draw(player)
