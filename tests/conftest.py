import gc
from itertools import count

import pytest
from hypothesis import HealthCheck, settings

from muggins.table.stand_in import played_by
from muggins.ui.runtime import jobs
from muggins.ui.screens.play.daily import findings
from tests import quick
from tests.ui.player import Player

pytest.register_assert_rewrite("tests.browser.phone")
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
gc.set_threshold(200_000)  # the search makes many objects that live long


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out slow tests, with fewer seeds")


def pytest_configure(config):
    quick.is_on = config.getoption("quick")
    if quick.is_on and not config.option.markexpr:
        config.option.markexpr = "not slow"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for test in items:
        # With --quick, one worker takes a whole group, and so works out what it shares only once.
        is_in_a_browser = test.path.parent.name == "browser"
        test.add_marker(pytest.mark.xdist_group("browser" if is_in_a_browser else test.path.stem))
        uses_a_tab = is_in_a_browser and {"phone", "context"} & set(test.fixturenames)
        if uses_a_tab and not test.get_closest_marker("shared_tab"):
            test.add_marker(pytest.mark.slow)  # it has to start Python


@pytest.fixture(scope="session", autouse=True)
def _steady_slices():
    """Each step of a job takes a millisecond, so that a slice is the same on every machine."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(jobs, "perf_counter", count(step=0.001).__next__)
        yield


@pytest.fixture
def player():
    return Player()


@pytest.fixture
def quick_expert(monkeypatch):
    """Beginner takes Expert's place on the page for a day, which saves seconds."""
    monkeypatch.setattr(findings, "played_by", lambda terms, _: played_by(terms, "beginner"))
