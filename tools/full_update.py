"""Updates from the real site of each release to this checkout's, with the storage full.

Run it as `python -m tools.full_update [COMMIT ...] [--pictures FOLDER]`.
"""

import argparse
import io
import json
import re
import subprocess
import sys
from itertools import product
from operator import attrgetter
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import urlencode
from zipfile import ZipFile

from playwright.sync_api import ConsoleMessage, Page, expect

from muggins.records.backup import archive
from muggins.records.kinds import events, table_games
from muggins.records.storage.store import PREFIX, kind_of
from muggins.site import build
from muggins.site.markup import Site
from tools import snapshot_probes
from tools.benchmarks import browser
from tools.dev import ROOT
from tools.pages import Pages, site_in

# Each release's commit, and a backup that its own app wrote, with every kind of document it had.
RELEASES = {"e2a0192": "export-1.json", "a415025": "export-2.json", "468387f": "export-3.json"}

Backup = dict[str, Any]

_PLACES = ("board", "games", "club", "game", "review", "train", "lessons", "progress", "settings")
_SECOND = 1000  # milliseconds
_PATIENCE = 600 * _SECOND  # a release may replay thousands of games in one go
_DOUBLE_TAP = 450  # milliseconds: the page takes two quicker taps for one
_SCORES_COMPARED = 5  # every release lists at least so many games at once
_DAY = 24 * 60 * 60  # seconds
_SPARE = 60_000  # characters: an import is refused if it would leave much less room than this
_MOST_COPIES = 300  # of a backup: the first release's is so small that thousands would fit
_OTHER_SITE = "another site"  # on GitHub Pages, an owner's sites share one storage
_TAKE_ALL_ROOM = """(key) => {
    localStorage[key] ??= "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
        try { localStorage[key] += "x".repeat(size); } catch {}
    }
    return localStorage[key].length;
}"""


def site_of(commit: str) -> Site:
    """Return the site that a commit's own code builds."""
    sources = subprocess.check_output(["git", "archive", "--format=zip", commit], cwd=ROOT)
    with TemporaryDirectory() as folder, ZipFile(io.BytesIO(sources)) as checkout:
        checkout.extractall(folder)
        site = Path(folder, "site")
        # With -E and -S, Python cannot find this checkout's package.
        command = [sys.executable, "-E", "-S", "-m", "muggins", "build", str(site)]
        subprocess.check_output(command, cwd=Path(folder, "py"))
        return site_in(site)


def _friends_links(backup: Backup) -> list[dict[str, str]]:
    return [friend["link"] for kept in backup.get("friends", []) for friend in kept["friends"]]


def _copied(backup: Backup, numbers: range) -> Backup:
    """Return a backup with a copy of each game, event and review for each number of days ago.

    A game on a friend's cards is not copied, since the friend's link replays every such game.
    """
    shared = {link["seed"] for link in _friends_links(backup)}
    copies: Backup = backup | {"reviews": dict(backup.get("reviews", {}))}
    for part in backup.keys() & {"games", "solo", "events"}:
        copies[part] = list(backup[part])
        for days, one in product(numbers, backup[part]):
            if one.get("seed") not in shared:
                identity, started = f"{days:04}{one['id']}", one["started"] - days * _DAY
                copies[part].append(one | {"id": identity, "started": started})
                if review := copies["reviews"].get(one["id"]):
                    copies["reviews"][identity] = review
    return copies


def _links_to_all_of(backup: Backup) -> list[str]:
    saved = archive.read(json.dumps(backup).encode())
    at_table = saved.on(table_games.SHELF)
    return [
        *(f"#{place}" for place in _PLACES),
        *(f"#club?id={event.id}" for event in saved.on(events.SHELF)),
        *(f"#friend?{urlencode(link).replace('_', '-')}" for link in _friends_links(backup)),
        *(f"#game?id={game.id}" for game in at_table),
        *(f"#review?game={game.id}" for game in at_table if game.winner is not None),
    ]


