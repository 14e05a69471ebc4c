import json

import pytest
from playwright.sync_api import expect

import muggins
from tests.browser.phone import Phone
from tests.records.test_archive import VERSION_1

FILL_STORAGE = """() => {
    for (let size = 1 << 22, key = 0; size; ) {
        try { localStorage.setItem(`other:${key++}`, "x".repeat(size)); } catch { size >>= 1; }
    }
}"""


def begin(phone, names=("Ann", "Bob")):
    phone.open("#board")
    for at, name in enumerate(names):
        phone.page.locator(f"#name{at}").fill(name)
    return phone.tap("Start the game")


def peg(phone, side, *points):
    for number in points:
        phone.press(phone.page.locator(f"#side-{side}"))
        phone.tap(*["Numbers from 21"] * (number > 20), number, within="#peg-pad")
    return phone


def stands(phone, *scores):
    expect(phone.page.locator(".tile b")).to_have_text([str(score) for score in scores])


def recount(phone, what, cards):
    # The board has a key called More too, so it must have gone.
    expect(phone.tap("Doubt a score", what).page.locator("#side-0")).to_have_count(0)
    phone.tap("More").page.get_by_role("textbox", name="Cards").fill(cards)
    phone.tap("They said", "Peg the ruling*")


@pytest.mark.slow
@pytest.mark.shared_tab
def test_a_whole_game_with_a_muggins_an_overcount_and_a_reload(phone):
    begin(phone).tap_steadily("His heels").tap("Count the hands").tap_steadily(11)
    recount(phone, "A hand", "8C 7D 6H AS AD")
    stands(phone.fits(), 4, 11)
    phone.reload().tap_steadily(0).tap(4).fits()
    recount(phone, "The crib", "2H 4H 6H 8H KS")
    stands(phone, 4, 15)
    peg(phone.go_offline(), 1, 29, 29, 29, 24).shows("Bob wins. A double skunk!").fits()
    stands(phone.tap("Undo"), 4, 102)
    phone.tap("Score sheet", "Redo", "Score sheet", "Next game").shows("Match: Ann 0 and Bob 3.")


@pytest.mark.slow
@pytest.mark.shared_tab
def test_a_deal_kept_by_its_cards_fits_at_every_step(phone):
    begin(phone).tap("More", "Par holes*", "More")
    phone.tap_steadily("Enter cards", 2, 6, 7, 8, 9, "Go", "ace", "king", "queen", 5, "Enter cards")
    phone.tap_steadily("Count it", "Peg 4", "Count it", "Peg 0")
    phone.tap_steadily("jack", 3, 4, 9, "Peg 8 with nobs").shows("Deal 2")
    stands(phone, 14, 8)


@pytest.mark.slow
@pytest.mark.shared_tab
def test_a_half_entered_hand_outlasts_a_reload_and_back_from_a_new_match(phone):
    begin(phone).tap("Count the hands", "Enter cards", "Check a claim", 11, 8, 7, 6).reload()
    phone.tap("More", "New match").shows("A new game").page.go_back()
    stands(phone.shows("Bob's hand").tap("ace", "ace", "Worth 13"), 2, 11)


@pytest.mark.slow
@pytest.mark.shared_tab
def test_a_double_tap_pegs_nothing_stray(phone):
    phone.open("#board").double_tap("Start the game").double_tap("+2 for Red")
    stands(phone.double_tap("Next deal").shows("Deal 2"), 4, 0)
    stands(phone.double_tap("Count the hands").double_tap(12), 16, 0)
    stands(phone.double_tap("Undo").shows("Red's hand"), 4, 0)
    phone.tap("Score sheet").double_tap("Deal 2*").tap("Score sheet", 11, "Doubt a score", "A hand")
    phone.tap(8, "clubs", 7, "hearts", 6, "ace", "ace", "Rule on it").double_tap("Peg the ruling*")
    stands(phone.tap("Back a step", "Back a step").shows("The play"), 15, 2)
    peg(phone, 0, 29, 29, 29).press(phone.page.locator("#side-0")).double_tap(20).shows("Red wins")
    phone.tap("Records").double_tap("a double skunk*").shows("Red wins")


@pytest.mark.slow
@pytest.mark.shared_tab
def test_two_tabs_keep_one_game(phone):
    peg(begin(phone), 0, 6)
    other = Phone(phone.page.context.new_page(), phone.pages).open("#board")
    peg(other, 1, 4)
    stands(phone, 6, 4)
    peg(phone, 0, 2)
    stands(other, 8, 4)
    peg(other, 1, 1).page.close()
    stands(phone, 8, 5)
    stands(phone.reload(), 8, 5)


