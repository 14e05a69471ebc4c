"""Each fault ends in a working app or a clear message, with nothing lost."""

import pytest
from playwright.sync_api import expect

from muggins.site import build
from tests.browser.phone import Phone
from tests.browser.test_board import begin, peg, stands
from tests.browser.test_loading import WASM, release

EVICT = "caches.keys().then(names => Promise.all(names.map(name => caches.delete(name))))"
LOOK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (registration.installing) await new Promise((done) => setTimeout(done, 20));
    return Boolean(registration.waiting);
}"""


def test_an_interrupted_first_load(phone, pages):
    pages.cut_short.add(WASM)
    phone.page.goto(pages.url + "#count?hand=5H5D5SJC&cut=5C")
    phone.shows("could not", "#loading")
    pages.cut_short.clear()
    phone.tap("Try again").ready().shows("Worth 29").go_offline().shows("Worth 29")
    phone.faults.clear()


def test_a_half_deployed_update_is_not_installed(phone, pages, parts):
    peg(begin(phone), 0, 6).saved_offline()
    pages.files = release(parts) | {"main.py": parts["main.py"]}
    assert not phone.page.evaluate(LOOK_FOR_UPDATE)
    stands(phone.reload(), 6, 0)
    pages.files = release(parts)
    assert phone.page.evaluate(LOOK_FOR_UPDATE)


def test_an_update_with_two_tabs_and_a_game_in_progress(phone, pages, parts):
    peg(begin(phone), 0, 6).saved_offline()
    phone.page.evaluate("caches.open('another-app').then(cache => cache.put('x', new Response()))")
    other = Phone(phone.page.context.new_page(), pages).open("#board").saved_offline()
    pages.files = release(parts)
    phone.page.evaluate(LOOK_FOR_UPDATE)
    phone.tap("Reload to update")
    expect(phone.page).to_have_title("Second")
    peg(other, 1, 4).tap("More").tap("What to throw", within="#advice-0").shows(
        "What to throw?"
    )  # the old tab still works
    stands(phone.ready(), 6, 4)
    other.tap("Reload to update")
    expect(other.page).to_have_title("Second")
    assert other.page.evaluate("caches.has('another-app')")


def test_an_evicted_cache_is_filled_again_or_explained(phone):
    peg(begin(phone), 0, 6).saved_offline().page.evaluate(EVICT)
    stands(phone.reload().go_offline(), 6, 0)
    phone.page.evaluate(EVICT)
    phone.page.reload()
    phone.shows("needs the network once more", "body")
    saved = phone.page.evaluate("Object.keys(localStorage)")
    assert sum(key.startswith("muggins:") for key in saved) == 2


@pytest.mark.shared_tab
def test_a_link_is_followed_though_a_message_comes_before_its_event(phone):
    tap_both = """document.querySelector("a[href='#help']").click();
        document.querySelector("#ranks button").click();"""
    phone.open().page.evaluate(tap_both)
    phone.shows("Using Muggins", "main")


def test_without_service_workers(phone):
    phone.page.add_init_script("delete Navigator.prototype.serviceWorker")
    phone.open("#count?hand=555J&cut=5").shows("Worth 28").shows("while you are online", "footer")


def test_a_browser_that_is_too_old(phone, pages):
    phone.page.add_init_script("delete WebAssembly.Tag")
    phone.page.goto(pages.url)
    phone.shows("too old", "#loading")


def test_an_unexpected_error_leaves_the_app_usable(phone, pages, parts):
    broken = b"import muggins.ui.screens.help as broken\nbroken._terms = None\n"
    broken += b"import muggins.ui.widgets.card_input as broken\nbroken.with_suit = None\n"
    pages.files = build.finish(parts | {"main.py": parts["main.py"] + broken})
    phone.open().tap(5, "hearts").shows("Something went wrong", "#message")
    phone.tap("OK", "Help").shows("Something went wrong")
    phone.tap("Count", 5, 5, "jack", 5).shows("Worth 28")
    assert [fault.split()[0] for fault in phone.faults] == ["Traceback"] * 2
    phone.faults.clear()
