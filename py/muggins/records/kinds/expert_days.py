"""The final score that Expert reached with each daily game's cards. It is slow to work out."""

from typing import Annotated, NamedTuple

from muggins.records.storage.codec import as_object, whole_number
from muggins.records.storage.shelf import Shelf
from muggins.referee.rules import STANDARD

_SCORE = whole_number(0, STANDARD.game_hole)


class ExpertScore(NamedTuple):
    own: Annotated[int, _SCORE]
    opponent: Annotated[int, _SCORE]


_CODEC = as_object(ExpertScore)
SHELF = Shelf(kind="expert", encode=_CODEC.encode, decode=_CODEC.decode)  # by the terms' id
get, saved = SHELF.get, SHELF.saved_as
