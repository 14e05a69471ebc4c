"""Sound, speech and large print. Most tests run the scripts alone, on a page with no Python."""

import pytest
from playwright.sync_api import expect

from muggins.site.runtime import SOURCES
from tests.browser import senses
from tests.browser.senses import FRENCH, LOCAL, REMOTE, audio_states, played, said, still_saying
from tests.browser.test_early_count import hold_python
from tests.ui.player import Player

SOUNDS = ["card", "shuffle", "peg", "win", "lose", "fanfare"]
LOUDNESS = """async () => {
    const samples = (await audioRecord.contexts[0].startRendering()).getChannelData(0);
    const peak = samples.reduce((most, one) => Math.max(most, Math.abs(one)), 0);
    return [peak, samples.findLastIndex((one) => Math.abs(one) > 0.001) / 44100];
}"""


@pytest.fixture
def alone(page):
    faults = []
    page.on("pageerror", lambda error: faults.append(error.message))

    def start(*stand_ins, settings="data-sound data-speech"):
        page.goto("about:blank")
        page.set_content(f"<div id=app {settings}><button>Tap</button></div>")
        scripts = [SOURCES / "static" / "effects" / name for name in ("sound.js", "speech.js")]
        for script in (*stand_ins, *(path.read_text(encoding="utf-8") for path in scripts)):
            page.add_script_tag(content=script)
        return page

    yield start
    assert faults == []


def send(page, kind, *details):
    script = "([kind, detail]) => document.dispatchEvent(new CustomEvent(kind, { detail }))"
    for detail in details:
        page.evaluate(script, [f"muggins:{kind}", detail])


def turn(page, setting, on):
    page.evaluate("([name, on]) => app.toggleAttribute(name, on)", [f"data-{setting}", on])


def has_a_voice(page):
    return page.locator("html[data-voice]").count() == 1


def test_each_sound_is_soft_and_short(alone):
    for name in SOUNDS:
        page = alone(senses.audio())
        page.tap("button")
        send(page, "sound", name)
        peak, seconds = page.evaluate(LOUDNESS)
        assert (played(page), 0.02 < peak < 0.5, seconds < 1.5) == ([name], True, True)


def test_audio_starts_in_a_tap_or_a_key_and_only_with_the_sound_on(alone):
    page = alone(senses.audio(), settings="")
    page.tap("button")
    turn(page, "sound", True)
    send(page, "sound", "card")
    assert (audio_states(page), played(page)) == ([], [])
    page.keyboard.press("Enter")
    send(page, "sound", "card", "no such sound", "peg")
    assert (audio_states(page), played(page)) == (["running"], ["card", "peg"])
    turn(page, "sound", False)
    send(page, "sound", "win")
    assert (audio_states(page), played(page)) == (["suspended"], [])
    turn(page, "sound", True)
    page.tap("button")
    assert audio_states(page) == ["running"]


def test_audio_that_fails_raises_nothing_and_saves_up_no_sounds(alone):
    for fault in senses.AUDIO_FAULTS:
        page = alone(senses.audio(fault))
        page.tap("button")
        send(page, "sound", *SOUNDS)
        assert played(page) == []


def test_of_the_sounds_that_waited_for_audio_only_a_recent_last_one_is_played(alone):
    for wait, heard in ((0, ["peg"]), (5000, [])):
        page = alone(senses.audio("hangs"))
        page.evaluate("void (performance.now = () => 0)")
        page.tap("button")
        send(page, "sound", "shuffle", "card", "peg")
        page.evaluate("(wait) => (performance.now = () => wait) && audioRecord.wake()", wait)
        assert played(page) == heard


def test_speech_queues_names_the_cards_and_stops(alone):
    page = alone(senses.speech("hangs"))
    send(page, "say", "The cut is J♣\ufe0e.", "10♥ and A♠")
    assert still_saying(page) == ["The cut is jack of clubs.", "10 of hearts and ace of spades"]
    send(page, "say", "")
    assert still_saying(page) == []
    for setting in ("sound", "speech"):
        send(page, "say", "Go")
        assert still_saying(page) == ["Go"]
        turn(page, setting, False)
        send(page, "say", "Thirty-one")
        assert still_saying(page) == []
        turn(page, setting, True)


