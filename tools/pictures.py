"""Draws the app's PNG icons from static/icon.svg, and the README's screenshots from the page."""

from playwright.sync_api import sync_playwright

from muggins.site import build
from tools.dev import ROOT
from tools.pages import Pages, chromium_options

# A link, and the keys to tap there.
SCREENSHOTS = {
    "count": ("#count?hand=8C7D6HAS&cut=AD&declared=11", []),
    "discard": ("#discard?hand=5C5D6H7SKDQC&role=pone&score=110-112", []),
    "board": ("#board", ["Start the game", "24", "16", "+2 for Red", "29", "21", "8"]),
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
                page = browser.new_page(viewport={"width": 390, "height": 844})
                page.goto(pages.url + link)
                page.wait_for_selector("body.ready")
                for key in keys:
                    page.get_by_role("button", name=key, exact=True).click()
                page.wait_for_selector("#result:not(.prompt)")
                page.screenshot(path=ROOT / "docs" / f"{name}.png", animations="disabled")


if __name__ == "__main__":
    main()
