"""The time of a tap, and the tab's memory, over seeded random taps on every screen.

A last run shares the taps between two tabs, and reloads them. Any unexpected error stops it.
"""

import random
from argparse import ArgumentParser
from collections import defaultdict
from statistics import median, quantiles

from muggins.site import build
from muggins.ui.routes import links
from muggins.ui.routes.places import ADDRESSES, DOUBTS, Place, first_link
from tools.benchmarks import browser
from tools.benchmarks.bare_tab import BareTab
from tools.dev import ROOT
from tools.pages import Pages

VISIT, STRETCH = 25, 500  # taps on one screen, and between readings of the memory
RELOAD_ONE_IN = 5  # visits
_GAME = (ROOT / "tests" / "fixtures" / "game.txt").read_text(encoding="utf-8")
# The table is reached from the lobby. Help has no keys.
# Settings are left alone, so that the advice, the heaviest work, stays in use.
LINKS = {
    place.value: first_link(place)
    for place in Place
    if ADDRESSES[place].tab and place not in (*DOUBTS, Place.TABLE)
}
LINKS["review"] = links.write("review", {"text": _GAME})
_KEYS = "main button:enabled:not([data-do^='ChangeSetting'])"
_VISIT = """async (link, selector, picks) => {
    const frame = () => new Promise(requestAnimationFrame);
    location.hash = document.querySelector(`nav a[href^='${link}']`)?.hash ?? link;
    const times = [];
    for (const pick of picks) {
        do await frame();
        while (document.querySelector("#result progress"));
        if (link === "#game") document.querySelector("#lobby a.main")?.click();
        const keys = [...document.querySelectorAll(selector)].filter(key => key.checkVisibility());
        const key = keys[Math.floor(pick * keys.length)];
        const start = performance.now();
        key?.click();
        document.body.getBoundingClientRect();
        if (key) times.push(performance.now() - start);
        if (document.body.textContent.includes("Something went wrong"))
            throw new Error(`${location.hash} ${key?.dataset.do}`);
    }
    return times;
}"""


def visit(tab: BareTab, link: str, rng: random.Random) -> list[float]:
    """Milliseconds from each tap until the page is laid out."""
    times: list[float] = tab.call(_VISIT, link, _KEYS, [rng.random() for _ in range(VISIT)])
    return times


def wander(tab: BareTab, taps: int) -> tuple[dict[str, list[float]], list[float]]:
    """The times by screen, and the memory."""
    rng, times, memory = random.Random(1), defaultdict[str, list[float]](list), [tab.megabytes()]
    for number in range(taps // VISIT):
        screen = list(LINKS)[number % len(LINKS)]
        times[screen] += visit(tab, LINKS[screen], rng)
        if (number + 1) * VISIT % STRETCH == 0:
            memory.append(tab.megabytes())
    return times, memory


def wander_in_two(tabs: list[BareTab], url: str, taps: int) -> None:
    rng, tapped, reloads = random.Random(2), 0, 0
    while tapped < taps:
        tab = rng.choice(tabs)
        tab.send("Page.bringToFront")
        tapped += len(visit(tab, rng.choice([*LINKS.values()]), rng))
        if not rng.randrange(RELOAD_ONE_IN):
            tab.load(url + tab.call("() => location.hash"))
            reloads += 1
    print(f"Two tabs: {tapped} taps and {reloads} reloads, with no error")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--taps", type=int, default=2000)
    wanted = parser.parse_args().taps
    with Pages(build.finish(build.gather())) as pages:
        for slowdown, taps in [(1, wanted), (4, STRETCH)]:
            with browser.chromium() as chromium:
                tab = BareTab(chromium, slowdown)
                tab.load(pages.url)
                times, memory = wander(tab, taps)
            for name, spent in times.items():
                if len(spent) > 1:
                    usual, slow = median(spent), quantiles(spent, n=20)[-1]
                    print(f"CPU/{slowdown} {name:8} median {usual:4.0f} ms, 95% in {slow:4.0f}")
            print(f"MB, every {STRETCH} taps:", *(f"{size:.0f}" for size in memory))
        with browser.chromium() as chromium:
            tabs = [BareTab(chromium, 1) for _ in range(2)]
            for tab in tabs:
                tab.send("Page.bringToFront")
                tab.load(pages.url)
            wander_in_two(tabs, pages.url, wanted // 2)


if __name__ == "__main__":
    main()
