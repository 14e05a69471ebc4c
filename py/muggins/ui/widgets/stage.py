"""A screen that fits a small phone: the table above, and the keys or one other pane below it."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from functools import cache, lru_cache

from muggins.ui.runtime.messages import FrameKey
from muggins.ui.runtime.nodes import Child, Node, h

from .controls import button, icon


class Pane(Enum):
    KEYS = "keys"
    DETAIL = "detail"  # a wide screen shows this beside the keys, unless another is open
    CRIBS = "cribs"
    AUDIT = "audit"
    SCORE = "score"
    MORE = "more"


@dataclass(frozen=True)
class OpenPane:
    pane: Pane


def stage(
    name: str, felt: Child, tabs: Mapping[Pane, str], opened: Pane, keys: Child, pane: Child
) -> Node:
    shown = Pane.DETAIL if opened is Pane.KEYS else opened
    return h(
        f"div#{name}-screen.stage.shows-{opened.value}",
        h("div.baize", felt),
        _switch(tuple(tabs.items()), opened),
        h("div.keypad", keys),
        # A new id puts a new pane at its top.
        h(f"div#{shown.value}-pane.pane", pane, role="group", aria_label="Details", tabindex=0),
    )


@lru_cache(maxsize=8)
def _switch(tabs: tuple[tuple[Pane, str], ...], opened: Pane) -> Node:
    keys = [
        button(title, OpenPane(pane), f"for-{pane.value}", aria_pressed=pane is opened)
        for pane, title in tabs
    ]
    return h("div.pane-switch", keys, role="group", aria_label="Show")


@cache
def undo_key(enabled: bool, message: object = FrameKey.UNDO) -> Node:
    return button([icon("undo"), "Undo"], message, disabled=not enabled, data_repeats=True)


def actions(*keys: Child, look: str = "") -> Node:
    return h(f"div.actions.{look}", *keys)
