"""Controls for what is seen and heard. The scripts in static/effects make the sound and speech."""

from muggins.records.kinds.settings import Settings, write_switch
from muggins.ui.runtime.messages import ChangeSetting
from muggins.ui.runtime.nodes import Node, h

from .controls import button, icon, note
from .rule_controls import setting_switch

_WHO_SPEAKS = "The phone's own voice speaks, and on Android it may go online. It is given no names."


def sound_key(settings: Settings) -> Node:
    """Return the key that turns off the sound, and a game's speech with it."""
    label = [icon("sound" if settings.sound else "muted"), h("span.unseen", "Sound")]
    change = ChangeSetting("sound", write_switch(not settings.sound))
    return button(label, change, "bare.sound-key", role="switch", aria_checked=settings.sound)


def sound_switch(settings: Settings) -> Node:
    return setting_switch("Sound of cards and pegs", "sound", settings)


def speech_switch(settings: Settings) -> Node:
    """Return the switch for speech, which is hidden until speech.js has found a voice."""
    switch = setting_switch("Speak the count", "speech", settings)
    return h("div.needs-voice", switch, note(_WHO_SPEAKS))


def large_print_switch(settings: Settings) -> Node:
    return setting_switch("Large-print deck", "large_print", settings)
