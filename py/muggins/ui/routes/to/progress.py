"""The route to Progress."""

from dataclasses import dataclass
from typing import Annotated

from muggins.referee.rules import FORMS
from muggins.ui.routes.codec import Route
from muggins.ui.routes.formats import one_of
from muggins.ui.routes.places import Place


@dataclass(frozen=True)
class ProgressRoute(Route):
    place = Place.PROGRESS
    game: str = ""  # the id of the game whose cards are listed
    form: Annotated[str, one_of(FORMS)] = ""  # with none, that of the last game to end
