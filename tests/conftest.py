import gc

import pytest
from hypothesis import settings

from tests.ui.player import Player

pytest.register_assert_rewrite("tests.browser.phone")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
gc.set_threshold(200_000)  # the search makes many objects that live long


@pytest.fixture
def player():
    return Player()
