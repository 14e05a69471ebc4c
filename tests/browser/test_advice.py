def test_discard_and_pegging_advice_offline(phone):
    phone.open().go_offline()
    phone.open("#discard?hand=5C5D6H7SKDQC&role=dealer&score=64-61").shows("Wins")
    phone.page.locator("#throws button").first.tap()
    phone.shows("throwing", "#throws").tap("Peg this hand", "king").shows("Play the 5")
    phone.shows("Pegs 2 now", "#choices")
