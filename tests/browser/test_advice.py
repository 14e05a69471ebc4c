import pytest
from playwright.sync_api import expect


@pytest.mark.slow
@pytest.mark.shared_tab
def test_a_discard_and_its_play_offline_with_nothing_scrolled_or_moved(phone):
    phone.open("#discard").go_offline().tap_steadily(5, 5, 6, 7, "king", "queen", "Their crib")
    phone.shows("Throw Q and K.").shows("Q-K does less for their crib than 6-7")
    expect(phone.page.locator(".card.lit b")).to_have_text(["K", "Q"])
    expect(phone.page.locator("#runners-up")).to_be_in_viewport(ratio=1)
    phone.tap("Peg this hand").shows("Play the").fits()
    phone.tap_steadily("Lay the seven", "king", "Lay the six", 8).shows("Play the 5")
    phone.tap("Why").shows("Net", "#choices")


@pytest.mark.slow
@pytest.mark.shared_tab
@pytest.mark.parametrize("terms", ["", "&score=88-96", "&score=88-96&game=seven-card"])
def test_six_throws_and_a_whole_discard_table_are_in_view(phone, terms):
    hand = "2C3D6H9SJDKC" + "AH" * ("seven" in terms)
    phone.open(f"#discard?hand={hand}&role=pone{terms}").shows("Throw ").tap("Throws").fits()
    sixth = phone.page.locator("#throws > tbody > tr").nth(5)
    expect(sixth).to_be_in_viewport(ratio=1)
    assert phone.page.locator(".pane").evaluate("(pane) => pane.scrollWidth <= pane.clientWidth")
    key = sixth.locator("button")
    assert key.bounding_box()["width"] == pytest.approx(sixth.bounding_box()["width"], abs=2)
    phone.press(key).shows("Keeping", "#opened-throw").shows("Not the best")
    phone.tap("Cribs").shows("this throw", "#their-crib")
    expect(phone.page.locator("#their-crib table")).to_be_in_viewport(ratio=1)


@pytest.mark.shared_tab
def test_a_double_tap_on_the_advised_card_lays_it_alone(phone):
    phone.open("#pegging?hand=4-5-7-J&played=4&dealer=me").shows("Play the")
    phone.double_tap("Lay the four").tap(9)
    assert phone.page.url.endswith("hand=4-5-7-J&played=4-4-9&dealer=me")


@pytest.mark.slow
@pytest.mark.shared_tab
def test_a_ruling_at_the_game_hole_fits(phone):
    phone.open("#pegging?hand=4-5-8-9&dealer=them&score=100-117").tap(8, 7, "Card 2: seven*")
    phone.tap(5, within="#pegged-pad").shows("False claim of game").fits()
    phone.reload().shows("False claim of game").fits().tap("Back to advice")
    expect(phone.control("Lay the four*")).to_be_visible()


@pytest.mark.slow
@pytest.mark.shared_tab
@pytest.mark.parametrize("terms", ["110-105-100&game=three-player", "110-105&game=partners"])
def test_advice_for_more_than_two_players_fits(phone, terms):
    phone.open(f"#discard?score={terms}").tap_steadily(5, 5, 6, 7, "king")
    # Another seat ranks the throws differently, so only the runners-up may change places.
    steady = phone.page.locator(".keypad :is(.suits, .actions) > *")
    places = "(keys) => keys.map((key) => JSON.stringify(key.getBoundingClientRect()))"
    before = steady.evaluate_all(places)
    phone.tap("My crib*").fits()
    assert steady.evaluate_all(places) == before
    phone.shows("Wins").tap("Peg this hand").shows("to play.").fits()
    phone.tap_steadily(*([4] if "three" in terms else [4, 9])).shows("Play the").fits()


@pytest.mark.shared_tab
def test_the_end_of_a_play_for_four_fits(phone):
    played = "A-2-A-2-A-2-A-2-3-3-4-4-5-6-7-8"
    phone.open(f"#pegging?hand=A-A-3-5&played={played}&seat=pone&score=10-5&game=partners")
    phone.shows("The play is over.").fits()
