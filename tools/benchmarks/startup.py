"""Time to the first answer, against the same app on the stock runtime, and the bytes transferred.

The stock site keeps our shell and its parallel downloads, so the comparison is generous to it.
With --against, it times a first visit and a return visit instead, by turns with another release.
"""

import io
from argparse import ArgumentParser
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from playwright.sync_api import Browser, BrowserContext, sync_playwright

from muggins.site import build, runtime
from muggins.site.markup import Site
from tools import snapshot_probes
from tools.benchmarks import browser
from tools.pages import Pages, chromium_options, site_in

RUNS = 5
SLOW_NETWORK = 1.6e6  # bits a second
LATENCY = 150  # milliseconds, on that network
_FIVE_TAPS = """window.counted = (async () => {
    while (!window.muggins) await new Promise(setTimeout);
    for (const rank of [8, 7, 6, 1, 1]) document.getElementById("ranks").children[rank - 1].click();
    while (!document.querySelector("#result .figure")) await new Promise(setTimeout);
    await new Promise(requestAnimationFrame);
    return performance.now();
})()"""
SLOWDOWNS = (1, 4)  # of the CPU
_NOTE_READY = """window.readyAt = new Promise((done) => addEventListener("muggins:settled", () =>
    setTimeout(() => done(document.body.className === "ready" ? performance.now() : null))))"""
LINK = "#count?hand=5H5D5SJC&cut=5C&declared=28"
_PAINTED = "performance.getEntriesByName('first-contentful-paint')[0].startTime"


def stock(parts: Site) -> Site:
    """Python as source: the app, PyScript's package and the whole standard library."""
    app = io.BytesIO()
    with ZipFile(app, "w", ZIP_DEFLATED) as archive:
        archive.writestr("muggins/__init__.py", "")  # the real one imports the whole library
        for path in set(runtime.PACKAGE.rglob("*.py")) - {runtime.PACKAGE / "__init__.py"}:
            archive.write(path, path.relative_to(runtime.PACKAGE.parent))
    pyodide = runtime.install() / "pyodide"
    names = ("python_stdlib.zip", "pyodide-lock.json")
    theirs = {f"pyodide/{name}": (pyodide / name).read_bytes() for name in names}
    for path in (runtime.install() / "@pyscript/core/dist").glob("core-*.js"):
        theirs[f"pyscript/{path.name}"] = path.read_bytes()
    # PyScript must write out its own package, since this archive does not hold it.
    start = parts["static/start.js"].replace(b'code.replace(stdlib.trim(), "")', b"code")
    return parts | theirs | {"app.zip": app.getvalue(), "static/start.js": start}


def visit(chromium: Browser, pages: Pages, slowdown: int) -> tuple[float, float]:
    """On a first visit, milliseconds to the answer and to the Count screen."""
    page = browser.phone(chromium, slowdown)
    page.goto(pages.url + LINK, wait_until="commit")
    first = browser.appears(page, "#result.miss")
    page.close()
    page = browser.phone(chromium, slowdown)
    page.goto(pages.url)
    page.wait_for_selector("body.ready")
    drawn = float(page.evaluate(_PAINTED))
    page.close()
    return first, drawn


def first_count(chromium: Browser, pages: Pages, bits_a_second: float) -> tuple[float, float]:
    """On a first visit, milliseconds until five taps give a count, and until Python is up."""
    page = browser.phone(chromium)
    network = {"offline": False, "latency": LATENCY if bits_a_second else 0, "uploadThroughput": -1}
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    speed = {"downloadThroughput": bits_a_second / 8 or -1}
    devtools.send("Network.emulateNetworkConditions", network | speed)
    page.add_init_script(_FIVE_TAPS)
    page.goto(pages.url, wait_until="commit")
    ready = browser.appears(page, "body.ready")
    counted = float(page.evaluate("window.counted"))
    page.close()
    return counted, ready


