"""What each drill gives the screen to draw."""

from typing import NamedTuple

from muggins.ui.runtime.nodes import Child, Node

from .model import Model


class Drill(NamedTuple):
    result: Node
    felt: Child
    keys: Child = None
    aside: Node | None = None  # one more key, for the bottom row


def tone(model: Model) -> str:
    return "miss" if model.is_missed else "good"
