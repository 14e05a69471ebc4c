"""The route to the drills: a question, and the answer so far."""

from dataclasses import dataclass
from typing import Annotated, NamedTuple

from muggins.coach.drills.questions import DRILLS, STRATEGY, Question
from muggins.coach.themes import Theme
from muggins.notation.cards import parse_cards
from muggins.referee.combinations import KINDS
from muggins.referee.rules import FORMS, STANDARD
from muggins.ui.routes.formats import (
    FROM_ONE,
    STRICT_SWITCH,
    CardPlaces,
    Format,
    Index,
    Param,
    compact,
    list_of,
    one_of,
    or_blank,
    words,
)
from muggins.ui.routes.places import Place
from muggins.ui.routes.terms import Calculation


class Found(NamedTuple):
    """A combination that the player has named."""

    kind: str
    places: tuple[int, ...]


def _read_found(text: str, _: str) -> Found:
    kind, _, places = text.partition(":")
    return Found(_KIND.read(kind, "A combination"), _PLACES.read(places, "A card's place"))


_KIND, _PLACES = one_of(KINDS), list_of(FROM_ONE)
_FOUND = Format(_read_found, lambda found: f"{found.kind}:{_PLACES.write(found.places)}")
_THEMES = words({theme.name.lower(): theme for theme in Theme})
_THEME = Format(
    lambda text, what: _THEMES.read(text.lower().replace("-", "_"), what), _THEMES.write
)
_Number = Annotated[int | None, Param(what="The drill's number")]


@dataclass(frozen=True)
class Answer:
    """It is in the address for a reload, and is never shared."""

    picked: CardPlaces = ()
    found: Annotated[tuple[Found, ...], list_of(_FOUND, "/")] = ()
    false: tuple[str, ...] = ()
    built: bool = False
    call: str = ""
    points: Annotated[int, Param("answer")] = 0
    took: int | None = None  # tenths of a second, once the answer is given
    right: int = 0
    asked: int = 0


@dataclass(frozen=True)
class DrillsRoute(Calculation):
    place = Place.DRILLS
    theme: Annotated[Theme | None, or_blank(_THEME), Param(what="The theme")] = None
    due: Annotated[bool, STRICT_SWITCH] = False
    stop_after: int | None = None  # how many of the questions that are due are asked
    form: Annotated[str, one_of(FORMS)] = STANDARD.game  # of a question for `theme` or `due`
    daily: str = ""  # the day
    step: Index | None = None
    drill: Annotated[str, one_of(DRILLS), Param(what="The drill")] = ""
    cards: str = ""
    crib: Annotated[bool, STRICT_SWITCH] = False
    says: _Number = None  # the total that was announced
    card: Annotated[_Number, FROM_ONE] = None  # the one that is asked about
    answer: Answer = Answer()


def asking(question: Question) -> DrillsRoute:
    """Returns the route to one question, with no answer."""
    is_line = question.drill == "peg" or question.drill in STRATEGY
    return DrillsRoute(
        drill=question.drill,
        cards=question.cards.replace(" ", "-") if is_line else compact(parse_cards(question.cards)),
        crib=question.crib,
        says=question.number if question.drill == "catch" else None,
        card=question.number if question.drill == "peg" else None,
    )
