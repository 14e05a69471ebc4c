"""The time of a tap, and the tab's memory, over seeded random taps on every screen. Linux only."""

import random
import re
from collections import defaultdict
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Browser, Page

from muggins.site import build
from muggins.ui.frame import TABS
from tools.benchmarks import browser
from tools.pages import Pages

TAPS, VISIT, SAMPLES = 2000, 25, 4
# Settings are left alone, so that the advice, which is the heaviest work, stays in use.
_KEYS = "main button:enabled:not([data-do^='set:'])"


def megabytes(chromium: Browser, page: Page) -> float:
    """What the tab's process holds, with its fair share of what it shares with others."""
    page.context.new_cdp_session(page).send("HeapProfiler.collectGarbage")
    processes = chromium.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    maps = [Path(f"/proc/{p['id']}/smaps_rollup") for p in processes if p["type"] == "renderer"]
    return max(int(re.findall(r"Pss: +(\d+)", path.read_text())[0]) for path in maps) / 1024


def wander(page: Page, rng: random.Random, taps: int, times: dict[str, list[float]]) -> None:
    for visit in range(taps // VISIT):
        tab = list(TABS)[visit % len(TABS)]
        browser.tap(page, f"nav a[href^='#{tab}']")
        page.wait_for_selector(f"nav a[href^='#{tab}'][aria-current]")
        for _ in range(VISIT):
            times[tab].append(browser.tap(page, _KEYS, rng.random()))
            page.wait_for_selector("#result progress", state="detached")


def main() -> None:
    with Pages(build.finish(build.gather())) as pages, browser.chromium() as chromium:
        for slowdown, taps in ((1, TAPS), (4, TAPS // SAMPLES)):
            page, rng = browser.phone(chromium, slowdown), random.Random(1)
            page.goto(pages.url)
            browser.wait_until_offline_ready(page)
            times, memory = defaultdict[str, list[float]](list), [megabytes(chromium, page)]
            for _ in range(taps * SAMPLES // TAPS):
                wander(page, rng, TAPS // SAMPLES, times)
                memory.append(megabytes(chromium, page))
            for tab, spent in times.items():
                slow = quantiles(spent, n=20)[-1]
                print(f"CPU/{slowdown} {tab:8} median {median(spent):4.0f} ms, 95% in {slow:4.0f}")
            print(f"MB, every {TAPS // SAMPLES} taps:", *(f"{size:.0f}" for size in memory))
            page.close()


if __name__ == "__main__":
    main()
