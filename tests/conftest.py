import gc

import pytest
from hypothesis import settings

from muggins.table.stand_in import played_by
from muggins.ui.screens.play.daily import findings
from tests import quick
from tests.ui.player import Player

pytest.register_assert_rewrite("tests.browser.phone")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
gc.set_threshold(200_000)  # the search makes many objects that live long


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out slow tests, with fewer seeds")


def pytest_configure(config):
    quick.is_on = config.getoption("quick")
    if quick.is_on and not config.option.markexpr:
        config.option.markexpr = "not slow"


@pytest.fixture
def player():
    return Player()


@pytest.fixture
def quick_expert(monkeypatch):
    """Beginner takes Expert's place on the page for a day, which saves seconds."""
    monkeypatch.setattr(findings, "played_by", lambda terms, _: played_by(terms, "beginner"))
