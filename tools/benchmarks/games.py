"""An evening against the top level in one tab: its memory, and how long a tap can be held up."""

from muggins.site import build
from tools.benchmarks import browser
from tools.benchmarks.bare_tab import BareTab
from tools.pages import Pages

GAMES = 15
_FORMS = ("six-card", "six-card", "five-card", "three-player", "partners")  # by turns
# It lays any card that fits, skips every pause, and waits at the end until the review is whole.
_PLAY = """async (cards) => {
    const find = (selector) => document.querySelector(selector), held = [];
    const frame = () => new Promise(requestAnimationFrame);
    const note = (found) => held.push(...found.getEntries().map((task) => task.duration));
    const observer = new PerformanceObserver(note);
    observer.observe({ type: "longtask" });
    location.hash = `#game?${cards}&level=expert`;
    while (!find("#offer")) await frame();
    while (!find("#game-screen.over")) {
        const cards = ".held button:not(.dimmed)";
        (find("main .main:enabled") ?? find(".skip") ?? find(cards)).click();
        await frame();
        dispatchEvent(new KeyboardEvent("keydown")); // this skips the movement
    }
    find(".table-keys a[href^='#review']").click();
    while (!find("#review-screen") || find("#result progress")) await frame();
    observer.disconnect();
    return held;
}"""


def main() -> None:
    with Pages(build.finish(build.gather())) as pages, browser.chromium() as chromium:
        tab = BareTab(chromium, 1)
        tab.load(pages.url)
        memory, held = [tab.megabytes()], []
        for number in range(GAMES):
            form = _FORMS[number % len(_FORMS)]
            held += tab.call(_PLAY, f"seed=benchmark{number}&game={form}")
            memory.append(tab.megabytes())
    print("MB, at the start and after each game:", *(f"{size:.0f}" for size in memory))
    over = [sum(time > limit for time in held) for limit in (50, 100)]
    print("Tasks over 50 ms: {}; over 100: {}; the longest: {:.0f}".format(*over, max([0, *held])))


if __name__ == "__main__":
    main()
