"""A message is a typed value that says what happened. Each screen lists its own in `Message`.

A control's node holds its message, and the page holds only a name for it. So the one place where
text becomes a message is `decode`, and nothing can be sent that the view did not offer. The
name is the message's repr, so a message is a frozen dataclass or an enum.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any, TypeVar

from muggins.ui.routes.codec import Route

from .nodes import Node, walk

M = TypeVar("M", bound=Route)


@dataclass(frozen=True)
class Fill:
    """Set one text field of a screen's model."""

    name: str
    text: str

    def into(self, model: M) -> M:
        filled: dict[str, Any] = {self.name: self.text}
        return replace(model, **filled)


@dataclass(frozen=True)
class ChangeSetting:
    name: str  # a field of Settings or of Rules
    text: str  # its value, as a link writes it


@dataclass(frozen=True)
class Explain:
    """Show what a word means."""

    meaning: str


class FrameKey(Enum):
    """The buttons around every screen."""

    SHARE = auto()
    DISMISS = auto()
    USE_MY_RULES = auto()
    RESCUE = auto()
    UNDO = auto()


@dataclass(frozen=True)
class Typed:
    """Wraps the message of a text box, since typing is not a step for Undo."""

    message: object


def on_tap(node: Node, message: object) -> Node:
    name = str(message) if isinstance(message, Enum) else repr(message)
    return Node(node.tag, node.attrs | {"data-do": name}, node.children, message)


def on_input(node: Node, make: Callable[[Any], object]) -> Node:
    """Return a text box that sends its text, or a file chooser that sends its bytes."""
    return Node(node.tag, node.attrs | {"data-do": node.attrs["id"]}, node.children, make)


def decode(view: Node, name: str, given: str | bytes | None = None) -> object:
    """Return the message of the named control, or None if that control is no longer shown."""
    for node in walk(view):
        if node.attrs.get("data-do") == name:
            return Typed(node.sends(given)) if callable(node.sends) else node.sends
    return None
