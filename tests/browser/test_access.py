"""Every screen, empty and filled, for every eye and hand."""

import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from muggins.site import runtime
from muggins.table.game import Help
from muggins.ui.runtime.nodes import walk
from tests.notation.test_transcript import GAME
from tests.records.test_archive import VERSION_1
from tests.ui.player import text
from tests.ui.test_friend import compare, friend_of, sender
from tests.ui.ways_in import WAYS_IN, go_in

REVIEW = f"#review?text={quote(GAME)}"
EMPTY = """#count #pegging #discard #pegging?advice=on #board #games #club #game #daily #review
#record #train #lessons #progress""".split()
FILLED = [
    ("#count?hand=8-7-6-J&cut=A&declared=5", None),
    ("#count?hand=8-7-6-J&cut=A&seat=dealer", ".chip"),
    ("#count?hand=8-7-6-J&cut=2", ".for-audit"),
    ("#count?hand=4H5H6HJH&muggins=off", ".for-more"),
    ("#count?hand=TH5DQSJCKC&cut=TD&game=seven-card", None),
    ("#count?hand=4H5H??&crib=on", ".actions [data-do^=OpenPane]"),
    ("#count?pairs=2", None),
    ("#count?pairs=2&declared=4", None),
    ("#count?hand=zz", None),
    ("#pegging?played=3H-4-4-5-K-go-A", ".for-detail"),
    ("#pegging?played=4-6-5&card=3&pegged=3", ".laid"),
    ("#pegging?played=K-Q-5-go-go-A", None),
    ("#pegging?hand=4H5D7SJC&played=4&dealer=me&score=100-110", None),
    ("#discard?hand=5C5D6H7STDQC&role=dealer&score=64-61", "#runners-up button"),
    ("#discard?hand=5C5D6H7STDQC&role=pone", None),
    ("#discard?hand=5C5D6H7STDQC&role=pone&score=88-96", ".for-score"),
    ("#games", "#games li:last-child .line"),  # opens the finished two-player game
    ("#board", "[data-do*=MORE], [data-do='ShowChances(on=True)']"),
    ("#board", "[data-do*=DETAIL], #sheet button"),
    ("#games", "#games li:first-child .line"),  # and the unfinished one of three players
    ("#board", "[data-do*=play_by_cards]"),
    ("#board", "[data-do='Key.SKIP']"),
    ("#board", "[data-do*=show_by_cards]"),
    ("#games", "#players .line"),
    ("#train?drill=count&cards=8C7D6HASAD", None),
    ("#train?drill=count&cards=8C7D6HASAH", "#keys button"),
    ("#train?drill=catch&cards=5H5D5SJC5C&says=28", "[data-do*=muggins]"),
    ("#train?drill=peg&cards=6-7-8-9-go-A-2-3-K&card=3", None),
    ("#train?drill=throw&cards=5C5D6H7SQCKD", ".card"),
    ("#train?drill=lay", None),
    ("#train?drill=win", None),
    ("#game?seed=abc&dealer=them", None),
    ("#game?seed=abc&dealer=them", "[data-do='Key.PLAY'], .hand button"),
    ("#game", "#lobby .main, .hand button, .held button:last-child, [data-do*=THROW]"),
    ("#game", "#lobby .main, [data-do*=HINT]:enabled"),
    ("#game", "#lobby .main, [data-do='Pane.MENU']"),
    ("#game", "#lobby .main, [data-do='Pane.BOARD']"),
    ("#review", "[data-do*=TAP_IN]"),
    (REVIEW, None),
    (REVIEW, "#takeaways .line, [data-do*=TURN_OVER]"),
    (REVIEW, ".game-keys .main, .game-keys [data-do*='to_try=True']"),
    (REVIEW, ".game-keys .main, [data-do*=DEALS]"),
    (REVIEW, "[data-do*=MORE]"),
    ("#progress", None),
    ("#club?kind=round-robin&players=Ann,Bob,Cy", "[data-do='Key.START']"),
    ("#club?kind=legs&name1=Ann&name2=Bob", "[data-do='Key.START'], [data-do^=Enter]"),
    ("#lessons?name=runs&step=6&said=10", None),
    ("#lessons?name=position&step=3&said=0", None),
    ("#lessons?name=lastdeal&step=4&picked=2&said=0", None),
]
# Axe need not work out a selector for each node, since a fault is told by its markup.
AXE = """options => axe.run({...options, resultTypes: ["violations"], selectors: false})
    .then(({violations}) => violations.flatMap(v => v.nodes.map(n => [v.id, n.html])))"""
# The dark theme changes only colours.
AXE_OPTIONS = {"light": {}, "dark": {"runOnly": ["color-contrast", "link-in-text-block"]}}
SMALL = """[...document.querySelectorAll("button, .button, nav a, header a, summary, .field input")]
    .filter(key => key.checkVisibility() && !key.matches(".card"))
    .filter(key => Math.min(key.offsetWidth, key.offsetHeight) < 44).map(key => key.outerHTML)"""
