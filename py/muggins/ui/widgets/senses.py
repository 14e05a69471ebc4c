"""Controls for what is seen and heard. The scripts in static/effects make the sound and speech."""

from muggins.records.kinds.settings import WORDS, Settings, write_switch
from muggins.ui.british import VERBATIM
from muggins.ui.runtime.messages import ChangeSetting
from muggins.ui.runtime.nodes import Node, h

from .controls import button, icon, note
from .rule_controls import setting_choice, setting_switch

_WHO_SPEAKS = "The phone's own voice speaks, and on Android it may go online. It is given no names."
_BRITISH = "In British words, the crib is the box, the cut is the turn-up, and nobs is his nob."


def sound_key(settings: Settings) -> Node:
    """Return the key that turns the sound on and off, and a game's speech with it."""
    label = [icon("sound" if settings.sound else "muted"), h("span.unseen", "Sound")]
    change = ChangeSetting("sound", write_switch(not settings.sound))
    return button(label, change, "bare.sound-key", role="switch", aria_checked=settings.sound)


def sound_switch(settings: Settings) -> Node:
    return setting_switch("Sound of cards and pegs", "sound", settings)


def speech_switch(settings: Settings) -> Node:
    """Return the switch for speech, which is hidden until speech.js has found a voice."""
    switch = setting_switch("Speak the count", "speech", settings)
    return h("div.needs-voice", switch, note(_WHO_SPEAKS))


def words_choice(settings: Settings) -> list[Node]:
    # The theme has an Auto on the same screen, and no two keys may share a name.
    options = {name: name.title() for name in WORDS} | {"auto": "Local"}
    return [setting_choice("Words", "words", options, settings), h(f"p.note.{VERBATIM}", _BRITISH)]


def large_print_switch(settings: Settings) -> Node:
    return setting_switch("Large print", "large_print", settings)
