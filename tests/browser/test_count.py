from urllib.parse import quote

from playwright.sync_api import expect

MARKUP = '"><img/src=x><b>x'


def test_audit_in_six_taps_with_the_verdict_in_view(phone):
    phone.open().tap(8, 7, 6, "ace", "ace", 11)
    phone.shows("Worth 13. Missed 2. Muggins: the opponent pegs 2.")
    assert phone.page.evaluate("scrollY") == 0
    expect(phone.result).to_be_in_viewport(ratio=1)
    phone.page.locator("#combinations button", has_text="Pair").tap()
    expect(phone.page.locator(".card.lit b")).to_have_text(["A", "A"])
    expect(phone.page.locator(".card.lit").first).to_be_in_viewport(ratio=1)


def test_audit_by_link_then_back_and_share(phone):
    link = "#count?hand=5H5D5SJC&cut=5C&declared=28"
    phone.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    phone.open(link).shows("Worth 29. Missed 1.")
    phone.tap("Share").shows("Link copied", "#message")
    assert phone.page.evaluate("navigator.clipboard.readText()") == phone.pages.url + link
    phone.tap("Clear", "Help").shows("Glossary", "main")
    phone.page.go_back()
    phone.shows("Count a hand")
    phone.page.go_back()
    phone.shows("Worth 29. Missed 1.")


def test_typing_keeps_focus_and_caret(phone):
    box = phone.open().page.get_by_role("textbox", name="Cards")
    box.press_sequentially("5h 5s jc 5c")
    box.press("Home")
    phone.page.keyboard.type("5d ")
    expect(box).to_have_value("5d 5h 5s jc 5c")
    phone.shows("Worth 29.").tap("Clear")
    expect(box).to_have_value("")


def test_taps_fetch_nothing(phone):
    devtools = phone.open().saved_offline().page.context.new_cdp_session(phone.page)
    asked = []
    devtools.on("Network.requestWillBeSent", lambda event: asked.append(event["request"]["url"]))
    devtools.send("Network.enable")
    phone.tap(8, 7, 6, "ace", "ace", 11).shows("Worth 13.")
    assert [url for url in asked if not url.startswith("data:")] == []


def test_markup_stays_text(phone):
    phone.open(f"#count?hand={quote(MARKUP)}&called={quote(MARKUP)}").shows("<img/src=x>")
    phone.page.get_by_role("textbox", name="Cards").fill("5 5 5 J 5")
    phone.page.get_by_role("textbox", name="Declared").fill(MARKUP)
    phone.shows("<img/src=x>").open(f"#{MARKUP}").shows("no screen")
    assert phone.page.locator("img").count() == 0


def test_works_offline_with_its_settings(phone):
    phone.open("#settings").tap("Teaching", "Count").go_offline()
    phone.tap(8, 7, 6, "ace", "ace", 10).shows("half the miss is 1.5")