# Text counts at its drawn size, in a scaled drawing or card too. The stylesheet adds some text.
SMALL_TEXT = """[...document.querySelectorAll("body *")]
    .filter(e => e.checkVisibility() && !e.closest(".unseen")).flatMap(e => {
        const card = e.closest(".card"), shrunk = card && getComputedStyle(card).transform;
        const scale = (e.getScreenCTM?.() ?? new DOMMatrix(shrunk ?? "none")).d;
        const hasText = [...e.childNodes].some(n => n.nodeType === Node.TEXT_NODE && n.data.trim());
        const added = ["::before", "::after"].map(part => getComputedStyle(e, part))
            .filter(one => one.display !== "none" && /^(?!none|normal|""$)/.test(one.content));
        return [...added, ...(hasText || e.matches("input, textarea") ? [getComputedStyle(e)] : [])]
            .map(style => parseFloat(style.fontSize) * scale).filter(size => size < 13.99)
            .map(size => [size, e.outerHTML.slice(0, 80)]);
    })"""
# A list that scrolls by itself has to be in view, though not all of its keys.
OUT_OF_VIEW = """[...document.querySelectorAll(".stage :is(.card, button)")]
    .filter(e => e.checkVisibility() && !e.closest(".pane, #result"))
    .filter(e => {
        const box = (e.closest("#chips, #keys .numbers, #worksheet") ?? e).getBoundingClientRect();
        const room = e.closest(".baize, main").getBoundingClientRect();
        const floor = Math.min(room.bottom, tabs.getBoundingClientRect().top);
        return box.top < room.top - 1 || box.bottom > floor + 1 || box.right > innerWidth + 1;
    }).map(e => e.outerHTML.slice(0, 80))"""
LARGE_FONT = 150  # percent, which is a default font of 24 px
TEXT_SIZE = "percent => document.documentElement.style.fontSize = `${percent}%`"
TOO_WIDE = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


def title(player):
    heading = next(node for node in walk(player.view()) if node.tag == "h1")
    return re.compile(re.escape(text(heading).rpartition(": ")[2]))


def screens(phone):
    page = phone.page

    def show(link, selector=None):
        phone.open(link)
        page.wait_for_timeout(50)
        expect(page.locator("#result progress")).to_have_count(0)
        for one in selector.split(", ") if selector else ():
            page.locator(one).first.dispatch_event("click")
        page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
        page.evaluate("scrollTo(0, 0)")
        return link

    yield from map(show, EMPTY)
    phone.open("#games").page.locator("input[type=file]").set_input_files(VERSION_1)
    phone.shows("3 games").tap("Settings", "Six-card")
    yield from (show(*screen) for screen in FILLED)
    friend = compare(friend_of(sender(helps=(Help(hints=2), Help()))))
    friend.view()  # this reviews both games
    phone.restart("#help", friend.storage.texts)
    yield from map(show, (friend.link, "#record", "#progress"))
    for way in WAYS_IN:
        player = go_in(way).wait()
        phone.restart(player.link, player.storage.texts)
        expect(page.locator("h1")).to_have_text(title(player))
        expect(page.locator("#bad-link")).to_have_count(0)
        yield show(player.link)


def measured(page, *checks):
    """Each check's faults at its size of text. In one call, the page is laid out but not drawn."""
    steps = [f"(({TEXT_SIZE})({percent}), {script})" for _, percent, script in checks]
    found = page.evaluate(f"[{', '.join(steps)}]")
    return [(*check[:2], fault) for check, fault in zip(checks, found, strict=True) if fault]


def found_on_a_small_phone(page):
    page.set_viewport_size({"width": 375, "height": 553})
    yield from measured(
        page, ("out of view", LARGE_FONT, OUT_OF_VIEW), ("small text", 100, SMALL_TEXT)
    )
    for scheme, options in AXE_OPTIONS.items():
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        yield from ((scheme, fault) for fault in page.evaluate(AXE, options))


def found_when_cramped(page):
    checks = [
        (name, percent, script)
        for percent in (200, 100)
        for name, script in (("too wide", TOO_WIDE), ("small key", SMALL))
    ]
    for width, height in ((320, 568), (844, 390)):
        page.set_viewport_size({"width": width, "height": height})
        for fault in measured(page, *checks, ("small text", 100, SMALL_TEXT)):
            yield width, *fault


@pytest.mark.slow
@pytest.mark.shared_tab
def test_axe_large_text_a_narrow_phone_and_landscape(phone):
    source = (runtime.install(dev=True) / "axe-core" / "axe.min.js").read_text(encoding="utf-8")
    page, found = phone.open().page, []
    page.evaluate(source)
    for link in screens(phone):
        found += [
            (link, *fault) for fault in (*found_when_cramped(page), *found_on_a_small_phone(page))
        ]
    assert not found, "\n".join(map(str, found))


@pytest.mark.shared_tab
def test_safe_areas_and_reduced_motion(phone):
    page = phone.open().page
    insets = {"top": 47, "bottom": 34, "left": 0, "right": 0}
    phone.set_safe_area(insets)
    tab = phone.control("Count").bounding_box()
    assert phone.control("Help").bounding_box()["y"] >= 47
    assert tab["y"] + tab["height"] <= 553 - 34
    page.emulate_media(reduced_motion="reduce")
    expect(page.locator(".card").first).to_have_css("transition-duration", "0s")


@pytest.mark.shared_tab
def test_an_audit_by_keyboard_alone_is_read_out_in_words(phone):
    page = phone.open().page
    for name in ("8", "7", "6", "ace", "ace", "They said", "11"):
        key = phone.control(name).element_handle()
        for _ in range(80):
            if key.evaluate("key => key === document.activeElement"):
                break
            page.keyboard.press("Tab")
        page.keyboard.press("Enter")
    expect(page.get_by_role("status").filter(has_text="Missed 2")).to_be_focused()
    expect(phone.control("Cut: ace")).to_be_visible()
