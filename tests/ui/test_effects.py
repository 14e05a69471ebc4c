"""Work and pauses, on a screen that does nothing but ask for them and note what comes back."""

from dataclasses import replace

import pytest

from muggins import MugginsError
from muggins.ui.app import screen_at
from muggins.ui.runtime.jobs import Report, Working, job
from muggins.ui.runtime.messages import decode
from muggins.ui.runtime.screen import Pause, Run, Step
from muggins.ui.screens import help
from muggins.ui.widgets.keypad import TapRank
from tests.ui.player import Player


def slowly(answer):
    yield 0.3
    yield 0.6
    if isinstance(answer, Exception):
        raise answer
    return answer


@pytest.fixture
def heard(monkeypatch):
    heard = []

    def update(model, message, context):
        if isinstance(message, Run | Pause):
            return Step(model, message)
        heard.append(message.outcome if isinstance(message, Report) else message)
        return model

    monkeypatch.setattr(help, "SCREEN", replace(help.SCREEN, update=update, messages=object))
    monkeypatch.setattr("muggins.ui.runtime.jobs.FIRST_SLICE", 0)
    monkeypatch.setattr("muggins.ui.runtime.jobs.SLICE", 0)
    monkeypatch.setattr("muggins.ui.runtime.jobs.PROGRESS_EVERY", 0)
    screen_at.cache_clear()
    yield heard
    screen_at.cache_clear()


def test_a_stale_result_is_dropped_and_the_latest_outlives_its_screen(heard):
    player = Player("#help")
    player.app.send(Run(job(slowly, "old")))
    player.app.send(Run(job(slowly, "new")))
    player.open("#count").view()
    assert heard == [Working(0.3), Working(0.3), Working(0.6), "new"]
    assert player.link == "#count"


@pytest.mark.parametrize(("error", "logs"), [(MugginsError("No."), 0), (KeyError(), 1)])
def test_a_failure_is_a_message(heard, monkeypatch, error, logs):
    logged = []
    monkeypatch.setattr(Player, "log", lambda _, fault: logged.append(fault))
    player = Player("#help")
    player.app.send(Run(job(slowly, error)))
    player.view()
    assert isinstance(heard[-1], MugginsError)
    assert len(logged) == logs


def test_a_pause_ends_once_and_replaces_the_one_before(heard):
    player = Player("#help")
    player.app.send(Pause(1, "old"))
    player.app.send(Pause(2, "new"))
    for expected in ([], ["new"], ["new"]):
        player.now += 1
        player.app.tick()
        assert heard == expected


def test_a_message_that_a_screen_does_not_have_is_a_fault():
    with pytest.raises(TypeError, match="progress screen has no message"):
        Player("#progress").app.send(TapRank(5))
    assert decode(Player().view(), "NoSuchKey()") is None


def test_an_answer_leaves_a_followed_link_as_it_is():
    link = "#pegging?played=K-Q-8-3-7&hand=29&dealer=me"
    player = Player(link)
    assert "Play the 2" in player.read("result")
    assert player.link == link
