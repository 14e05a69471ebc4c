"""Draws the app's PNG icons from static/icon.svg, and the README's screenshots from the page."""

import re

from playwright.sync_api import ViewportSize, sync_playwright

from muggins.site import build
from muggins.ui.routes import links
from tools.dev import ROOT
from tools.pages import Pages, chromium_options

_TYPE = "type "  # what follows this goes into the screen's text box
_DEAL = ["+2 for Red", "3 for Blue", "Count the hands", "12", "8"]
_PHONE: ViewportSize = {"width": 375, "height": 553}
_GAME = (ROOT / "tests" / "fixtures" / "game.txt").read_text(encoding="utf-8")
_TURNS = ["Play these cards", "two of hearts", "king of diamonds", "Throw", "Hint", "two of clubs"]


def _result(opponent: str, winner: str, hole: int) -> list[str]:
    return ["Enter game", f"{_TYPE}{opponent}", "Next", f"{winner} won", *str(hole), "Save"]


# A link, and the keys to tap there.
SCREENSHOTS = {
    "count": ("#count?hand=8C7D6HAS&cut=AD", []),
    "pegging": ("#pegging?hand=4H5D7SJC&played=KD-5D-6C&dealer=me", []),
    "discard": ("#discard?hand=5C5D6H7SKDQC&role=pone", []),
    "board": ("#board", ["Start the game", *_DEAL, "6", *_DEAL, "4", *_DEAL[:-1]]),
    "game": ("#game?seed=abc&dealer=them&level=expert", [*_TURNS, "Hint"]),
    "lesson": ("#lessons?name=fifteens&step=3&found=1&picked=2,4", []),
    "card": (
        "#club?name1=Ann",
        [
            "Start",
            *_result("Bob", "Ann", 88),
            *_result("Cy", "Cy", 109),
            *_result("Di", "Ann", 97)[:-1],
        ],
    ),
    "review": (links.write("review", {"text": _GAME}), []),
}


def main() -> None:
    icon = (ROOT / "static" / "icon.svg").read_text()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**chromium_options())
        for size in (192, 512):
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(f'<body style="margin: 0; line-height: 0">{icon}')
            page.screenshot(path=ROOT / "static" / f"icon-{size}.png")
        with Pages(build.finish(build.gather())) as pages:
            for name, (link, keys) in SCREENSHOTS.items():
                page = browser.new_page(viewport=_PHONE, reduced_motion="reduce")
                page.goto(pages.url + link)
                page.wait_for_selector("body.ready")
                for key in keys:
                    if key.startswith(_TYPE):
                        page.get_by_role("textbox").fill(key.removeprefix(_TYPE))
                        continue
                    label = re.compile(rf"^{re.escape(key)}( \d)?$")
                    page.get_by_role("button", name=label, disabled=False).dispatch_event("click")
                page.wait_for_selector("#result:not(.prompt), #entering")
                # A first visit's passing notice would cover the app's name.
                page.locator("#offline").evaluate("notice => notice.style.display = 'none'")
                page.screenshot(path=ROOT / "docs" / f"{name}.png", animations="disabled")


if __name__ == "__main__":
    main()
