"""Makes the main journeys in Firefox and WebKit.

Each browser makes them served, offline, from a snapshot, and from the single file.
"""

import argparse
import os
import shutil
import sys
import time
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

from muggins.site import build
from muggins.site.markup import Site
from muggins.site.single_file import single_file
from tools import snapshot_probes
from tools.pages import Pages

DOUBLE_TAP = 0.45  # seconds: the page takes two quicker taps on one spot for one
_PHONE, _TABLET = (375, 553), (1024, 768)
_PATIENCE = 90  # seconds
_ENDS_IN_DEAL_TWO = 26  # a target just past the most that any side scores in the first deal
_FACE_UP = ".hand .card:not(.unknown, .empty)"
_NOTE_FAULTS = """window.faults = [];
console.error = (...said) => faults.push(said.join(" "));
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));"""
# It takes any step at the table, until the first argument is in the page.
_PLAY_ON = """const find = (selector) => document.querySelector(selector);
if (find(arguments[0])) return true;
const card = ".held button:not(.dimmed, [aria-pressed=true])";
(find(".table-keys .main:enabled") ?? find(card))?.click();"""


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
    """One launch of the app."""

    def __init__(self, driver: WebDriver, url: str, pictures: Path) -> None:
        self.driver, self.wait = driver, WebDriverWait(driver, _PATIENCE, 0.1)
        self.pictures = pictures
        driver.get("about:blank")
        self.resize(*_PHONE)
        driver.get(url)
        self.shows("Count a cribbage hand", "body.ready")
        self.run(_NOTE_FAULTS)

    def run(self, script: str, *arguments: object) -> Any:
        return self.driver.execute_script(script, *arguments)

    def probe(self, expression: str) -> Any:
        return self.run(f"return {expression}")

    def resize(self, width: int, height: int) -> None:
        """Give the page this size, or as near to it as the browser allows."""
        toolbars = self.run("return outerHeight - innerHeight")
        self.driver.set_window_size(width, height + toolbars)

    def shows(self, text: str, where: str = "#result") -> None:
        script = "return document.querySelector(arguments[0])?.textContent.replaceAll('\ufe0e', '')"
        self.wait.until(lambda _: text in (self.run(script, where) or ""), f"{where}: no {text!r}")

    def find(self, name: object, within: str = "") -> WebElement:
        """Return the control with this name, inside the element with that id if one is given."""
        named = f'normalize-space()="{name}" or *[@class="unseen"]="{name}"'
        path = f"//*[self::button or self::a or self::summary][not(@disabled)][{named}]"
        path = f'//*[@id="{within}"]{path}' if within else path
        key = self.wait.until(partial(_shown, path), f"Nothing is called {name!r}.")
        assert key
        return key

    def tap(self, *names: object, within: str = "") -> None:
        for name in names:
            key = self.find(name, within)
            self.run("arguments[0].scrollIntoView({block: 'center'})", key)
            time.sleep(DOUBLE_TAP)
            self.come_to_rest()
            key.click()

    def come_to_rest(self) -> None:
        self.wait.until(lambda _: not self.run("return muggins.isMoving()"))

    def drag_to_the_table(self, name: str) -> None:
        self.come_to_rest()
        held = webdriver.ActionChains(self.driver).click_and_hold(self.find(name))
        held.move_by_offset(0, -60).move_by_offset(0, -120).release().perform()

    def open(self, link: str) -> None:
        self.run("location.hash = arguments[0]", link)

    def photograph(self, name: str) -> None:
        self.come_to_rest()
        self.pictures.mkdir(parents=True, exist_ok=True)
        self.driver.save_screenshot(self.pictures / f"{name}.png")

    def play_until(self, selector: str) -> None:
        self.wait.until(lambda _: self.run(_PLAY_ON, selector), f"The game has no {selector}.")

    def keeps_within(self, inner: str, outer: str) -> None:
        """Check that one element is no higher or lower than another."""
        self.come_to_rest()
        box_of = "return document.querySelector(arguments[0]).getBoundingClientRect().toJSON()"
        box, room = self.run(box_of, inner), self.run(box_of, outer)
        assert box["height"], f"{inner} is not shown."
        spill = max(room["top"] - box["top"], box["bottom"] - room["bottom"])
        assert spill <= 1, f"{inner} spills {spill:.0f} px out of {outer}."

    def faces_up(self) -> int:
        """Return how many cards can be seen in the hands."""
        return len(self.driver.find_elements(By.CSS_SELECTOR, _FACE_UP))


def _use_the_calculators(visit: Visit) -> None:
    visit.tap(8, 7, 6, "ace", "ace", "They said", 11)
    visit.shows("Worth 13. Missed 2.")
    visit.photograph("audit")
    visit.tap("Count", "The play")
    visit.shows("Referee the play")
    visit.tap(6, 7, 8, 9, "Go", "ace")
    visit.shows("Pone 3, the dealer 6.")
    visit.open("#discard?hand=5C5D6H7SKDQC&role=pone&score=110-112")
    visit.shows("Throw Q♣ and K♦.")
    visit.tap("Throws")
    visit.photograph("throws")
    visit.keeps_within("#throws th button", "#throws tbody tr")
    visit.open("#pegging?hand=5-3-7-K&played=Q&dealer=me")
    visit.shows("Play the 5.")
    visit.open("#discard?hand=5C5D6H7SKD&seat=second&game=partners")
    visit.shows("Throw K♦.")
    visit.open("#pegging?hand=4-5-7-J&played=4&seat=second&score=9-8-7&game=three-player")
    visit.shows("Play the 4.")
    visit.photograph("advice")


