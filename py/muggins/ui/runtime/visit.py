"""One screen as the player has left it: its model, its link, and its earlier steps."""

from collections import deque
from dataclasses import dataclass, field
from typing import Any

from muggins.ui.routes.terms import Terms

_MOST_STEPS = 100


@dataclass
class Visit:
    model: Any
    link: str
    terms: Terms | None  # those that the link brought, if they are not the saved ones
    steps: deque[tuple[Any, Terms | None]] = field(
        default_factory=lambda: deque(maxlen=_MOST_STEPS)
    )

    def remember(self) -> None:
        self.steps.append((self.model, self.terms))

    def undo(self) -> None:
        self.model, self.terms = self.steps.pop()