def test_only_an_english_voice_on_the_device_speaks(alone):
    page = alone(senses.speech(voices=[REMOTE, FRENCH]))
    novelty = LOCAL | {"name": "Bells", "voiceURI": "com.apple.speech.synthesis.voice.Bells"}
    page.tap("button")
    send(page, "say", "One")
    assert not has_a_voice(page)
    senses.change_voices(page, REMOTE, novelty, LOCAL)
    send(page, "say", "Two")
    assert has_a_voice(page)
    senses.change_voices(page, REMOTE)
    send(page, "say", "Three")
    assert (has_a_voice(page), said(page), senses.voices_used(page)) == (False, ["Two"], {"Local"})


def test_androids_spelling_of_a_language_is_understood(alone):
    spoken_here = LOCAL | {"name": "Here", "lang": "en_US"}
    page = alone(senses.speech(voices=[LOCAL | {"lang": "en_IN"}, spoken_here]))
    assert page.evaluate("navigator.language") == "en-US"
    page.tap("button")
    send(page, "say", "One")
    assert senses.voices_used(page) == {"Here"}


def test_speech_that_fails_raises_nothing(alone):
    for fault in senses.SPEECH_FAULTS:
        page = alone(senses.speech(fault))
        page.tap("button")
        send(page, "say", "Fifteen two", "", "Go")
        assert has_a_voice(page) == (fault != "missing")


@pytest.mark.new_tab
def test_the_count_is_spoken_once_and_the_board_clicks(phone):
    page = phone.page
    page.add_init_script(senses.audio() + senses.speech("hangs", voices=[REMOTE]))
    phone.open("#count?hand=5-5-2-8&cut=K").tap("They said")
    assert page.evaluate("speechRecord.listings") == 0
    expect(phone.tap("Settings").control("Large print")).to_be_visible()
    expect(phone.control("Speak the count")).to_be_hidden()
    senses.change_voices(page, REMOTE, LOCAL)
    phone.tap("Speak the count", "Count", "Cards", "Clear", "Try an example").shows("Worth 13.")
    assert said(page) == []
    phone.tap("Clear", 7, 8, 2, 2, "king", "spades", "They said", "Cards")
    count = "fifteen two, and a pair is four"
    assert said(page) == still_saying(page) == [count]
    phone.tap("Cut: king of spades", "Delete card")
    assert (still_saying(page), audio_states(page)) == ([], [])

    phone.tap("Board", "Count hands from their cards", "Start the game")
    assert played(page) == []
    phone.tap("+2 for Red")
    assert (played(page), said(page)) == (["peg"], ["Red pegs 2 in the play."])
    phone.tap("Count the hands", 7, 8, 2, 2, "king", "Peg 4")
    assert (played(page), said(page), still_saying(page)) == (["peg"], [count], [count])
    phone.tap("More", "Sound of cards and pegs", "Undo", "Count", 9)
    assert (played(page), len(said(page)), senses.voices_used(page)) == ([], 1, {"Local"})
    phone.reload().shows("Worth")
    assert said(page) == []


def test_saved_settings_keep_the_count_before_python_and_bring_large_print(phone):
    saved = Player("#settings").tap("Large print").storage.texts
    hold_python(phone)
    phone.page.evaluate("(saved) => Object.assign(localStorage, saved)", saved)
    phone.page.reload(wait_until="domcontentloaded")
    phone.tap(8, 7, 6, "ace", "ace").shows("So far 13.").fits()
    expect(phone.result).to_be_visible()
    card = phone.control("Card 1: eight")
    assert card.locator("b").bounding_box()["height"] > card.bounding_box()["height"] / 2
    expect(card.locator("i")).to_be_hidden()
    assert phone.page.locator("body.ready").count() == 0
