"""The page before Python is up."""

import random

from playwright.sync_api import expect

from muggins.ui.nodes import walk
from tests.browser.test_loading import WASM
from tests.ui.player import Player, name

# Each key and card as the player meets it, with its place.
SHOWN = """() => [...document.querySelectorAll(".hand > *, .keypad :is(a, button)")].map(key => {
    const said = (key.querySelector(".unseen") ?? key).textContent;
    return [said, Boolean(key.disabled), key.getAttribute("aria-pressed"), key.className];
})"""
FRAME = """[...document.querySelectorAll("header a, #tabs a")].filter((way) => way.offsetWidth)
    .map((way) => way.textContent + (way.ariaCurrent ? "*" : ""))"""
FOLLOW = """(link) => new Promise((done) => {
    addEventListener("hashchange", () => done(), { once: true });
    location.hash = link;
})"""
PLACES = """[...document.querySelectorAll("#result, .card, .keypad button")]
    .map(part => [part.offsetLeft, part.offsetTop])"""


def hold_python(phone, link=""):
    held = []
    phone.page.route(f"**/{WASM}", lambda route: held.append(route))
    phone.page.goto(phone.pages.url + link, wait_until="domcontentloaded")

    def release():
        while not held:
            phone.page.wait_for_timeout(20)
        held[0].continue_()
        return phone.ready()

    return release


def test_a_count_comes_before_python_and_the_hand_over_moves_nothing(phone):
    release = hold_python(phone)
    phone.tap_steadily(8, "clubs", 7, "hearts", 6, "jack", "ace").shows("So far 7. Fifteen two")
    phone.shows("Nobs is still to be added").tap("Card 4: jack", "ace").shows("Worth 13.")
    phone.tap("Board").page.wait_for_selector("body.waiting")
    phone.tap("Count").shows("Worth 13.").page.wait_for_selector("body:not(.waiting)")
    before = phone.page.evaluate(SHOWN), phone.page.evaluate(PLACES), phone.result.inner_text()
    assert phone.page.locator("body.ready").count() == 0
    release()
    assert (
        phone.page.evaluate(SHOWN),
        phone.page.evaluate(PLACES),
        phone.result.inner_text(),
    ) == before
    assert phone.page.url.endswith("#count?hand=8C-7H-6-A&cut=A")


def test_the_frame_of_the_opening_screen_comes_before_python(phone):
    links = ["#help", "#game?id=0", "#pegging?hand=5", "#games", "#learn", "#pegging", "#discard"]

    def frames():
        for link in links:
            phone.page.evaluate(FOLLOW, link)
            yield phone.page.evaluate(FRAME)

    release = hold_python(phone, "#board")
    assert "Board*" in phone.page.evaluate(FRAME)
    early = list(frames())
    release()
    assert early[1] == []
    assert list(frames()) == early


def test_a_hand_tapped_in_before_python_outlasts_a_reload(phone):
    hold_python(phone)
    phone.tap(8, "clubs", 7, "hearts", 6).page.reload(wait_until="domcontentloaded")
    phone.tap("ace", "ace").shows("Worth 13.").tap("Next hand*", 5, "Board")
    phone.page.reload(wait_until="domcontentloaded")
    expect(phone.tap("Count").control("Cut: ace")).to_be_visible()
    expect(phone.control("Card 1: five")).to_be_visible()


def test_a_later_visit_opens_on_the_tab_that_was_last_used(phone):
    hold_python(phone)
    phone.tap("Board").page.goto("about:blank")
    for link, opened in (("#count?hand=5", "#count?hand=5"), ("", "#board")):
        phone.page.goto(phone.pages.url + link, wait_until="domcontentloaded")
        assert phone.page.evaluate("location.hash") == opened
        phone.page.goto("about:blank")


def test_a_tap_that_only_python_can_answer_is_kept(phone):
    release = hold_python(phone, "#count?hand=5H5D5SJC&cut=5C")
    phone.shows("So far 28.").tap("Audit").shows("Audit is coming", "#taken")
    release().tap(28).shows("Worth 29. Missed 1.")


def test_what_the_table_cannot_answer_waits_for_python(phone):
    hold_python(phone)
    page = phone.page
    for link in (
        "hand=5H5D5SJC&cut=5C&declared=28",
        "hand=5H5H5SJC&cut=5C",
        "hand=5-5-5-5&cut=5",
        "hand=5H5D5SJC&cut=5C&game=seven-card",
    ):
        page.evaluate("link => location.hash = link", f"#count?{link}")
        expect(phone.result).to_be_hidden()
        page.evaluate("location.hash = '#count'")
        expect(phone.result).to_be_visible()
    page.evaluate("""localStorage["muggins:settings"] = '{"version": 1, "game": "five-card"}'""")
    page.reload(wait_until="domcontentloaded")
    expect(phone.result).to_be_hidden()


def test_any_taps_show_what_python_would(phone):
    hold_python(phone)
    rng, player, counted = random.Random(1), Player(), 0
    # One call a tap, since each call to the browser costs more than the tap does.
    click = f"""name => {{
        document.querySelector(`[data-do="${{name}}"]`).click();
        return [({SHOWN})(), location.hash, document.querySelector("#result").textContent];
    }}"""
    for _ in range(400):
        keys = [
            node
            for node in walk(player.find("count-screen"))
            if node.sends
            and "disabled" not in node.attrs
            and not node.attrs["data-do"].startswith(("OpenPane", "TapUnknown"))
        ]
        key = rng.choice(keys)
        player.press(key)
        drawn, link, answer = phone.page.evaluate(click, key.attrs["data-do"])
        wanted = [
            (name(node), "disabled" in node.attrs)
            for node in walk(player.find("count-screen"))
            if (node.tag == "button" or "button" in node.attrs.get("class", "").split())
            and not node.attrs.get("data-do", "").startswith("OpenPane")
        ]
        shown = [(said, disabled) for said, disabled, *_ in drawn]
        assert [key for key in shown if "Unknown" not in key[0]] == [
            key for key in wanted if "Unknown" not in key[0]
        ]
        assert link == player.link
        early, true = " ".join(answer.split()), player.read()
        if true.startswith("Worth") and not early.startswith("So far"):
            assert early == true
            counted += 1
    assert counted > 20
