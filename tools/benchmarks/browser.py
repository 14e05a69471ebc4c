"""What the benchmarks that run in the page have in common."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page, sync_playwright

from tools.pages import chromium_options

PATIENCE = 120_000  # milliseconds
_OPEN_LINK = """async (link) => {
    const changed = new Promise((done) => addEventListener("hashchange", done, { once: true }));
    const start = performance.now();
    location.hash = link;
    await changed;
    while (document.querySelector("#result progress")) await new Promise(setTimeout);
    if (document.querySelector("#result.bad")) throw new Error(link);
    const took = performance.now() - start;
    // Drawing this answer would otherwise be charged to the next question.
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50)));
    return took;
}"""


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**chromium_options())


def phone(browser: Browser, slowdown: int = 1) -> Page:
    page = browser.new_page(viewport={"width": 390, "height": 844})
    page.set_default_timeout(PATIENCE)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    return page


def wait_until_offline_ready(page: Page) -> None:
    page.get_by_text("Ready offline.").wait_for(state="attached")


def open_link(page: Page, link: str) -> float:
    """Milliseconds until the link's answer is in the page."""
    return float(page.evaluate(_OPEN_LINK, link))


def appears(page: Page, selector: str) -> float:
    """Milliseconds from the start of the page's load until something is in it."""
    wait = """async ([selector, patience]) => {
        const end = performance.now() + patience;
        while (!document.querySelector(selector)) {
            if (performance.now() > end) throw new Error(`${selector} did not appear.`);
            await new Promise(setTimeout);
        }
        return performance.now();
    }"""
    return float(page.evaluate(wait, [selector, PATIENCE]))


def tap(page: Page, selector: str) -> float:
    """Milliseconds from a tap until the page is laid out."""
    click = """(selector) => {
        const key = document.querySelector(selector);
        const start = performance.now();
        key.click();
        document.body.getBoundingClientRect();
        return performance.now() - start;
    }"""
    return float(page.evaluate(click, selector))