@pytest.mark.new_tab
def test_a_home_screen_app_exports_by_the_share_sheet(phone):
    phone.page.add_init_script("""navigator.standalone = true;
        navigator.share = async ({files}) => { window.shared = await files[0].text(); };""")
    begin(phone).tap("More", "Past games and backups", "Export")
    phone.page.wait_for_function("() => window.shared")
    assert json.loads(phone.page.evaluate("shared"))["games"][0]["names"] == ["Ann", "Bob"]
    expect(phone.page.locator("#keeping")).to_have_count(0)


@pytest.mark.slow
@pytest.mark.shared_tab
def test_a_full_store(phone):
    peg(begin(phone), 0, 6).page.evaluate(FILL_STORAGE)
    peg(phone, 0, 2).shows("not being saved", "#storage")
    for width, height in (667, 331), (375, 553):
        phone.page.set_viewport_size({"width": width, "height": height})
        expect(phone.control("Undo")).to_be_in_viewport(ratio=1)
    stands(peg(phone, 0, 3).tap("Undo"), 8, 0)
    phone.page.evaluate("localStorage.removeItem('other:0')")
    stands(peg(phone, 1, 1).reload(), 8, 1)


@pytest.mark.new_tab
def test_a_blocked_store(phone):
    phone.page.add_init_script(
        """for (const name of ["localStorage", "indexedDB"])
            Object.defineProperty(window, name, {get() { throw new Error("blocked"); }})"""
    )
    stands(peg(begin(phone), 0, 6).shows("not being saved", "#storage"), 6, 0)


@pytest.mark.slow
@pytest.mark.shared_tab
def test_damaged_data_is_kept_and_offered(phone):
    key = begin(phone).page.evaluate("Object.keys(localStorage).find(k => k.includes('game:'))")
    phone.page.evaluate('key => localStorage.setItem(key, \'{"version":1,"na\')', key)
    phone.reload().shows("is damaged", "#storage")
    with phone.page.expect_download() as download:
        phone.tap("Download it")
    kept = json.loads(download.value.path().read_text())["unreadable"]
    stands(phone.tap("Start the game"), 0, 0)
    assert kept == {key: phone.page.evaluate("key => localStorage.getItem(key)", key)}


@pytest.mark.shared_tab
def test_import_export_and_names_that_stay_text(phone):
    def choose(data):
        file = {"name": "backup.json", "mimeType": "application/json", "buffer": data}
        phone.page.locator("input[type=file]").set_input_files(file)

    phone.open("#games")
    choose(b"[" * 500_000)
    phone.shows("nested too deeply", "#message")
    for start in (b"\0\0\0 ftyp", b"\1\0\0\0", b"\xff\xfe\0\0"):  # each looks like UTF-32
        choose(b"{")
        phone.shows("not valid JSON", "#message")
        choose(start + b"\xff" * 40)
        phone.shows("not text", "#message")
    choose(VERSION_1.read_text(encoding="utf-8").encode("utf-16"))
    phone.shows("3 games").shows("Zoë 🃏 18, <b>李</b> 61", "#games")
    with phone.page.expect_download() as download:
        phone.tap("Export")
    assert muggins.replay(download.value.path()) == muggins.replay(VERSION_1)


@pytest.mark.new_tab
def test_a_game_asks_to_stay_awake_and_to_persist(phone):
    phone.page.add_init_script("""window.asked = [];
        navigator.storage.persist = async () => asked.push("persist");
        navigator.wakeLock.request = async () => {
            asked.push("awake");
            return {release: async () => asked.push("asleep")};
        };""")
    begin(phone).page.wait_for_function("() => asked.length == 2")
    assert phone.page.evaluate("asked") == ["persist", "awake"]
    assert phone.reload().shows("Deal 1").page.evaluate("asked") == []  # WebKit wants a tap first
    peg(phone, 0, 29, 29, 29, 29, 29).shows("Ann wins")
    phone.page.wait_for_function("() => asked.length == 3")
    assert phone.page.evaluate("asked") == ["awake", "persist", "asleep"]


@pytest.mark.shared_tab
def test_past_games_notices_any_change_to_a_stored_game(phone):
    phone.open("#games").page.locator("input[type=file]").set_input_files(VERSION_1)
    phone.shows("Zoë 🃏 18", "#games")
    edit = """() => Object.keys(localStorage).filter((key) => key.startsWith("muggins:game:"))
        .forEach((key) => localStorage[key] = localStorage[key].replace("Zo", "Jo"))"""
    phone.page.evaluate(edit)
    assert "Zo" in phone.page.evaluate("localStorage['muggins-index:game']")
    phone.reload().shows("Joë 🃏 18", "#games")
    texts = ["", "a", "b", "ab", "ba", "abcd", "abce", "abcde", "é", "a"]
    stamps = phone.page.evaluate("texts => texts.map(muggins.stamp)", texts)
    assert (len(set(stamps)), stamps[1]) == (9, stamps[-1])
