"""The states of the table: what the player is asked for, and what they have half done."""

from dataclasses import dataclass
from enum import Enum, auto

from muggins.engine.advice import Advice
from muggins.game.turn import Turn
from muggins.referee.cards import Card
from muggins.ui.widgets.breakdown import UNLIT, Light


@dataclass(frozen=True)
class Throwing:
    picked: tuple[Card, ...] = ()
    wants_hint: bool = False
    picks_hint: bool = False  # the hinted cards are to be picked as soon as they are known


@dataclass(frozen=True)
class Laying:
    refused: Card | None = None  # it was tapped, and does not fit
    wants_hint: bool = False


@dataclass(frozen=True)
class Declaring:
    """A card has been chosen, and the player is asked what it pegs."""

    card: Card
    wants_hint: bool = False


@dataclass(frozen=True)
class SayingGo:
    refused: Card | None = None


class Rest(Enum):
    """How far the pause before a move has got."""

    NOT_BEGUN = auto()
    BEGUN = auto()
    OVER = auto()


@dataclass(frozen=True)
class Waiting:
    """Muggins is to move, or the cut or a go comes by itself."""

    rest: Rest = Rest.NOT_BEGUN
    chosen: tuple[Card, ...] = ()  # by Muggins, and not yet laid


@dataclass(frozen=True)
class Reading:
    """The play or a count is over, and a tap goes on."""

    lit: Light = UNLIT


@dataclass(frozen=True)
class CountingHand:
    """The player is asked what their hand or crib is worth."""


@dataclass(frozen=True)
class WhichNineteen:
    """The player said 19 of a hand that scores, which may be table talk or a miscount."""


@dataclass(frozen=True)
class Checking:
    """Muggins has counted, and the player may call it."""


@dataclass(frozen=True)
class NamingMiss:
    """The player has called muggins, and is asked how many points were missed."""


@dataclass(frozen=True)
class Coached:
    """The coach offers a costly move back. It is shown in place of the model's own state."""

    advice: Advice
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Over:
    """The game has been won."""


State = (
    Throwing
    | Laying
    | Declaring
    | SayingGo
    | Waiting
    | Reading
    | CountingHand
    | WhichNineteen
    | Checking
    | NamingMiss
    | Coached
    | Over
)
FIRST_STATES: dict[Turn, State] = {
    Turn.THROW: Throwing(),
    Turn.LAY: Laying(),
    Turn.GO: SayingGo(),
    Turn.WAIT: Waiting(),
    Turn.NEXT: Reading(),
    Turn.COUNT: CountingHand(),
    Turn.CALL: Checking(),
    Turn.OVER: Over(),
}


def picked_in(state: State) -> tuple[Card, ...]:
    """Return the cards that the player has chosen, and not yet thrown or laid."""
    if isinstance(state, Declaring):
        return (state.card,)
    return state.picked if isinstance(state, Throwing) else ()


def refused_in(state: State) -> Card | None:
    return state.refused if isinstance(state, Laying | SayingGo) else None


def wants_hint(state: State) -> bool:
    return isinstance(state, Throwing | Laying | Declaring) and state.wants_hint
