"""Opening each screen that reads the store, with 10 stored games and with 1,000."""

from collections import defaultdict
from statistics import median
from time import perf_counter

from playwright.sync_api import Page

from muggins.coach.drills.questions import DRILLS
from muggins.site import build
from tools.benchmarks import browser, full_store
from tools.pages import Pages

_VISITS = 4
# Each link, and what shows that it is open. A drill in strategy then looks for a position, which
# takes as long as chance has it.
_LINKS = {
    "#game": "#lobby",
    "#games": "#solo-games",
    "#record": "#levels",
    "#review": "a[href^='#review?game=']",
    "#progress": "#habits",
    "#board": "#play-keys",
} | {f"#train?drill={drill}": "[data-tab=Learn][aria-current]" for drill in DRILLS}
_OPEN = """async ([link, selector]) => {
    const start = performance.now();
    location.hash = link;
    while (!document.querySelector(selector)) await new Promise(setTimeout);
    document.body.getBoundingClientRect();
    return performance.now() - start;
}"""
_WATCH = """() => {
    window.longest = 0;
    new PerformanceObserver((tasks) => tasks.getEntries().forEach(
        (task) => window.longest = Math.max(window.longest, task.duration)
    )).observe({ type: "longtask" });
}"""


def _launch(page: Page) -> None:
    page.evaluate("history.replaceState(null, '', '#count')")
    page.reload()
    browser.appears(page, "body.ready")


def _long_job(page: Page, what: str, began: float) -> None:
    longest = page.evaluate("window.longest")
    print(f"  {what} takes {perf_counter() - began:.1f} s, and holds the page for {longest:.0f} ms")
    page.evaluate("window.longest = 0")


def _index(page: Page) -> None:
    for link in ("#record", "#games"):
        browser.open_link(page, link)


def _fill(page: Page, number: int) -> None:
    """Start from a store with no index, and move it to an empty one by a backup."""
    page.evaluate("texts => Object.assign(localStorage, texts) && 0", full_store.texts(number))
    _launch(page)
    page.evaluate(_WATCH)
    began = perf_counter()
    _index(page)
    _long_job(page, "Making the indexes", began)
    began = perf_counter()
    with page.expect_download() as download:
        page.get_by_role("button", name="Export").click()
        page.wait_for_selector("#task", state="detached")
        if (save := page.get_by_role("button", name="Save the backup")).count():
            save.click()
    _long_job(page, "An export", began)
    page.evaluate("localStorage.clear()")
    began = perf_counter()
    page.set_input_files("#import", download.value.path())
    page.wait_for_selector("#imported p")
    _long_job(page, "An import", began)
    _index(page)


def main() -> None:
    with Pages(build.finish(build.gather())) as pages, browser.chromium() as chromium:
        tabs = {number: browser.phone(chromium) for number in (10, 1000)}
        for number, page in tabs.items():
            print(f"{number:,} games")
            page.goto(pages.url)
            browser.wait_until_offline_ready(page)
            _fill(page, number)
        times = defaultdict[tuple[str, int], list[float]](list)
        for link in [*_LINKS] * _VISITS:
            for number, page in tabs.items():  # by turns, so that a busy machine slows both
                _launch(page)
                times[link, number].append(page.evaluate(_OPEN, [link, _LINKS[link]]))
                if link == "#board":
                    pegs = [browser.tap(page, f".side-{n % 2} > .piece") for n in range(10)]
                    times["a peg", number].append(median(pegs))
    # A busy machine only ever adds time, so the quickest visit is the truest.
    print("Milliseconds, for the first screen to be opened after a launch")
    for what in [*_LINKS, "a peg"]:
        few, many = (min(times[what, number]) for number in tabs)
        print(f"{what:24} {few:6.0f} {many:6.0f} {many / few:6.2f}×")


if __name__ == "__main__":
    main()
