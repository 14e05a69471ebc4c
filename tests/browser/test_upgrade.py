"""The first release, built from its own commit and installed, updates to this one."""

import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.test_board import begin, peg, stands
from tests.browser.test_faults import LOOK_FOR_UPDATE
from tools.dev import ROOT
from tools.full_update import site_of

FIRST_RELEASE = "e2a0192"


@pytest.fixture
def first_release():
    if subprocess.run(["git", "cat-file", "-e", FIRST_RELEASE], cwd=ROOT).returncode:
        pytest.skip("This copy does not have the first release in its git history.")
    return site_of(FIRST_RELEASE)


def peg_as_it_did(phone, side, *points):
    phone.page.locator(f"#side-{side}").tap()
    return phone.tap(*points, within="#peg-pad")


def test_games_settings_and_progress_come_through_whole(phone, pages, site, first_release):
    pages.files = first_release
    phone.open("#settings").tap("Dark")
    phone.open("#train?drill=count&cards=8C7D6HASAD").tap(11).shows("Missed 2")
    peg_as_it_did(begin(phone), 0, 29, 29, 29, 29, 8).shows("Ann wins").tap("Next game")
    stands(peg_as_it_did(phone, 1, 12, 2), 0, 14)
    expect(phone.saved_offline().page.locator("#tabs")).to_have_count(0)

    pages.files = site
    assert phone.page.evaluate(LOOK_FOR_UPDATE)
    phone.tap("Reload to update")
    expect(phone.page.locator("#tabs")).to_be_visible()
    stands(phone.ready().go_offline(), 0, 14)
    stands(peg(phone.tap("Undo"), 0, 4), 4, 12)
    expect(phone.page.locator("html")).to_have_css("color-scheme", "dark")
    phone.open("#games").shows("Ann 121", "#games")
    phone.open("#progress").shows("0 of 1 right", "main")
    phone.tap("Play", "Deal").shows("Throw two")
