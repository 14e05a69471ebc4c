"""A friend's link on an iPhone, and the styles that stand in for newer ones."""

import pytest
from playwright.sync_api import expect

from muggins.ui.routes import links
from tests.browser.test_early_count import hold_python

_IN_SAFARI = "navigator.standalone = false"
_TIMER_AT = """(seconds) => {
    const timer = document.querySelector(".timer");
    for (const one of timer.getAnimations()) one.currentTime = seconds * 1000;
    return getComputedStyle(timer, "::before").content.replace(/\\D/g, "");
}"""
_ROOM_AROUND = """() => {
    const { top, bottom } = result.getBoundingClientRect();
    const [first, last] = [result.firstElementChild, result.lastElementChild];
    return [first.getBoundingClientRect().top - top, bottom - last.getBoundingClientRect().bottom];
}"""


@pytest.mark.new_tab
def test_safari_offers_to_copy_a_link_that_play_then_opens(phone):
    phone.page.add_init_script(_IN_SAFARI)
    phone.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    phone.open(links.to_send("#game?seed=abc&dealer=them") + ".").tap("Copy the link")
    copied = phone.shows("Copied", "#message").page.evaluate("navigator.clipboard.readText()")
    phone.tap("Other games").page.get_by_label("Open a link").fill(f"Play me!\n{copied}.")
    phone.tap("Open").shows("Muggins deals first")


def test_a_shared_hand_is_counted_before_python_is_up(phone):
    release = hold_python(phone, links.to_send("#count?hand=5H5D5SKC&cut=5C") + ".")
    phone.shows("Worth 28")
    release().shows("Worth 28")


@pytest.mark.slow
@pytest.mark.shared_tab
def test_other_browsers_are_not_told_about_the_home_screen(phone):
    expect(phone.open("#daily").shows("Today's game").control("Copy the link")).to_be_hidden()


@pytest.mark.shared_tab
def test_an_answer_is_centred_and_a_long_one_starts_in_view(phone):
    page = phone.open("#count?hand=5H5D5SJC&cut=5C&declared=28").shows("29").page
    above, below = phone.at_rest(f"({_ROOM_AROUND})()")
    assert above == pytest.approx(below, abs=1)
    page.evaluate("result.style.maxHeight = '20px'")
    above, below = page.evaluate(_ROOM_AROUND)
    page.evaluate("result.removeAttribute('style')")
    assert above >= 0 > below


@pytest.mark.shared_tab
def test_the_timer_counts_the_seconds(phone):
    phone.open("#train")
    phone.tap("Timer", "Count it*")
    shown = [phone.page.evaluate(_TIMER_AT, at) for at in (0.5, 9.5, 10.5, 119.5, 500)]
    assert shown == ["0", "9", "10", "119", "120"]
