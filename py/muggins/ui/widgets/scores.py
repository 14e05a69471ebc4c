"""The boxes for the game's score in Advice. The player's own is first, then those to the left."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from muggins.notation.cards import parse_number
from muggins.notation.scores import parse_score
from muggins.referee.errors import MugginsError
from muggins.referee.rules import MAX_TARGET, Form
from muggins.referee.score_sheet import Scores
from muggins.ui.runtime.nodes import Node

from .controls import field, row

# The labels of the boxes go by the number of players.
_LABELS = {
    2: ("My {}", "Their {}"),
    3: ("My {}", "Left's {}", "Right's {}"),
    4: ("Our {}", "Their {}"),
}
# A message names the boxes by the number of sides.
_NAMES = {2: ("Your {}", "Their {}"), 3: ("Your {}", "Left's {}", "Right's {}")}


def box_names(form: Form, noun: str = "score") -> list[str]:
    return [name.format(noun) for name in _NAMES[form.sides]]


def own_first(by_side: Sequence[int], seat: int) -> Scores:
    """Returns a deal's scores, which start with pone's, as the player in this seat gives them."""
    side = seat % len(by_side)
    return (*by_side[side:], *by_side[:side])


def pones_first(own: Sequence[int], seat: int) -> Scores:
    """Returns the scores that the player in this seat gave, in the order of the deal."""
    return own_first(own, -seat)


class ScoreBoxes(NamedTuple):
    mine: str = ""
    theirs: str = ""
    third: str = ""  # only three players use it

    @classmethod
    def of(cls, score: Iterable[int]) -> "ScoreBoxes":
        return cls(*map(str, score))

    @classmethod
    def from_link(cls, text: str, form: Form) -> tuple["ScoreBoxes", int | None]:
        """Returns the boxes, and the place of any star, which marks the dealer's score."""
        texts = text.split("-", form.sides - 1)
        if not text or (len(texts) > 1 and "*" not in text):  # it may be half typed
            return cls(*texts), None
        score, star = parse_score(text, form.sides)
        return cls.of(score), star

    def texts(self, form: Form) -> tuple[str, ...]:
        return self[: form.sides]

    def is_blank(self, form: Form) -> bool:
        return not any(text.strip() for text in self.texts(form))

    def link(self, form: Form) -> str:
        """Returns the score for a link. A dash or star typed in a box becomes "?"."""
        texts = self.texts(form)
        return "-".join(re.sub("[-*]", "?", text) for text in texts) if any(texts) else ""

    def title(self, form: Form) -> str:
        """Returns the label of the key for the boxes, which is the score once it is given."""
        texts = self.texts(form)
        is_given = all(text.isdigit() and len(text) <= len(str(MAX_TARGET)) for text in texts)
        return "–".join(texts) if is_given else "Score"

    def read(self, form: Form) -> Scores | None:
        """Returns the score, or None until every box is filled. It refuses what is no number."""
        if not all(text.strip() for text in self.texts(form)):
            return None
        return tuple(map(parse_number, self, box_names(form)))

    def numbers(self, form: Form) -> Scores | None:
        """Returns the score, or None unless every box holds a number."""
        try:
            return self.read(form)
        except MugginsError:
            return None

    def view(self, form: Form) -> Node:
        return self.fields(form, "score", self._fields, TypeScore, "optional")

    def fields(
        self,
        form: Form,
        noun: str,
        ids: Sequence[str],
        send: Callable[["ScoreBoxes"], object],
        hint: str = "",
    ) -> Node:
        def typed(side: int, text: str) -> object:
            texts = list(self.texts(form))
            texts[side] = text
            return send(ScoreBoxes(*texts))

        boxes = [
            field(label.format(noun), ids[at], partial(typed, at), self[at], hint, number=True)
            for at, label in enumerate(_LABELS[form.players])
        ]
        return row(boxes)


@dataclass(frozen=True)
class TypeScore:
    score: ScoreBoxes
