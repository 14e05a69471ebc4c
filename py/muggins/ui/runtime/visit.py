"""One screen as the player has left it: its model, its link, and its earlier steps."""

from collections import deque
from dataclasses import dataclass, field
from typing import Any

from muggins.ui.routes.links import Params

_MOST_STEPS = 100


@dataclass
class Visit:
    model: Any
    link: str
    link_rules: Params  # the link's terms, if it brought any that are not the saved ones
    steps: deque[tuple[Any, Params]] = field(default_factory=lambda: deque(maxlen=_MOST_STEPS))

    def remember(self) -> None:
        self.steps.append((self.model, self.link_rules))

    def undo(self) -> None:
        self.model, self.link_rules = self.steps.pop()