def launch(profile: BrowserContext, pages: Pages, slowdown: int) -> float:
    """Milliseconds until a new tab is ready."""
    with profile.new_page() as page:
        page.set_default_timeout(browser.PATIENCE)
        page.add_init_script(_NOTE_READY)
        profile.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        page.goto(pages.url, wait_until="commit")
        ready = float(page.evaluate("window.readyAt"))
        browser.wait_until_offline_ready(page)
    return ready


def first_launch(chromium: Browser, pages: Pages, slowdown: int) -> float:
    with chromium.new_context() as profile:
        return launch(profile, pages, slowdown)


def make_a_snapshot(profile: BrowserContext, pages: Pages) -> float:
    """Visits twice, and returns the megabytes that the site then keeps on the device."""
    launch(profile, pages, 1)
    with profile.new_page() as page:
        page.goto(pages.url)
        while not page.evaluate(snapshot_probes.IS_MADE):
            page.wait_for_timeout(500)
        return float(page.evaluate("navigator.storage.estimate()")["usage"]) / 1e6


def by_turns(what: str, time: Callable[[Pages, int], float], hosts: list[Pages], runs: int) -> None:
    for slowdown in SLOWDOWNS:
        visits = [[time(host, slowdown) for host in hosts] for _ in range(runs)]
        ours, theirs = map(median, zip(*visits, strict=True))
        print(f"CPU/{slowdown} {what} {ours:.0f} ms, against {theirs:.0f}: {ours / theirs:.2f}")


def against_a_release(ours: Site, theirs: Site, runs: int) -> None:
    with Pages(ours) as our_host, Pages(theirs) as their_host:
        hosts = [our_host, their_host]
        with browser.chromium() as chromium:
            by_turns("first visit", partial(first_launch, chromium), hosts, runs)
        # The profile is on disk, as a player's is, so that the browser's caches count for both.
        with (
            TemporaryDirectory() as folder,
            sync_playwright() as playwright,
            playwright.chromium.launch_persistent_context(folder, **chromium_options()) as profile,
        ):
            kept = [make_a_snapshot(profile, host) for host in hosts]
            print("Kept on the device: {:.0f} MB, against {:.0f}".format(*kept))
            by_turns("return visit", partial(launch, profile), hosts, runs)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path, help="the folder of another release's built site")
    parser.add_argument("--runs", type=int, default=RUNS, help="visits for each median")
    args = parser.parse_args()
    if args.against:
        against_a_release(build.finish(build.gather()), site_in(args.against), args.runs)
    else:
        against_stock(build.gather(), args.runs)


def against_stock(parts: Site, runs: int) -> None:
    with (
        Pages(build.finish(parts)) as ours,
        Pages(build.finish(stock(parts))) as theirs,
        browser.chromium() as chromium,
    ):
        for compresses in (True, False):
            with Pages(build.finish(parts), compresses=compresses) as host:
                page = browser.phone(chromium)
                page.goto(host.url)
                browser.wait_until_offline_ready(page)
                page.close()
            megabytes = sum(size for _, size in host.sent) / 1e6
            print(f"The first load transfers {megabytes:.2f} MB, host compressing: {compresses}")
        for speed in (SLOW_NETWORK, 0):
            visits = [first_count(chromium, ours, speed) for _ in range(3)]
            counted, ready = map(median, zip(*visits, strict=True))
            line = f"{speed / 1e6:g} Mbit/s" if speed else "Unthrottled"
            print(
                f"{line}: a count in {counted:.0f} ms, Python in {ready:.0f}:",
                f"1/{ready / counted:.0f}",
            )
        for slowdown in SLOWDOWNS:
            times = [
                visit(chromium, ours, slowdown) + visit(chromium, theirs, slowdown)
                for _ in range(runs)
            ]
            first, drawn, stock_first, _ = map(median, zip(*times, strict=True))
            for what, time, against in (
                ("first answer", first, stock_first),
                ("Count screen drawn", drawn, stock_first),
            ):
                print(
                    f"CPU/{slowdown} {what:26}{time:6.0f} ms, stock {against:6.0f}:",
                    f"{time / against:.2f}",
                )


if __name__ == "__main__":
    main()
