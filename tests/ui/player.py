"""Uses the app without a browser, as a player would: by what is on the screen."""

import random

from muggins.records.store import MemoryShelf
from muggins.ui.app import App
from muggins.ui.nodes import Node


def walk(node):
    if isinstance(node, Node):
        yield node
        for child in node.children:
            yield from walk(child)


def text(node):
    if isinstance(node, Node):
        return " ".join(" ".join(map(text, node.children)).split())
    return node or ""


def name(node):
    heard = [c for c in node.children if "aria-hidden" not in getattr(c, "attrs", ())]
    return node.attrs.get("aria-label") or text(node._replace(children=heard))


class Player:
    def __init__(self, link="", shelf=None, seed=0):
        self.now = 1_798_200_000  # Christmas Day, 2026
        self.shelf = shelf or MemoryShelf()
        self.history, self.effects = [], []
        self.app = App(self, self.shelf, random.Random(seed), lambda: self.now)
        self.open(link)

    def set_link(self, fragment, fresh):
        self.history[len(self.history) - (not fresh) :] = [fragment]

    def perform(self, effect):
        self.effects.append(effect)

    @property
    def link(self):
        return self.history[-1]

    def open(self, link):
        self.history.append(link)
        self.app.open(link)
        return self

    def view(self):
        self.app.view()
        while self.app.jobs.busy:
            self.app.jobs.tick()
        return self.app.view()

    def find(self, identity):
        return next((n for n in walk(self.view()) if n.attrs.get("id") == identity), None)

    def read(self, identity="result"):
        return text(self.find(identity))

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
            self.app.act(control.attrs["data-do"], control.attrs["data-value"])

    def tap(self, *labels, within="app"):
        for label in labels:
            self.press(self.control(str(label), within))
        return self

    def type(self, identity, typed):
        self.app.act(self.find(identity).attrs["data-edit"], typed)
        return self