class Player:
    """Uses whichever release the site has, by the keys that they all share."""

    def __init__(self, page: Page, url: str) -> None:
        self.page, self.url = page, url
        self.faults: list[str] = []
        page.set_default_timeout(_PATIENCE)
        page.on("pageerror", lambda error: self.faults.append(error.message))
        page.on("console", self._hear)

    def _hear(self, message: ConsoleMessage) -> None:
        if "Traceback" in message.text:
            self.faults.append(message.text)

    def launch(self) -> None:
        self.page.goto("about:blank")
        self.page.goto(self.url)
        self.page.wait_for_selector("body.ready")

    def return_until_a_snapshot_is_made(self) -> None:
        self.launch()
        for _ in range(_PATIENCE // _SECOND):
            if self.page.evaluate(snapshot_probes.IS_MADE):
                return
            self.page.wait_for_timeout(_SECOND)
        raise AssertionError("No snapshot was made.")

    def open(self, link: str) -> None:
        self.page.goto(self.url + link)
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        expect(self.page.locator("#result progress")).to_have_count(0)

    def tap(self, name: str) -> None:
        self.page.get_by_role("button", name=name).first.click(delay=_DOUBLE_TAP)

    def documents(self) -> dict[str, str]:
        texts = self.page.evaluate("({ ...localStorage })")
        return {key: text for key, text in texts.items() if key.startswith(PREFIX)}

    def stored_size(self) -> int:
        return sum(len(key + text) for key, text in self.documents().items())

    def take_all_room(self) -> int:
        """Fill the storage to its last character, and return how many that took."""
        return int(self.page.evaluate(_TAKE_ALL_ROOM, _OTHER_SITE))

    def give_room_back(self) -> None:
        self.page.evaluate("(key) => localStorage.removeItem(key)", _OTHER_SITE)

    def take_in(self, backup: Backup) -> None:
        self.launch()
        self.open("#games")
        self.page.locator("input[type=file]").set_input_files(
            {
                "name": "a.json",
                "mimeType": "application/json",
                "buffer": json.dumps(backup).encode(),
            }
        )
        self.page.get_by_text(re.compile("It brought|Imported, with")).wait_for()

    def export(self) -> archive.Archive:
        self.open("#games")
        with self.page.expect_download() as download:
            self.tap("Export")
            expect(self.page.locator("#task")).to_have_count(0)
            if self.page.get_by_role("button", name="Save the backup").count():
                self.tap("Save the backup")
        saved = archive.read_file(download.value.path())
        # Releases differ in the order in which they list games.
        by_id = {kind: sorted(kept, key=attrgetter("id")) for kind, kept in saved.shelved.items()}
        return saved._replace(shelved=by_id)

    def latest_scores(self) -> list[str]:
        self.open("#games")
        scores = self.page.locator("#games li b")
        scores.first.wait_for()
        return scores.all_inner_texts()[:_SCORES_COMPARED]


def _fill(player: Player, backup: Backup) -> None:
    """Have the release import copies of its backup, so that its own code writes every document."""
    player.take_in(backup)
    size = player.stored_size()
    player.take_in(_copied(backup, range(1, 2)))
    size_of_copy, room = player.stored_size() - size, player.take_all_room() - _SPARE
    player.give_room_back()
    player.take_in(_copied(backup, range(2, 2 + min(room // size_of_copy, _MOST_COPIES))))


def _open_every_screen(player: Player, links: list[str], pictures: Path) -> None:
    for number, link in enumerate(links):
        player.take_all_room()
        player.open(link)
        player.page.screenshot(path=pictures / f"{number:02}.png", animations="disabled")
        assert not player.page.locator("#result.bad").count(), f"{link} did not open."
        assert "kept untouched" not in player.page.inner_text("#app"), f"{link} met damage."
    assert not player.faults, player.faults


def _undo_with_no_room(player: Player) -> None:
    """Check that a game that has outgrown its room is never left unsaved without a warning."""
    pegs, warning = player.page.locator(".tile b"), player.page.get_by_text("not being saved")
    player.launch()
    player.open("#board")
    player.take_all_room()
    stored, at_first = player.documents(), pegs.all_inner_texts()
    player.tap("Undo")
    assert (player.documents() == stored) == warning.is_visible(), "The warning is untrue."
    player.give_room_back()
    player.tap("Undo")
    expect(warning).to_have_count(0)
    shown = pegs.all_inner_texts()
    player.launch()
    player.open("#board")
    assert at_first != shown == pegs.all_inner_texts(), "The game was not saved."


def update(commit: str, site: Site, pictures: Path) -> None:
    backup = json.loads((ROOT / "tests" / "fixtures" / RELEASES[commit]).read_bytes())
    links = _links_to_all_of(backup)
    with Pages(site_of(commit), max_age=0) as pages, browser.chromium() as chromium:
        player = Player(chromium.new_page(viewport={"width": 375, "height": 553}), pages.url)
        player.launch()
        browser.wait_until_offline_ready(player.page)
        if "static/snapshot-worker.js" in pages.files:
            player.return_until_a_snapshot_is_made()
        _fill(player, backup)
        exported, scores = player.export(), player.latest_scores()
        stored, rest = player.documents(), player.take_all_room()
        kinds = ", ".join(sorted({kind_of(key.removeprefix(PREFIX)) for key in stored}))
        share = 1 - rest / (player.stored_size() + rest)
        print(f"{commit} filled {share:.0%} with {len(stored):,} documents: {kinds}", flush=True)

        def check(when: str) -> None:
            assert (listed := player.latest_scores()) == scores, f"{scores} are now {listed}."
            _open_every_screen(player, links, pictures / commit / when)
            assert player.documents().keys() >= stored.keys(), "A document has gone."
            print(f"{commit}: {len(links)} screens open {when}", flush=True)

        pages.files = site
        player.launch()
        with player.page.expect_navigation():
            player.tap("Reload to update")
        player.page.wait_for_selector("body.ready")
        assert player.export() == exported, "The backup differs from the release's."
        check("after the update")
        player.return_until_a_snapshot_is_made()
        check("after a reload")
        pages.stop()
        player.launch()
        assert player.page.evaluate(snapshot_probes.WAS_RESTORED), "The snapshot was not used."
        check("offline")
        assert player.export().shelved == exported.shelved, "A game has changed."
        _undo_with_no_room(player)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commits", nargs="*", default=RELEASES, help=", ".join(RELEASES))
    parser.add_argument("--pictures", type=Path, help="keep a screenshot of each screen here")
    arguments = parser.parse_args()
    expect.set_options(timeout=_PATIENCE)
    site = build.finish(build.gather())
    with TemporaryDirectory() as scratch:
        for commit in arguments.commits:
            update(commit, site, arguments.pictures or Path(scratch))


if __name__ == "__main__":
    main()
