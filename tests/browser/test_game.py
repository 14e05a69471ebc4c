"""Whole games against Muggins by taps, and their review."""

import json

import pytest
from playwright.sync_api import expect

from muggins.game.turn import Turn
from muggins.notation.cards import parse_cards
from muggins.records.kinds import table_games
from muggins.table import turns
from muggins.table.players import HOST
from tests.browser import senses
from tests.browser.phone import Phone
from tests.game.test_shuffle import PINNED
from tests.table.playing import words_of
from tests.ui.test_game_rulings import GO_TO_COME, LAST_CARD, seated

STORED = "localStorage[`muggins:solo:${JSON.parse(localStorage['muggins:playing']).game}`]"
OUT_OF_VIEW = """[...document.querySelectorAll("#game-screen :is(.card, button:not(.chip), a)")]
    .filter((one) => {
        const box = one.getBoundingClientRect();
        return box.top < 0 || box.bottom > innerHeight || box.left < 0 || box.right > innerWidth;
    }).map((one) => one.outerHTML)"""


@pytest.fixture(autouse=True)
def without_movement(phone):
    """It would double the time of a long game, and test_table.py plays with it."""
    phone.page.emulate_media(reduced_motion="reduce")


def stored(phone):
    return table_games.decode(json.loads(phone.page.evaluate(STORED)))


def sit_down(phone, *settings, target=61, level="beginner"):
    phone.open("#game").press(phone.page.get_by_text("Form, level and players"))
    phone.press(phone.page.get_by_text("Counting, pace and rules")).tap(*settings)
    miscounts = "&miscounts=on" * any("miscounts" in name for name in settings)
    phone.open(f"#game?seed=abc&dealer=them&level={level}&target={target}{miscounts}")
    return phone.tap("Play these cards")


def settled(phone):
    """Return the game, once it waits for a person."""
    expect(phone.page.locator("#game-screen .skip")).to_have_count(0, timeout=30_000)
    return stored(phone)


def move(phone, game, press=Phone.tap):
    view = game.game.view(HOST)
    if game.turn is Turn.THROW:
        press(phone.tap(*(card.name for card in view.held[:2])), "Throw")
    elif game.turn is Turn.LAY:
        press(phone, (card := view.playable[0]).name)
        if game.terms.counting == "all":
            press(phone.fits(), turns.lay(game.game, card).deal.play.plays[-1].points)
    elif game.turn is Turn.COUNT:
        press(phone, game.game.count_at(game.game.deal.counted).total)
    elif game.turn is Turn.NEXT:
        phone.press(phone.page.locator(".table-keys .main"))
    else:
        press(phone, {Turn.GO: "Go", Turn.CALL: "Accept"}[game.turn])


def play_out(phone, *reloads, move=move):
    """Plays to the end, with a reload at the first of each of these kinds of turn."""
    to_meet = set(reloads)
    while True:
        game = settled(phone)
        if game.turn in to_meet:
            to_meet.remove(game.turn)
            said = phone.result.text_content()
            expect(phone.reload().result).to_have_text(said)
            assert words_of(stored(phone))[-1][: len(words_of(game)[-1])] == words_of(game)[-1]
        expect(phone.page.locator("#tally b")).to_have_text(
            [str(min(score, game.terms.rules.game_hole)) for score in game.sheet.scores]
        )
        expect(phone.fits().page.locator(".pegs")).to_be_in_viewport(ratio=1)
        assert phone.page.evaluate(OUT_OF_VIEW) == []
        if game.turn is Turn.OVER:
            assert to_meet == set()
            return
        move(phone, game)


@pytest.mark.slow
@pytest.mark.shared_tab
def test_a_whole_game_offline_and_its_review(phone):
    phone.open().go_offline()
    sit_down(phone, "Quick")
    play_out(phone, Turn.THROW, Turn.LAY, Turn.NEXT, Turn.OVER)
    phone.tap("Review").shows("Accuracy", "#accuracy").fits()
    phone.tap("Replay", "Try again").shows("What do you").fits().tap("Show me")
    phone.shows("Try again", "#decision").fits()
    phone.page.go_back()
    phone.shows("Accuracy", "#accuracy").page.go_back()
    phone.shows("Match: ").tap("Rematch").shows("Throw two")
    phone.open("#games").shows("Beginner level", "main")


@pytest.mark.new_tab
def test_a_whole_game_counted_by_hand_in_a_large_font_with_no_sound_or_speech(phone):
    phone.page.add_init_script(senses.audio("missing") + senses.speech("missing"))
    phone.set_font(24)
    sit_down(phone, "Quick", "The play too", "Muggins miscounts now and then", target=21)
    play_out(phone, Turn.LAY, Turn.COUNT, Turn.CALL)


@pytest.mark.slow
@pytest.mark.shared_tab
def test_a_long_ruling_in_the_play_fits_whether_or_not_it_ends_the_game(phone):
    endings = [
        (LAST_CARD, 5, ("nine of diamonds", 9), "false claim of game"),
        (GO_TO_COME, 2, ("three of spades", 0), "Muggins pegs 2 for muggins"),
    ]
    for moment, target, taps, words in endings:
        texts = seated(*moment, target=target).storage.texts
        phone.restart("#game?id=a", texts).tap(*taps).shows(words).fits()


@pytest.mark.shared_tab
def test_a_seed_gives_the_same_cards_in_the_browsers_python(phone):
    names = [card.name for card in sorted(parse_cards(PINNED)[:6])]
    expect(sit_down(phone).page.locator(".hand .unseen")).to_have_text(names)


@pytest.mark.slow
@pytest.mark.shared_tab
def test_a_reload_or_a_second_tab_takes_over_while_muggins_thinks(phone):
    move(sit_down(phone, "Slow", level="expert"), stored(phone))
    other = Phone(phone.reload().page.context.new_page(), phone.pages).open("#game").tap("Carry on")
    move(other, settled(other))
    game = settled(other)
    assert len(game.game.deal.play.plays) == 2
    phone.page.bring_to_front()
    expect(phone.result).to_have_text(other.result.text_content())


@pytest.mark.slow
@pytest.mark.shared_tab
def test_a_double_tap_makes_one_move_and_dismisses_no_count(phone):
    sit_down(phone, "Quick", "Hands")
    while (game := settled(phone)).turn is not Turn.COUNT:
        move(phone, game, Phone.double_tap)
        laid = [
            len(one.game.deal.play.laid_by(one.game.seat_of(HOST))) for one in (game, stored(phone))
        ]
        assert laid[1] - laid[0] == (game.turn is Turn.LAY)
    move(phone, game, Phone.double_tap)
    phone.shows("Your hand: ").double_tap("Count Muggins' hand").shows("Muggins' hand: ")


@pytest.mark.shared_tab
def test_in_landscape_the_pegs_lie_beside_the_cards(phone):
    sit_down(phone).page.set_viewport_size({"width": 667, "height": 375})
    pegs, cards = (phone.fits().page.locator(one).bounding_box() for one in (".pegs", ".held"))
    assert pegs["x"] + pegs["width"] <= cards["x"]
