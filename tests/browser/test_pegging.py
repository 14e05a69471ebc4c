import pytest
from playwright.sync_api import expect


@pytest.mark.slow
@pytest.mark.shared_tab
def test_a_play_of_eight_cards_by_taps_with_nothing_scrolled_or_moved(phone):
    phone.open().tap("The play").shows("Referee the play").tap_steadily(6, 7, 8, 9)
    expect(phone.control(2)).to_be_disabled()
    phone.tap_steadily("Go", "ace").shows("Pone 3, the dealer 6.").shows("31", "#running")
    phone.tap_steadily("king", "queen", 5).shows("The play is over")
    expect(phone.page.locator("#pile small")).to_have_count(8)
    phone.tap_steadily("Card 3*", 2, "Done").shows("Worth 3. Missed 1.")
    phone.tap("Points").shows("31 scores 2, not 3", "#counts").reload().shows("Worth 3. Missed 1.")


@pytest.mark.shared_tab
def test_a_double_tap_on_go_is_one_go(phone):
    phone.open("#pegging").tap("king", "queen", 9).double_tap("Go").tap(2).shows("thirty-one")


@pytest.mark.shared_tab
def test_odds_with_nothing_known_leave_the_keys_working(phone):
    # In the page itself, so that the tap is sure to land while the work is going on.
    phone.open().page.evaluate("""async () => {
        location.hash = "#count?hand=?????&game=seven-card";
        while (!document.querySelector("#result progress")) await new Promise(setTimeout);
        document.querySelector("[data-do='Key.CLEAR']").click();
    }""")
    phone.shows("Count a cribbage hand")
    phone.open("#count?hand=????").shows("Averages 4.77.").tap("Odds")
    expect(phone.page.get_by_role("img", name="Scores from 0 to 29")).to_be_visible()


@pytest.mark.shared_tab
def test_a_double_tap_in_change_card_changes_one_card(phone):
    phone.open("#pegging?played=4-6-5").tap("Card 2*", "Change card").double_tap(3)
    assert phone.page.url.endswith("played=4-3-5")
    phone.tap("Card 1*", "Change card").double_tap("Delete card")
    assert phone.page.url.endswith("played=3-5")
