"""Installs a release's built site, fills its storage to the limit, and updates to this one.

Run it as `python -m tools.full_update SITE`, where SITE was built from commit a415025.
"""

import json
import sys
from pathlib import Path

from playwright.sync_api import Page, expect

from muggins.site import build
from tools.benchmarks import browser
from tools.dev import ROOT
from tools.pages import Pages

# That release's own app wrote these. Its games are copied under new ids until no more will fit.
_STORE = ROOT / "tests" / "fixtures" / "store-2.json"
_FILL = """(texts) => {
    Object.assign(localStorage, texts);
    const games = Object.entries(texts).filter(([key]) => /:(game|solo|review):/.test(key));
    try {
        for (let copy = 0; ; copy++) {
            for (const [key, text] of games) {
                const id = key.split(":")[2], named = `c${copy}x${id}`;
                const renamed = text.replace(`"id":"${id}"`, `"id":"${named}"`);
                localStorage[key.replace(id, named)] = renamed;
            }
        }
    } catch (full) {
        return { ...localStorage };
    }
}"""
_UPDATE = "async () => { await (await navigator.serviceWorker.ready).update(); }"


def _games_in(texts: dict[str, str], kind: str) -> set[str]:
    return {key.split(":")[2] for key in texts if key.startswith(f"muggins:{kind}:")}


def _backup(page: Page) -> dict[str, list[dict[str, str]]]:
    with page.expect_download() as download:
        page.get_by_role("button", name="Export").click()
        page.wait_for_selector("#task", state="detached")
        if (save := page.get_by_role("button", name="Save the backup")).count():
            save.click()
    backup: dict[str, list[dict[str, str]]] = json.loads(download.value.path().read_bytes())
    return backup


def main() -> None:
    old = Path(sys.argv[1])
    files = {p.relative_to(old).as_posix(): p.read_bytes() for p in old.rglob("*") if p.is_file()}
    expect.set_options(timeout=120_000)
    with Pages(files, max_age=0) as pages, browser.chromium() as chromium:
        page = browser.phone(chromium)
        page.goto(pages.url)
        browser.wait_until_offline_ready(page)
        before = page.evaluate(_FILL, json.loads(_STORE.read_bytes()))
        pages.files = build.finish(build.gather())
        page.evaluate(_UPDATE)
        with page.expect_navigation():
            page.get_by_role("button", name="Reload to update").click()
        browser.wait_until_offline_ready(page)
        pages.stop()
        page.reload()
        browser.appears(page, "body.ready")
        for link in ("#board", "#game", "#record", "#progress", "#train", "#games"):
            print(f"{link} opens in {browser.open_link(page, link):.0f} ms")
            expect(page.locator("#storage")).not_to_contain_text("damaged")
        backup, after = _backup(page), page.evaluate("({ ...localStorage })")
    for kind, part in (("game", "games"), ("solo", "solo")):
        stored = _games_in(before, kind)
        if not stored == _games_in(after, kind) == {game["id"] for game in backup[part]}:
            sys.exit(f'Something under "{part}" was lost.')
        print(f'All {len(stored)} under "{part}" are still stored, and in the backup.')


if __name__ == "__main__":
    main()
