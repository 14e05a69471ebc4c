"""Each fault ends in a working app or a clear message, with nothing lost."""

import pytest
from playwright.sync_api import expect

from muggins.site import build
from tests.browser.phone import Phone
from tests.browser.test_board import begin, peg, stands
from tests.browser.test_loading import WASM

EVICT = "caches.keys().then(names => Promise.all(names.map(name => caches.delete(name))))"
LOOK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (registration.installing) await new Promise((done) => setTimeout(done, 20));
    return Boolean(registration.waiting);
}"""


def release(parts):
    """A new version, with one file changed in a way that a test can see."""
    main = parts["main.py"] + b"window.document.title = 'Second'\n"
    return build.finish(parts | {"main.py": main})


def test_a_first_load_that_fails_or_is_interrupted_and_a_cache_that_is_evicted(phone, pages):
    """These are one journey, since each would otherwise pay for a first visit."""
    wasm = pages.files.pop(WASM)
    phone.page.goto(pages.url + "#count?hand=5H5D5SJC&cut=5C")
    phone.shows("could not", "#loading")
    pages.files[WASM], pages.cut_short = wasm, {WASM}
    with phone.page.expect_navigation():
        phone.tap("Try again")
    phone.shows("could not", "#loading")
    pages.cut_short.clear()
    phone.tap("Try again").ready().shows("Worth 29")
    phone.faults.clear()  # the runtime's own complaints about the missing file

    peg(begin(phone), 0, 6).saved_offline().page.evaluate(EVICT)
    stands(phone.reload().go_offline(), 6, 0)
    phone.page.evaluate(EVICT)
    phone.page.reload()
    phone.shows("needs the network once more", "body")
    saved = phone.page.evaluate("Object.keys(localStorage)")
    assert sum(key.startswith("muggins:") for key in saved) == 2


def test_an_update_with_two_tabs_and_a_game_in_progress(phone, pages, parts):
    peg(begin(phone), 0, 6).saved_offline()
    phone.page.evaluate("caches.open('another-app').then(cache => cache.put('x', new Response()))")

    # One that is half deployed is not installed, and the old one still starts.
    pages.sent.clear()
    pages.files = release(parts) | {"main.py": parts["main.py"]}
    assert not phone.page.evaluate(LOOK_FOR_UPDATE)
    other = Phone(phone.page.context.new_page(), pages).open("#board").saved_offline()
    stands(other, 6, 0)

    # A whole one is found at the next launch, and offered. Only what changed is fetched.
    pages.files = release(parts)
    expect(phone.reload().page).to_have_title("Muggins: cribbage referee, calculator and coach")
    phone.tap("Reload to update")
    expect(phone.page).to_have_title("Second")
    assert {name for name, _ in pages.sent} == {"sw.js", "index.html", "main.py"}

    # The old tab still works.
    peg(other, 1, 4).tap("More").tap("What to throw", within="#advice-0").shows("What to throw?")
    stands(phone.ready(), 6, 4)
    other.tap("Reload to update")
    expect(other.page).to_have_title("Second")
    assert other.page.evaluate("caches.has('another-app')")


@pytest.mark.slow
@pytest.mark.shared_tab
def test_a_link_is_followed_though_a_message_comes_before_its_event(phone):
    tap_both = """document.querySelector("a[href='#help']").click();
        document.querySelector("#ranks button").click();"""
    phone.open().page.evaluate(tap_both)
    phone.shows("Using Muggins", "main")


@pytest.mark.new_tab
def test_without_service_workers(phone):
    phone.page.add_init_script("delete Navigator.prototype.serviceWorker")
    phone.open("#count?hand=555J&cut=5").shows("Worth 28").shows("while you are online", "footer")


def test_a_browser_that_is_too_old(phone, pages):
    phone.page.add_init_script("delete WebAssembly.Tag")
    phone.page.goto(pages.url)
    phone.shows("too old", "#loading")


@pytest.mark.new_tab
def test_an_unexpected_error_leaves_the_app_usable(phone):
    broken = (
        'import importlib\nimportlib.import_module("muggins.ui.screens.help.view")._terms = None\n'
    )
    broken += "import muggins.ui.widgets.card_input as broken\nbroken.with_suit = None\n"
    phone.open().run_python(broken).tap(5, "hearts").shows("Something went wrong", "#message")
    phone.tap("OK", "Help").shows("Something went wrong")
    phone.tap("Count", 5, 5, "jack", 5).shows("Worth 28")
    assert [fault.split()[0] for fault in phone.faults] == ["Traceback"] * 2
    phone.faults.clear()