def _learn(visit: Visit) -> None:
    visit.open("#train?drill=catch&cards=5H5D5SJC5C&says=28")
    visit.shows("They peg 28")
    visit.tap("Muggins!", 1)
    visit.shows("You peg 1.")
    visit.open("#lessons?name=fifteens&step=4")
    visit.tap(4, 6, "Next")
    visit.shows("longer fifteens")


def _finish_and_review(visit: Visit) -> None:
    visit.play_until("#game-screen.over")
    visit.tap("Review")
    visit.shows("Accuracy", "#accuracy")


def _play_muggins(visit: Visit) -> None:
    visit.open("#game?seed=abc&dealer=them&level=expert&target=2")
    visit.tap("Play these cards", "nine of hearts")
    visit.drag_to_the_table("king of diamonds")
    visit.tap("Throw")
    _finish_and_review(visit)
    visit.open("#record")
    visit.shows("Expert", "main")
    visit.open("#game")
    visit.tap("Counting, pace and rules", "Quick")


def _play_a_deal(visit: Visit, table: str) -> None:
    stages = {"throw": ".throwing", "play": ".pile .card + .card", "show": ".whole-show"}
    for stage, selector in stages.items():
        visit.play_until(selector)
        visit.photograph(f"{table}-{stage}")


def _play_other_forms(visit: Visit) -> None:
    for form in ("five-card", "three-player", "partners"):
        visit.open(f"#game?seed=abc&dealer=them&level=club&game={form}&target={_ENDS_IN_DEAL_TWO}")
        visit.tap("Play these cards")
        _play_a_deal(visit, form)
    _finish_and_review(visit)


def _pass_the_phone(visit: Visit) -> None:
    visit.open("#game")
    visit.tap("Form, level and players")
    visit.tap("Person", within="seat-2")
    visit.tap("Deal at this table")
    visit.play_until(".table-keys .main:enabled")
    assert visit.faces_up() == 0
    visit.photograph("two-people-covered")
    visit.play_until(_FACE_UP)
    assert visit.faces_up() == 6
    _play_a_deal(visit, "two-people")


def _share_a_tablet(visit: Visit) -> None:
    visit.resize(*_TABLET)
    visit.open("#game")
    visit.tap("Form, level and players", "Lying between us", "Deal at this table")
    visit.shows("Hold to look", ".hold")
    visit.come_to_rest()
    key = visit.driver.find_element(By.CLASS_NAME, "hold")
    webdriver.ActionChains(visit.driver).click_and_hold(key).perform()
    visit.wait.until(lambda _: visit.faces_up() == 6, "A hand that is held is not up.")
    visit.photograph("tablet")
    webdriver.ActionChains(visit.driver).release().perform()
    visit.wait.until(lambda _: visit.faces_up() == 0, "A hand that was let go is still up.")
    visit.resize(*_PHONE)


def _keep_the_score(visit: Visit) -> None:
    visit.open("#club?name1=Ann")
    visit.tap("Start", "Enter game 1")
    visit.driver.find_element(By.ID, "name").send_keys("Zoë")
    visit.tap("Next", "Ann won", 9, 0, "Save")
    visit.shows("3 game points, 1 win and +31")
    visit.tap("Board", "Start the game", "Count the hands", 11, "Doubt a score", "A hand", "More")
    visit.shows("Recount Blue's 11")
    visit.driver.find_element(By.ID, "cards").send_keys("8C 7D 6H AS AD")
    visit.tap("They said", "Peg the ruling This leaves Red on 2 and Blue on 11.")
    visit.shows("Red pegs 2 for muggins.")
    visit.photograph("board")
    visit.keeps_within(".board", ".baize")


def _make_the_journeys(visit: Visit) -> None:
    _use_the_calculators(visit)
    _learn(visit)
    _play_muggins(visit)
    _play_other_forms(visit)
    _pass_the_phone(visit)
    _share_a_tablet(visit)
    _keep_the_score(visit)
    assert not (faults := visit.run("return faults")), faults
    # The driver's own refresh is a hard one, which bypasses the service worker.
    visit.run("document.body.className = ''; location.reload()")
    visit.shows("Red pegs 2 for muggins.", "body.ready")


def try_in(driver: WebDriver, site: Site, file: Path, pictures: Path) -> None:
    def launch(url: str, way: str, is_restored: bool = False) -> Visit:
        visit = Visit(driver, url, pictures / way)
        assert visit.probe(snapshot_probes.WAS_RESTORED) == is_restored, f"The start was not {way}."
        _make_the_journeys(visit)
        visit.run("localStorage.clear(); sessionStorage.clear()")
        print(f"{driver.name} {driver.capabilities['browserVersion']}: passed {way}", flush=True)
        return visit

    with Pages(site, max_age=0) as pages:
        visit = launch(pages.url, "served")
        visit.shows("Ready offline.", "#offline")
        visit.probe(snapshot_probes.DELETE)
    launch(pages.url, "offline")
    visit = Visit(driver, pages.url, pictures)
    visit.probe(snapshot_probes.HOLD)
    visit.wait.until(lambda _: visit.probe(snapshot_probes.IS_MADE), "No snapshot was made.")
    driver.switch_to.new_window()
    launch(pages.url, "from a snapshot", is_restored=True)
    launch(file.as_uri(), "from the single file")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    engines = {"firefox": firefox, "webkit": webkit}
    parser.add_argument("--only", choices=engines)
    parser.add_argument("--pictures", type=Path, help="keep screenshots in this folder")
    arguments = parser.parse_args()
    os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")
    parts = build.gather()
    site = build.finish(parts)
    with TemporaryDirectory() as scratch:
        file = Path(scratch, "muggins.html")
        file.write_bytes(single_file(parts))
        for name in [arguments.only] if arguments.only else engines:
            with engines[name]() as driver:
                try_in(driver, site, file, Path(arguments.pictures or scratch, name))


if __name__ == "__main__":
    main()
