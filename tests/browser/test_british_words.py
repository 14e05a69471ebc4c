"""A British browser has its own words both before and after Python is up."""

from playwright.sync_api import expect

from tests.browser.test_early_count import hold_python

IN_BRITAIN = 'Object.defineProperty(navigator, "language", { value: "en-GB" })'
WORDS = """[...document.querySelectorAll(".hand, .hand > *, #result")].map(
    (part) => [part.textContent, part.ariaLabel, part.dataset.whose].join())"""


def test_the_early_count_has_the_words_that_python_will(phone):
    phone.page.add_init_script(IN_BRITAIN)
    release = hold_python(phone, "#count?hand=8C7H6SAD&cut=AC&crib=on")
    expect(phone.page.locator(".hand")).to_have_attribute("data-whose", "Box")
    early = phone.page.evaluate(WORDS)[1:]
    assert any("Turn-up: ace" in words for words in early)
    release()
    assert phone.page.evaluate(WORDS)[1:] == early
    phone.tap("Settings", "American", "Count")
    expect(phone.page.locator(".hand")).to_have_attribute("data-whose", "Crib")
