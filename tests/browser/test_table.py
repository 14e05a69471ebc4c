"""The table by dragging and by keyboard, and its movement, sound and speech."""

import random

import pytest
from playwright.sync_api import expect

from muggins.game.turn import Turn
from muggins.table.players import HOST
from tests.browser import senses
from tests.browser.test_game import play_out, settled, sit_down, stored
from tests.table.playing import words_of
from tests.ui import opponent

# Each movement that a script starts, with what it changes.
RECORD_MOVEMENTS = """window.moved = [];
const animate = Element.prototype.animate;
Element.prototype.animate = function (...terms) {
    const movement = animate.apply(this, terms), frames = movement.effect.getKeyframes();
    const changes = frames.flatMap(Object.keys)
        .filter((key) => !/offset|easing|composite/i.test(key));
    moved.push({ look: this.getAttribute("class") ?? "", frames: frames.length, changes });
    return movement;
};"""


def movements(page):
    return page.evaluate("moved.splice(0)")


def drag(phone, name, up):
    """With a finger, in a few steps."""
    box = phone.fits().control(name).bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    devtools = phone.page.context.new_cdp_session(phone.page)
    for kind, part in (("Start", 0), ("Move", 0.4), ("Move", 1), ("End", None)):
        points = [] if part is None else [{"x": x, "y": y - part * up}]
        devtools.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})


def by_dragging(phone, game):
    view = game.game.view(HOST)
    for card in {Turn.THROW: view.held[:2], Turn.LAY: view.playable[:1]}.get(game.turn, ()):
        drag(phone, card.name, up=120)
        expect(phone.control(card.name, ".held")).to_have_count(0)
    if game.turn is not Turn.LAY:
        phone.press(phone.page.locator(".table-keys .main"))


def by_keyboard(phone, game):
    page, view = phone.page, game.game.view(HOST)
    if game.turn is Turn.LAY:
        page.locator("#result").focus()
        for _ in range(sorted(view.held).index(view.playable[0]) + 1):
            page.keyboard.press("ArrowRight")
        expect(phone.control(view.playable[0].name)).to_be_focused()
    for key in "12" if game.turn is Turn.THROW else "":
        page.keyboard.press(key)
    page.keyboard.press("Enter")
    while words_of(stored(phone)) == words_of(game):  # a second Enter at once is taken for an echo
        page.wait_for_timeout(150)
        page.keyboard.press("Enter")


@pytest.mark.parametrize(
    ("move", "font", "audio", "speech"),
    [(by_dragging, 24, "breaks", "hangs"), (by_keyboard, 16, "throws", "throws")],
)
@pytest.mark.new_tab
def test_a_whole_game_while_sound_and_speech_fail(phone, move, font, audio, speech):
    phone.page.add_init_script(senses.audio(audio) + senses.speech(speech))
    phone.set_font(font)
    sit_down(phone, "Quick", target=9).tap("Menu", "Speak the count", "Back to the game")
    first = stored(phone).game.view(HOST).held[0].name
    drag(phone, first, up=-60)
    expect(phone.control(first, ".held")).to_be_visible()  # it was dropped off the table
    phone.result.focus()
    play_out(phone, move=move)
    expect(phone.page.get_by_role("status").filter(has_text="Match:")).to_be_visible()


def before_a_count(phone):
    """Muggins is about to count 14: three fifteens and a double run."""
    player = opponent.sit_down(seed="b")
    opponent.play_until(
        player,
        random.Random(1),
        lambda now: now.turn is Turn.NEXT and now.game.count_at(0).total == 14,
    )
    texts = player.storage.texts
    phone.open("#help").page.evaluate("texts => Object.assign(localStorage, texts)", texts)
    phone.page.evaluate("dispatchEvent(new Event('storage'))")
    return phone.open(player.link).fits()


@pytest.mark.new_tab
def test_a_count_is_lit_said_and_pegged_and_a_tap_skips_ahead(phone):
    page = phone.page
    page.add_init_script(RECORD_MOVEMENTS + senses.audio() + senses.speech())
    before_a_count(phone).tap("Menu", "Speak the count", "Back to the game", "Count Muggins' hand")
    page.wait_for_function("() => !muggins.isMoving()")
    assert senses.said(page) == [
        *("Fifteen two,", "fifteen four,", "fifteen six,", "and a double run is fourteen.")
    ]
    assert senses.played(page) == ["card", *["peg"] * 14]
    seen = movements(page)
    assert [one["frames"] for one in seen if "peg" in one["look"]] == [1 + 2 * 14]
    # A browser draws these two without waiting for the page, and so for Python.
    assert {change for one in seen for change in one["changes"]} == {"transform", "opacity"}

    phone.tap("Sound", "Count your hand")
    assert page.evaluate("muggins.isMoving()")
    phone.result.tap()
    assert page.evaluate("document.getAnimations().filter((one) => !one.animationName)") == []
    assert (senses.said(page), senses.played(page), movements(page) != []) == ([], [], True)

    page.emulate_media(reduced_motion="reduce")
    phone.tap("Sound", "Count your crib", "Next deal").shows("Throw two")
    assert (movements(page), page.evaluate("document.getAnimations()")) == ([], [])
    assert "shuffle" in senses.played(page)


@pytest.mark.shared_tab
def test_the_cards_grow_with_the_window(phone):
    settled(sit_down(phone))
    least_widths = {(320, 568): 48, (375, 553): 56, (768, 1024): 110, (1280, 800): 130}
    for (width, height), least in least_widths.items():
        phone.page.set_viewport_size({"width": width, "height": height})
        assert phone.fits().page.locator(".held .card").first.bounding_box()["width"] > least
        expect(phone.page.locator(".street")).to_be_visible(visible=height < 800)
        tops = phone.page.locator(".held .card").evaluate_all("all => all.map((c) => c.offsetTop)")
        assert len({*tops}) == 1
