"""The main journeys in Firefox and WebKit: served, offline, and from the single file."""

import os
import shutil
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

from muggins.site import build
from muggins.site.single_file import single_file
from tools.pages import Pages

DOUBLE_TAP = 0.45  # seconds: the page takes two quicker taps on one spot for one
# The snapshot's size, or null. One that could not be made, or failed to start, is kept as empty.
_SNAPSHOT_SIZE = """const done = arguments[0], isIt = ({ url }) => url.includes("/snapshot?");
caches.open(`muggins:quick:${new URL(".", location.href)}`).then(async (kept) => {
    const key = (await kept.keys()).find(isIt);
    done(key ? (await (await kept.match(key)).blob()).size : null);
});"""


def _program(*names: str) -> str:
    found = next(filter(None, map(shutil.which, names)), None)
    return found or sys.exit(f"{names[0]} is not on PATH. docs/architecture.md says how to get it.")


def firefox() -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox", "firefox-esr")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver")))


def webkit() -> WebDriver:
    service = webdriver.WebKitGTKService(_program("WebKitWebDriver"))
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, service)


def _shown(path: str, driver: WebDriver) -> WebElement | None:
    return next((key for key in driver.find_elements(By.XPATH, path) if key.is_displayed()), None)


class Visit:
    def __init__(self, driver: WebDriver, url: str) -> None:
        self.driver, self.wait = driver, WebDriverWait(driver, 45, 0.1)
        driver.get(url)
        self.shows("Count a cribbage hand", "body.ready")

    def shows(self, text: str, where: str = "#result") -> None:
        script = "return document.querySelector(arguments[0])?.textContent.replaceAll('\ufe0e', '')"
        self.wait.until(
            lambda d: text in (d.execute_script(script, where) or ""), f"{where}: no {text!r}"
        )

    def snapshot_size(self) -> object:
        return self.driver.execute_async_script(_SNAPSHOT_SIZE)

    def waits_for_a_snapshot(self) -> None:
        self.wait.until(lambda _: self.snapshot_size() is not None, "No snapshot was made.")

    def tap(self, *names: object) -> None:
        for name in names:
            named = f'normalize-space()="{name}" or *[@class="unseen"]="{name}"'
            key = self.wait.until(partial(_shown, f"//*[self::button or self::a][{named}]"))
            assert key
            self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", key)
            time.sleep(DOUBLE_TAP)
            key.click()

    def drag(self, name: str) -> None:
        """Up to the table, once the cards have come to rest."""
        self.wait.until(lambda driver: not driver.execute_script("return muggins.isMoving()"))
        card = self.driver.find_element(By.XPATH, f'//button[*[@class="unseen"]="{name}"]')
        held = webdriver.ActionChains(self.driver).click_and_hold(card)
        held.move_by_offset(0, -60).move_by_offset(0, -120).release().perform()

    def open(self, link: str) -> None:
        self.driver.execute_script("location.hash = arguments[0]", link)

    def finish_the_game(self) -> None:
        """Any move will do, in a game so short."""
        tap = """const find = (selector) => document.querySelector(selector);
            if (find("#game-screen.over")) return true;
            (find(".table-keys .main") ?? find(".held button:not(.dimmed)")).click();"""
        self.wait.until(lambda driver: driver.execute_script(tap), "The game did not end.")

    def journeys(self) -> None:
        self.tap(8, 7, 6, "ace", "ace", "They said", 11)
        self.shows("Worth 13. Missed 2.")
        self.tap("Count", "The play")
        self.shows("Referee the play")
        self.tap(6, 7, 8, 9, "Go", "ace")
        self.shows("Pone 3, the dealer 6.")
        self.open("#discard?hand=5C5D6H7SKDQC&role=pone&score=110-112")
        self.shows("Throw Q♣ and K♦.")
        self.open("#pegging?hand=5-3-7-K&played=Q&dealer=me")
        self.shows("Play the 5.")
        self.open("#train?drill=catch&cards=5H5D5SJC5C&says=28")
        self.shows("They peg 28")
        self.tap("Muggins!", 1)
        self.shows("You peg 1.")
        self.open("#game?seed=abc&dealer=them&level=expert&target=2")
        self.tap("Play these cards", "nine of hearts")
        self.drag("king of diamonds")
        self.tap("Throw")
        self.finish_the_game()
        self.tap("Review")
        self.shows("Accuracy", "#accuracy")
        self.open("#record")
        self.shows("Expert", "main")
        self.open("#lessons?name=fifteens&step=4")
        self.tap(4, 6, "Next")
        self.shows("longer fifteens")
        self.open("#club?name1=Ann")
        self.tap("Start", "Enter game 1")
        self.driver.find_element(By.ID, "name").send_keys("Zoë")
        self.tap("Next", "Ann won", 9, 0, "Save")
        self.shows("3 game points, 1 win and +31")
        self.tap(
            "Board", "Start the game", "Count the hands", 11, "Doubt a score", "A hand", "More"
        )
        self.shows("Recount Blue's 11")
        self.driver.find_element(By.ID, "cards").send_keys("8C 7D 6H AS AD")
        self.tap("They said", "Peg the ruling This leaves Red on 2 and Blue on 11.")
        self.shows("Red pegs 2 for muggins.")
        # The driver's own refresh is a hard one, which bypasses the service worker.
        self.driver.execute_script("document.body.className = ''; location.reload()")
        self.shows("Red pegs 2 for muggins.", "body.ready")


def main() -> None:
    os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")
    parts = build.gather()
    engines: list[Callable[[], WebDriver]] = [firefox, webkit]
    for engine in engines:
        with engine() as driver, TemporaryDirectory() as folder:
            driver.set_window_size(500, 900)
            name = f"{engine.__name__} {driver.capabilities['browserVersion']}"
            with Pages(build.finish(parts), max_age=0) as pages:
                Visit(driver, pages.url).shows("Ready offline.", "#offline")
            driver.get("about:blank")
            Visit(driver, pages.url).waits_for_a_snapshot()
            driver.get("about:blank")
            visit = Visit(driver, pages.url)
            start = "from a snapshot" if visit.snapshot_size() else "with no snapshot"
            visit.journeys()
            print(f"{name}: the journeys pass with the server stopped, {start}", flush=True)
            file = Path(folder, "muggins.html")
            file.write_bytes(single_file(parts))
            Visit(driver, file.as_uri()).journeys()
            print(f"{name}: the journeys pass from the single file", flush=True)


if __name__ == "__main__":
    main()
