"""The review and its replay on a small phone."""

import pytest

from muggins.ui.routes import links
from tests.browser.test_access import SMALL_TEXT
from tests.notation.test_transcript import GAME
from tests.ui.test_review_forms import link_to_a_game

SCROLLS = "(sheet) => sheet.scrollHeight > sheet.clientHeight + 1"
# Its throws have the longest words: a reason, a better move and the position on the board.
LATE = """names: Alexandria, Bo
score: 70-75*
pone: 9D 8H TS QD (8D 7C)
dealer: 3D 8S AD JH (3H 4H)
cut: KD
play: TS JH QD AD 9D 8S 8H 3D
counts: 1 (called) ? ?"""


@pytest.mark.slow
@pytest.mark.shared_tab
def test_a_pasted_game_fits_and_its_place_survives_a_reload(phone):
    page = phone.open("#review").page
    page.get_by_label("Paste a game as text").fill(GAME)
    phone.tap("Review it").shows("Accuracy", "#accuracy").fits()
    assert not page.locator(".sheet").evaluate(SCROLLS)
    assert page.evaluate(SMALL_TEXT) == []
    phone.press(page.locator(".chart .target").nth(0)).shows("Deal 1 of", "#decision").fits()
    phone.double_tap("Next move").shows("Ann led the 8♥.")
    phone.reload().shows("Ann led the 8♥.").fits().page.go_back()
    phone.shows("Accuracy", "#accuracy")


@pytest.mark.slow
@pytest.mark.shared_tab
def test_every_step_of_a_deal_fits(phone):
    phone.open(links.write("review", {"text": LATE})).shows("Accuracy", "#accuracy").fits()
    phone.tap("Replay", "Turn up*").fits()
    while phone.control("Next move").is_enabled():
        assert phone.page.evaluate(SMALL_TEXT) == []
        phone.tap("Next move").fits()
    phone.shows("in the crib")


@pytest.mark.slow
@pytest.mark.shared_tab
@pytest.mark.parametrize("form", ["three-player", "partners"])
def test_a_review_of_more_than_two_players_fits(phone, form):
    phone.open(link_to_a_game(form)).shows("Player").fits()
    phone.tap("Replay").fits().tap("Turn up*").fits().tap(*["Next move"] * 7).fits()
