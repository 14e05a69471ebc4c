"""Stand-ins for a browser's audio and speech, which record what they are asked to do.

Give each script to `page.add_init_script`, and read the record with the functions below.
"""

import json

AUDIO_FAULTS = ("missing", "throws", "rejects", "hangs", "breaks")
SPEECH_FAULTS = ("missing", "throws", "fails", "hangs")
LOCAL = {"name": "Local", "lang": "en-GB", "localService": True, "default": False}
REMOTE = {"name": "Remote", "lang": "en-US", "localService": False, "default": True}
FRENCH = {"name": "French", "lang": "fr-FR", "localService": True, "default": False}

_AUDIO = """(how) => {
    const record = (window.audioRecord = { contexts: [], played: [] });
    if (how === "missing") return delete window.AudioContext;
    const woken = new Promise((done) => (record.wake = done));
    // The nodes are real ones, so they refuse what a browser would refuse.
    window.AudioContext = class extends OfflineAudioContext {
        now = "suspended";
        constructor() {
            if (how === "throws") throw new Error("There is no audio device.");
            super(1, 2 * 44100, 44100);
            record.contexts.push(this);
        }
        get state() { return this.now; }
        async suspend() { this.now = "suspended"; }
        async resume() {
            if (how === "rejects") throw new Error("Audio is not allowed.");
            if (how === "hangs") await woken;
            this.now = "running";
        }
        createGain() {
            if (how === "breaks") throw new Error("The audio device has gone.");
            return super.createGain();
        }
    };
    // The notes that start together are one sound. It has the name of the event that asked for it.
    const start = AudioScheduledSourceNode.prototype.start;
    let isSameSound = false;
    function recorded(time) {
        if (!isSameSound) record.played.push(window.event?.detail?.trim?.() ?? "peg");
        isSameSound = true;
        queueMicrotask(() => (isSameSound = false));
        start.call(this, time);
    }
    document.addEventListener("muggins:sound", () => (isSameSound = false));
    OscillatorNode.prototype.start = AudioBufferSourceNode.prototype.start = recorded;
}"""

_SPEECH = """(how, voices) => {
    const record = (window.speechRecord = { said: [], voices: [], queue: [], listings: 0 });
    delete window.speechSynthesis;
    delete window.SpeechSynthesisUtterance;
    if (how === "missing") return;
    window.SpeechSynthesisUtterance = class extends EventTarget {
        constructor(text) { super(); this.text = text; }
    };
    window.speechSynthesis = Object.assign(new EventTarget(), {
        getVoices: () => (record.listings++, voices),
        speak(words) {
            if (how === "throws") throw new Error("Speech is not allowed.");
            if (how === "fails") return words.dispatchEvent(new Event("error"));
            record.voices.push(words.voice?.name);
            if (!words.text) return;
            record.said.push(words.text);
            if (how === "hangs") record.queue.push(words.text);
            else setTimeout(() => words.dispatchEvent(new Event("end")));
        },
        cancel() {
            if (how === "throws") throw new Error("Speech is not allowed.");
            record.queue = [];
        },
    });
    record.changeVoices = (changed) => {
        voices = changed;
        speechSynthesis.dispatchEvent(new Event("voiceschanged"));
    };
}"""


def audio(how="works"):
    return f"({_AUDIO})({json.dumps(how)});"


def speech(how="works", voices=(REMOTE, FRENCH, LOCAL)):
    return f"({_SPEECH})({json.dumps(how)}, {json.dumps(voices)});"


def played(page):
    """The names of the sounds that were started since this was last asked."""
    return page.evaluate("audioRecord.played.splice(0)")


def audio_states(page):
    """One for each audio context that was made."""
    return page.evaluate("audioRecord.contexts.map((one) => one.state)")


def said(page):
    """The texts that were spoken since this was last asked."""
    return page.evaluate("speechRecord.said.splice(0)")


def still_saying(page):
    """For speech that hangs: the texts that have not been stopped."""
    return page.evaluate("speechRecord.queue")


def voices_used(page):
    return set(page.evaluate("speechRecord.voices"))


def change_voices(page, *voices):
    page.evaluate("(voices) => speechRecord.changeVoices(voices)", list(voices))
