"""Launches from a snapshot. The checks are one test, since each worker would make its own."""

import io
import json
import re
import subprocess
from zipfile import ZipFile

import pytest

from muggins.site import build, runtime
from tests.browser.phone import HOLD_THE_SNAPSHOT, Phone
from tests.browser.test_game import stored
from tools.pages import Pages

NAME = "Zebedee Quince"
# Only a Python that was restored has imported this module.
PROBE = b"""import sys
window.restored = "muggins.ui.preload" in sys.modules
window.drawn = random.random()
window.imported = " ".join(sys.modules)
"""
# The fourth screen now needs more memory than a snapshot has.
BALLAST = b"""
def preload(step, plain=preload, ballast=[]):
    plain(step)
    if step == 3:
        ballast.append(bytearray(20_000_000))
"""
HAND = "#count?hand=5H5D5SJC&cut=5C"
KEPT = """const cache = await caches.open(`muggins:quick:${new URL(".", location.href)}`);
    const keys = await cache.keys(), key = keys.find((key) => key.url.includes("/snapshot?"));"""
DAMAGE = """for (const key of keys) {
    const kept = await cache.match(key), bytes = new Uint8Array(await kept.arrayBuffer());
    bytes[bytes.length >> 1] ^= 1;
    await cache.put(key, new Response(bytes, { headers: kept.headers }));
}"""
# Its checksum is right, so only Pyodide can find it wanting.
SPOIL = """const { keptFor, withoutBlankPages } = await import("./static/kept.js");
    const stamp = decodeURIComponent(key.url.split("?")[1]);
    const spoilt = await withoutBlankPages(new Uint8Array(64).fill(1));
    await keptFor(new URL(".", location.href).href, stamp).write("snapshot", spoilt);"""
ROUND_TRIP = """const [file, runs] = process.argv.slice(1);
const { withBlankPages, withoutBlankPages } = await import(file);
const memory = Buffer.concat(JSON.parse(runs).map(([byte, size]) => Buffer.alloc(size, byte)));
const kept = await withoutBlankPages(memory), back = Buffer.from(withBlankPages(kept));
const isWhole = Buffer.concat([back, Buffer.alloc(memory.length - back.length)]).equals(memory);
console.log(JSON.stringify([isWhole, kept.byteLength]));"""
PAGE = 65536
ANOTHER_BUILD = """new MutationObserver(() => {
    document.getElementById("downloads")?.setAttribute("data-build", "another");
}).observe(document, { childList: true, subtree: true });"""
FORGET_THE_GAME = """Object.keys(localStorage).filter((key) => /solo|playing/.test(key))
    .forEach((key) => localStorage.removeItem(key))"""
COPY = """const [from, to] = await Promise.all(%s.map((name) => caches.open(name)));
    for (const key of await to.keys()) await to.delete(key);
    for (const key of await from.keys()) await to.put(key, await from.match(key));"""


class Device:
    """A browser's profile, with one tab open at a time."""

    def __init__(self, context, pages):
        self.context, self.pages, self.tab = context, pages, None
        self.cache = f"muggins:quick:{pages.url}"

    def launch(self, link=HAND, script=""):
        if self.tab:
            assert self.tab.faults == []
            self.tab.page.close()
        self.tab = Phone(self.context.new_page(), self.pages)
        self.tab.page.add_init_script(HOLD_THE_SNAPSHOT + script)
        self.tab.page.goto(self.pages.url + link, wait_until="commit")
        return self.tab.ready()

    def run(self, script):
        return self.tab.page.evaluate(f"async () => {{ {KEPT} {script} }}")

    def copy(self, source, target):
        self.run(COPY % json.dumps([source, target]))

    @property
    def is_restored(self):
        return self.tab.page.evaluate("restored")

    def has_imported(self, screen):
        return f"muggins.ui.screens.{screen}" in self.tab.page.evaluate("imported").split()

    @property
    def means_to_make_one(self):
        return self.tab.page.evaluate("'keepForNextTime' in window")


def it_holds_none_of_the_players_data_and_never_deals_the_same_cards(device):
    holds = """const bytes = await (await cache.match(key)).arrayBuffer();
        const text = new TextDecoder("latin1").decode(bytes);
        return %s.map((words) => text.includes(words));"""
    assert device.run(holds % json.dumps([NAME, "Start the game"])) == [False, True]
    deals, draws = set(), set()
    for _ in range(2):
        phone = device.launch("#board").shows(f"{NAME} pegs 2")
        assert device.is_restored
        assert device.has_imported("advice.throw")
        assert not device.means_to_make_one
        phone.tap("Play", "Deal").shows("Throw two")
        deals.add(stored(phone).terms.seed)
        draws.add(phone.page.evaluate("drawn"))
        phone.page.evaluate(FORGET_THE_GAME)
    assert len(deals) == len(draws) == 2


