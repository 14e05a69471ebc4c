"""Draws the app's PNG icons from static/icon.svg, and the README's screenshots from the page."""

from playwright.sync_api import sync_playwright

from muggins.site import build
from tools.dev import ROOT
from tools.pages import Pages, chromium_options

SCREENSHOTS = {"count": "#count?hand=8C7D6HAS&cut=AD&declared=11"}


def main() -> None:
    icon = (ROOT / "static" / "icon.svg").read_text()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**chromium_options())
        for size in (192, 512):
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(f'<body style="margin: 0; line-height: 0">{icon}')
            page.screenshot(path=ROOT / "static" / f"icon-{size}.png")
        with Pages(build.finish(build.gather())) as pages:
            for name, link in SCREENSHOTS.items():
                page = browser.new_page(viewport={"width": 390, "height": 844})
                page.goto(pages.url + link)
                page.wait_for_selector("body.ready #result:not(.prompt)")
                page.screenshot(path=ROOT / "docs" / f"{name}.png")


if __name__ == "__main__":
    main()
