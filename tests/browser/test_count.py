from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from muggins.ui.routes import links

MARKUP = '"><img/src=x><b>x'


@pytest.mark.shared_tab
def test_a_count_and_its_audit_by_taps_with_nothing_scrolled_or_moved(phone):
    phone.open().fits().tap_steadily(8, 7, 6, "ace", "ace")
    phone.shows("Worth 13. Fifteen two, fifteen four")
    for part in ("#proof .chip >> nth=-1", ".hand"):
        expect(phone.page.locator(part)).to_be_in_viewport(ratio=1)
    phone.tap_steadily("Pair*")
    expect(phone.page.locator(".card.lit b")).to_have_text(["A", "A"])
    phone.tap_steadily("They said", 11).shows("Worth 13. Missed 2. Muggins: the opponent pegs 2.")
    phone.tap_steadily("No", "Next hand, same cut", 5, 5, 5, "jack").shows("Worth 14")
    phone.open("#count?hand=5H5D5SJC&cut=5C").shows("twenty-nine").fits()


@pytest.mark.shared_tab
def test_the_rules_of_a_link_leave_room_for_the_whole_ruling(phone):
    phone.open("#count?hand=8-7-6-J&cut=A&declared=5&muggins=off&mode=teaching")
    phone.shows("teaching mode", "#rules").shows("Provisional").fits()


@pytest.mark.shared_tab
def test_a_double_tap_is_one_action_and_quick_taps_on_a_rank_all_count(phone):
    phone.open().tap(8, 7, 6, "ace").double_tap("ace").tap("They said").double_tap(16)
    assert phone.page.url.endswith("#count?hand=8-7-6-A&cut=A&declared=16")
    phone.tap("Cards").double_tap("Next hand, same cut").double_tap(5, times=3)
    assert phone.page.url.endswith("#count?hand=5-5-5&cut=A&seat=dealer")
    phone.double_tap("Clear")
    assert phone.page.url.endswith("#count?cut=A&seat=dealer")


@pytest.mark.shared_tab
def test_audit_by_link_then_back(phone):
    phone.open("#count?hand=5H5D5SJC&cut=5C&declared=28").shows("Worth 29. Missed 1.")
    phone.tap("Cards", "Clear", "Help").shows("Glossary", "main")
    phone.page.go_back()
    phone.shows("Count a cribbage hand")
    phone.page.go_back()
    phone.shows("Worth 29. Missed 1.")


@pytest.mark.shared_tab
def test_share_when_the_sheet_succeeds_is_cancelled_fails_or_is_missing(phone):
    link = "#count?hand=5H5D5SJC&cut=5C&declared=28"
    phone.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    stand_in = """async (fault) => {
        await navigator.clipboard.writeText("untouched");
        window.shared = null;
        navigator.share = fault === "missing" ? undefined : async ({url}) => {
            window.shared = url;
            if (fault) throw new DOMException("", fault);
        };
        if (fault === "missing") delete navigator.share;
    }"""
    url, page = phone.pages.url + links.to_send(link), phone.open(link).page
    for fault, copies in [("", 0), ("AbortError", 0), ("NotAllowedError", 1), ("missing", 1)]:
        page.evaluate(stand_in, fault)
        phone.tap("Share")
        if copies:
            phone.shows("Link copied", "#message").tap("OK")
        else:
            page.wait_for_function("() => window.shared")
            expect(page.locator("#message")).to_be_empty()
        assert page.evaluate("shared") == (None if fault == "missing" else url)
        assert page.evaluate("navigator.clipboard.readText()") == (url if copies else "untouched")


@pytest.mark.shared_tab
def test_typing_keeps_focus_and_caret(phone):
    box = phone.open().tap("More").page.get_by_role("textbox", name="Cards")
    box.press_sequentially("5h 5s jc 5c")
    box.press("Home")
    phone.page.keyboard.type("5d ")
    expect(box).to_have_value("5d 5h 5s jc 5c")
    phone.shows("Worth 29.").tap("Cards", "Clear", "More")
    expect(box).to_have_value("")


@pytest.mark.shared_tab
def test_a_keyboard_presses_the_card_keys_of_any_screen(phone):
    keyboard = phone.open().page.keyboard
    keyboard.type("876aa")
    phone.shows("Worth 13.")
    keyboard.press("Backspace")
    phone.shows("Now the cut")
    for link, typed, entered in [
        ("#discard", "5h 10D", "hand=5HTD"),
        ("#pegging", "78", "played=7-8"),
    ]:
        phone.open(link)
        keyboard.type(typed)
        phone.page.wait_for_url(f"**{entered}*")


@pytest.mark.new_tab
def test_taps_fetch_nothing(phone):
    devtools = phone.open().saved_offline().page.context.new_cdp_session(phone.page)
    asked = []
    devtools.on("Network.requestWillBeSent", lambda event: asked.append(event["request"]["url"]))
    devtools.send("Network.enable")
    phone.tap(8, 7, 6, "ace", "ace", "They said", 11).shows("Worth 13.")
    assert [url for url in asked if not url.startswith("data:")] == []


@pytest.mark.shared_tab
def test_markup_stays_text(phone):
    phone.open(f"#count?hand={quote(MARKUP)}").shows("<img/src=x>")
    phone.open(f"#count?hand=555J5&declared=2&called={quote(MARKUP)}").shows("called")
    phone.shows("<img/src=x>").open(f"#{MARKUP}").shows("no screen")
    assert phone.page.locator("img").count() == 0


@pytest.mark.parametrize("standalone", [False, True])
@pytest.mark.new_tab
def test_a_home_screen_app_has_no_link_that_strands_it(phone, standalone):
    phone.page.add_init_script(f"navigator.standalone = {str(standalone).lower()}")
    away = phone.open("#help").page.locator("a:not([href^='#'], [target=_blank]):visible")
    expect(away).to_have_count(0 if standalone else 2)


@pytest.mark.new_tab
def test_works_offline_with_its_settings_and_a_refused_target_saves_nothing(phone):
    phone.open().tap("They said", "Teaching", "Cards", "Settings")
    box = phone.page.get_by_label("Or another target")
    box.press_sequentially("1000")
    box.press("Enter")
    phone.shows("from 1 to 999", "#message").tap("OK", "Count").go_offline()
    expect(phone.page.locator("#rules")).to_have_text("Teaching mode")
    phone.tap(8, 7, 6, "ace", "ace", "They said", 10).shows("half the miss is 1.5")
