"""A backup counts only when the share sheet has saved it."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_board import begin

SHEETS_THAT_SAVE_NOTHING = {
    "not saved.": "() => Promise.reject(new DOMException('', 'AbortError'))",
    "the share sheet failed": "() => Promise.reject(new DOMException('', 'NotAllowedError'))",
    "has no share sheet": "undefined",
}


@pytest.mark.new_tab
def test_a_share_sheet_that_is_cancelled_fails_is_missing_and_then_saves(phone):
    phone.page.add_init_script("navigator.standalone = true")
    begin(phone).tap("More", "Past games and backups")
    for said, sheet in SHEETS_THAT_SAVE_NOTHING.items():
        phone.page.evaluate(f"void (navigator.share = {sheet})")
        phone.tap("Export").shows(said, "#message").tap("OK")
        phone.shows("In no backup: 1 game.", "#games-screen")
    phone.page.evaluate("void (navigator.share = async () => {})")
    expect(phone.tap("Export").page.locator("#games-screen")).not_to_contain_text("In no backup")
