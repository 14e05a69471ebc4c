"""The page before Python is up."""

import json
import random

from playwright.sync_api import expect

from muggins.ui.runtime.nodes import walk
from tests.browser.test_loading import WASM
from tests.ui.player import Player, name

# Each key and card as the player meets it, with its place.
SHOWN = """() => [...document.querySelectorAll(".hand > *, .keypad :is(a, button)")].map(key => {
    const said = (key.querySelector(".unseen") ?? key).textContent;
    return [said, Boolean(key.disabled), key.getAttribute("aria-pressed"), key.className,
        key.dataset.do ?? null];
})"""
FRAME = """[...document.querySelectorAll("header a, #tabs a")].filter((way) => way.offsetWidth)
    .map((way) => way.textContent + (way.ariaCurrent ? "*" : ""))"""
FOLLOW = """(link) => new Promise((done) => {
    addEventListener("hashchange", () => done(), { once: true });
    location.hash = link;
})"""
PLACES = """[...document.querySelectorAll("#result, .card, .keypad button")]
    .map(part => [part.offsetLeft, part.offsetTop])"""
WAITING = ("OpenPane", "Light", "Answer")  # the taps that wait for Python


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


def test_a_typed_hand_has_its_proof_and_its_questions_before_python(phone):
    release = hold_python(phone)
    phone.page.keyboard.type("456jj")
    phone.tap("Cut: jack", 5).shows("Flush?", "#asking").shows("Nobs?", "#proof")
    before = phone.page.evaluate(SHOWN), phone.page.evaluate(PLACES)
    assert (release().page.evaluate(SHOWN), phone.page.evaluate(PLACES)) == before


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
    phone.shows("So far 28.").tap("They said").shows("They said is coming", "#taken")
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


def unspaced(text):
    return "".join(text.split()).replace("\ufe0e", "")


def random_taps(count):
    """Each tap's name, with the keys, the link and the answer that Python then shows."""
    rng, player = random.Random(1), Player()

    def keys():
        return [
            node
            for node in walk(player.find("count-screen"))
            if (node.tag == "button" or "button" in node.attrs.get("class", "").split())
            and not node.attrs.get("class", "").startswith("for-")
            and not name(node).startswith(("Flush", "Nobs"))  # only Python scores suits
            and "Unknown" not in name(node)
        ]

    shown = keys()
    for _ in range(count):
        usable = [key for key in shown if key.sends and "disabled" not in key.attrs]
        key = rng.choice([key for key in usable if not key.attrs["data-do"].startswith(WAITING)])
        player.press(key)
        shown = keys()
        wanted = [
            [unspaced(name(node)), "disabled" in node.attrs, node.attrs.get("data-do")]
            for node in shown
        ]
        yield key.attrs["data-do"], wanted, player.link, player.read()


def test_any_taps_show_what_python_would(phone):
    hold_python(phone)
    taps, counted = list(random_taps(400)), 0
    # One call and one text, since Playwright's own handling costs more than the taps do.
    tap_all = f"""names => JSON.stringify(names.map((name) => {{
        document.querySelector(`[data-do="${{name}}"]`).click();
        return [({SHOWN})(), location.hash, document.querySelector("#result").textContent];
    }}))"""
    seen = json.loads(phone.page.evaluate(tap_all, [tap for tap, *_ in taps]))
    for (_, wanted, link, true), (drawn, early_link, answer) in zip(taps, seen, strict=True):
        keys = [[unspaced(said), off, tap] for said, off, *_, tap in drawn if "Unknown" not in said]
        assert keys == wanted
        assert early_link == link
        early = " ".join(answer.split())
        if true.startswith("Worth") and not early.startswith("So far"):
            assert early == true
            counted += 1
    assert counted > 20


def test_the_chosen_theme_shows_before_python_is_up(phone):
    saved = Player("#settings").tap("Dark").storage.texts
    phone.page.add_init_script(f"Object.assign(localStorage, {json.dumps(saved)})")
    release, root = hold_python(phone, "#settings"), phone.page.locator("html")
    expect(root).to_have_css("color-scheme", "dark")
    release().tap("Auto")
    expect(root).to_have_css("color-scheme", "light")
