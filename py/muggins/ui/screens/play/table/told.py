"""The parts of what the table says."""

from typing import NamedTuple

from muggins.ui.runtime.nodes import Child, h


class Told(NamedTuple):
    headline: str
    detail: Child = None
    ruling: str = ""  # or other news, which is in bold and comes before the detail
    tone: str = "plain"

    @property
    def lines(self) -> list[Child]:
        return [h("strong", self.ruling) if self.ruling else None, self.detail]
