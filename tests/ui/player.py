"""Uses the app without a browser, as a player would: by what is on the screen."""

import random

from muggins.records.storage.store import MemoryStorage
from muggins.ui.app import App
from muggins.ui.runtime import downloads
from muggins.ui.runtime.messages import decode
from muggins.ui.runtime.nodes import Node, walk
from muggins.ui.runtime.screen import Download
from muggins.ui.screens.play.table import thinking

CHRISTMAS_2026 = 1_798_200_000


def text(node):
    if isinstance(node, Node):
        return " ".join(" ".join(map(text, node.children)).split()).replace(" .", ".")
    return node or ""


def name(node):
    heard = [c for c in node.children if "aria-hidden" not in getattr(c, "attrs", ())]
    return node.attrs.get("aria-label") or text(node._replace(children=heard))


def on_a_phone(node):
    """Without what the stylesheet hides on a narrow screen: the keys, or the pane."""
    if not isinstance(node, Node):
        return node
    looks = node.attrs.get("class", "").split()
    if "stage" in looks:
        hidden = "pane" if "shows-keys" in looks else "keypad"
        return node._replace(
            children=[c for c in node.children if c.attrs["class"] != hidden or "study" in looks]
        )
    if node.tag == "main" or node.attrs.get("id") == "app":
        return node._replace(children=[on_a_phone(child) for child in node.children])
    return node


class Player:
    def __init__(self, link="", storage=None, seed=0, session=None, now=CHRISTMAS_2026):
        self.now = now
        self.storage = storage or MemoryStorage()
        self.session = session or MemoryStorage()
        self.history, self.effects = [], []
        self.share_sheet = downloads.Outcome.DONE  # what becomes of a file
        # A sweep sets this, to draw only once after each action, as the page does. It must then
        # change nothing behind the player's back.
        self.keeps_drawing, self._drawing = False, None
        self.app = App(self, self.storage, random.Random(seed), lambda: self.now, self.session)
        self.open(link)

    def set_link(self, fragment, fresh):
        self.history[len(self.history) - (not fresh) :] = [fragment]

    def perform(self, effect):
        self.effects.append(effect)
        if isinstance(effect, Download):
            downloads.conclude(self.app, effect, self.share_sheet)

    def log(self, fault):
        raise fault

    @property
    def link(self):
        return self.history[-1]

    def open(self, link):
        self.history.append(link)
        self._drawing = None
        self.app.open(link)
        return self

    def reloaded(self):
        """The same tab of the browser after a reload, with its history."""
        again = Player(self.link, self.storage, len(self.history), self.session, self.now)
        again.history[:0] = self.history[:-1]
        again.keeps_drawing = self.keeps_drawing
        return again

    def back(self):
        self.history.pop()
        return self.open(self.history.pop())

    def _send(self, message):
        self._drawing = None
        self.app.send(message)

    def _tick(self):
        self._drawing = None
        self.app.tick()

    def idle(self):
        """Leave the app alone until it has no work left."""
        while self.app.scheduler.busy:
            self._tick()
        return self

    def wait(self):
        """Let the clock run until no pause is left, such as the one before Muggins moves."""
        self.view()
        while wake := self.app.next_wake:
            self.now = max(self.now, wake)
            self._tick()
            self.view()
        return self

    def view(self):
        """Nobody waits for the review that the table works out between taps. `idle` does."""
        jobs = self.app.scheduler._running
        while any(job.work is not thinking._judge for job, _ in jobs.values()):
            self._tick()
        if not (self.keeps_drawing and self._drawing):
            self._drawing = on_a_phone(self.app.view())
            self.app.tend_indexes()
        return self._drawing

    def find(self, identity):
        return next((n for n in walk(self.view()) if n.attrs.get("id") == identity), None)

    def read(self, identity="result"):
        return text(self.find(identity))

    def main(self):
        """Returns the screen without its header, its tabs and any passing notice."""
        return next(node for node in walk(self.view()) if node.tag == "main")

    def controls(self):
        """Returns the keys of the screen that can be tapped, and its links within the app."""
        return [
            node
            for node in walk(self.main())
            if "disabled" not in node.attrs
            and (node.tag == "button" or node.attrs.get("href", "").startswith("#"))
        ]

    def control(self, label, within="app"):
        """The control with this name, or else the first whose name starts so."""
        controls = [n for n in walk(self.find(within)) if n.tag in ("button", "a")]
        found = [n for n in controls if name(n) == label]
        found += [n for n in controls if name(n).startswith(label)]
        assert found, f"no {label!r} among {[name(n) for n in controls]}"
        return found[0]

    def press(self, control):
        assert "disabled" not in control.attrs, f"{name(control)} is disabled"
        if control.tag == "a":
            self.open(control.attrs["href"])
        else:
            self._send(decode(control, control.attrs["data-do"]))

    def tap(self, *labels, within="app"):
        for label in labels:
            self.press(self.control(str(label), within))
        return self

    def type(self, identity, typed):
        if not self.find(identity):
            self.tap("More")
        self._send(decode(self.view(), identity, typed))
        return self