def one_that_is_damaged_is_not_used(device):
    device.run(DAMAGE)
    device.launch("#board").shows(f"{NAME} pegs 2")
    assert (device.is_restored, device.means_to_make_one) == (False, True)


def one_that_fails_to_start_is_given_up(device):
    device.run(SPOIL)
    device.launch().shows("Worth 29")
    assert (device.is_restored, device.means_to_make_one) == (False, False)
    device.tab.faults.clear()  # Pyodide's own complaint


def one_from_another_build_is_not_used_and_one_with_no_room_is_not_kept(device):
    device.launch("#board", ANOTHER_BUILD).shows(f"{NAME} pegs 2")
    assert (device.is_restored, device.means_to_make_one) == (False, True)

    # The browser promises room, and then refuses it part of the way through.
    page = device.tab.page
    page.evaluate("void (navigator.storage.estimate = async () => ({ quota: 1e9, usage: 0 }))")
    devtools, origin = device.context.new_cdp_session(page), page.evaluate("origin")
    used = devtools.send("Storage.getUsageAndQuota", {"origin": origin})["usage"]
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": used - 20e6})
    device.tab.make_a_snapshot()
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    assert device.run("return keys.length") == 0

    device.launch("#board").shows(f"{NAME} pegs 2").saved_offline()
    assert (device.is_restored, device.means_to_make_one) == (False, True)


def test_launches_from_a_snapshot(context, parts):
    with Pages(build.finish(parts | {"main.py": parts["main.py"] + PROBE}), max_age=0) as pages:
        device = Device(context, pages)
        phone = device.launch("#board").saved_offline()
    # The host has gone, so all that follows works offline.
    phone.page.locator("#name0").fill(NAME)
    phone.tap("Start the game", f"+2 for {NAME}")
    device.tab.make_a_snapshot()
    device.copy(device.cache, "as made")
    for check in (
        it_holds_none_of_the_players_data_and_never_deals_the_same_cards,
        one_that_is_damaged_is_not_used,
        one_that_fails_to_start_is_given_up,
        one_from_another_build_is_not_used_and_one_with_no_room_is_not_kept,
    ):
        device.copy("as made", device.cache)
        check(device)
    assert device.tab.faults == []


def with_ballast(app):
    changed, path = io.BytesIO(), "muggins/ui/preload.py"
    with ZipFile(io.BytesIO(app)) as old, ZipFile(changed, "w") as new:
        for name in set(old.namelist()) - {path + "c"}:
            new.writestr(name, old.read(name))
        new.writestr(path, (runtime.PACKAGE.parent / path).read_bytes() + BALLAST)
    return changed.getvalue()


def test_screens_that_do_not_fit_are_left_out_of_the_snapshot_and_still_open(context, parts):
    changes = {"main.py": parts["main.py"] + PROBE, "app.zip": with_ballast(parts["app.zip"])}
    with Pages(build.finish(parts | changes), max_age=0) as pages:
        device = Device(context, pages)
        device.launch().saved_offline()
    device.tab.make_a_snapshot()
    phone = device.launch().shows("Worth 29")
    assert device.is_restored
    assert device.has_imported("board.home")
    assert not device.has_imported("advice.throw")
    phone.page.evaluate("location.hash = '#discard?hand=5567KQ&role=pone'")
    assert phone.shows("Throw Q and K").faults == []


def test_any_change_makes_another_build(parts, site):
    def stamp(site):
        return re.search(rb'data-build="(.+?)"', site["index.html"])[1]

    assert stamp(site) != stamp(build.finish(parts | {"main.py": parts["main.py"] + b"\n"}))


@pytest.mark.parametrize(
    ("runs", "size_kept"),
    [
        ([(1, PAGE + 1), (0, 5 * PAGE), (2, 9), (0, 3 * PAGE)], 4 * PAGE),
        ([(0, 2 * PAGE), (3, PAGE + 7)], 2 * PAGE + 7),
        ([], PAGE),
    ],
)
def test_a_snapshot_is_kept_without_its_blank_pages(runs, size_kept, tmp_path):
    module = tmp_path / "kept.mjs"
    module.write_bytes((runtime.SOURCES / "static" / "kept.js").read_bytes())
    command = ["node", "--input-type=module", "-e", ROUND_TRIP, module.as_uri(), json.dumps(runs)]
    assert json.loads(subprocess.check_output(command)) == [True, size_kept]
