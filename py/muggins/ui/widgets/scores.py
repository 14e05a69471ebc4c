"""The game's score, as the advice screens take it."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from muggins.notation.cards import parse_number
from muggins.notation.scores import parse_score, who_deals
from muggins.referee.errors import MugginsError
from muggins.referee.rules import MAX_TARGET
from muggins.referee.score_sheet import Score
from muggins.ui.runtime.nodes import Node

from .controls import field, row


class ScoreBoxes(NamedTuple):
    mine: str = ""
    theirs: str = ""

    @classmethod
    def from_link(cls, text: str, dealer: bool | None) -> tuple["ScoreBoxes", bool | None]:
        """Returns the boxes and whether the player deals, which a star in the score may say."""
        mine, dash, theirs = text.partition("-")
        if not text or (dash and "*" not in text):  # it may be half typed
            return cls(mine, theirs), dealer
        score, starred = parse_score(text)
        return cls(*map(str, score)), who_deals(dealer, starred)

    @property
    def link(self) -> str:
        """Returns the score for a link. A dash or star typed in a box becomes "?"."""
        return "-".join(re.sub("[-*]", "?", text) for text in self) if any(self) else ""

    @property
    def title(self) -> str:
        """Returns the label of the key for the boxes, which is the score once it is given."""
        is_given = all(text.isdigit() and len(text) <= len(str(MAX_TARGET)) for text in self)
        return "–".join(self) if is_given else "Score"

    def read(self) -> Score | None:
        """Returns the score, or None until both boxes are filled. It refuses what is no number."""
        if not (self.mine.strip() and self.theirs.strip()):
            return None
        return parse_number(self.mine, "Your score"), parse_number(self.theirs, "Their score")

    @property
    def numbers(self) -> Score | None:
        """Returns the score, or None unless both boxes hold numbers."""
        try:
            return self.read()
        except MugginsError:
            return None

    def view(self) -> Node:
        def mine(text: str) -> TypeScore:
            return TypeScore(self._replace(mine=text))

        def theirs(text: str) -> TypeScore:
            return TypeScore(self._replace(theirs=text))

        return row(
            field("My score", "mine", mine, self.mine, "optional", number=True),
            field("Their score", "theirs", theirs, self.theirs, "optional", number=True),
        )


@dataclass(frozen=True)
class TypeScore:
    score: ScoreBoxes
