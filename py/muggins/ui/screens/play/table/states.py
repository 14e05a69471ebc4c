"""The states of the table: what a player is asked for, and what they have half done."""

from dataclasses import dataclass
from enum import Enum, auto

from muggins.engine.advice import Advice
from muggins.referee.cards import Card
from muggins.ui.widgets.breakdown import UNLIT, Light


@dataclass(frozen=True)
class Throwing:
    player: int
    picked: tuple[Card, ...] = ()
    wants_hint: bool = False
    picks_hint: bool = False  # the hinted cards are to be picked as soon as they are known


@dataclass(frozen=True)
class Laying:
    player: int
    refused: Card | None = None  # it was tapped, and does not fit
    wants_hint: bool = False


@dataclass(frozen=True)
class Declaring:
    """A card lies on the pile for all to see, and its player is asked what it pegs."""

    player: int
    card: Card
    wants_hint: bool = False


@dataclass(frozen=True)
class SayingGo:
    player: int
    refused: Card | None = None


class Rest(Enum):
    """How far a pause has got."""

    NOT_BEGUN = auto()
    BEGUN = auto()
    OVER = auto()


@dataclass(frozen=True)
class Waiting:
    """Muggins is to move, or the next move comes by itself."""

    rest: Rest = Rest.NOT_BEGUN
    chosen: tuple[Card, ...] = ()  # by Muggins, and not yet laid


@dataclass(frozen=True)
class Reading:
    """The play or a count is over, and a tap goes on."""

    lit: Light = UNLIT


@dataclass(frozen=True)
class Showing:
    """The whole show is on one screen, where a tap opens any count."""

    opened: int | None = None  # a place in the show
    lit: Light = UNLIT


@dataclass(frozen=True)
class CountingHand:
    """A player is asked what their hand or crib is worth."""


@dataclass(frozen=True)
class WhichNineteen:
    """A player said 19 of a hand that scores, which may be table talk or a miscount."""


@dataclass(frozen=True)
class Checking:
    """A score has been declared, and a person on another side may call it."""

    caller: int | None  # None while it could be either of two sides


@dataclass(frozen=True)
class NamingMiss:
    """A player has called muggins, and is asked how many points were missed."""

    caller: int


@dataclass(frozen=True)
class Coached:
    """The coach offers a costly move back. It is shown in place of the model's own state."""

    player: int
    advice: Advice
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Covered:
    """What comes next is for one player's eyes, so it is left out until they ask to see it."""

    player: int
    is_coached: bool = False


@dataclass(frozen=True)
class Over:
    """The game has been won."""


AtHand = Throwing | Laying | Declaring | SayingGo | Coached | Covered  # about one player's cards
State = (
    AtHand
    | Waiting
    | Reading
    | Showing
    | CountingHand
    | WhichNineteen
    | Checking
    | NamingMiss
    | Over
)


def player_in(state: State) -> int | None:
    """Return the player whose cards the table is waiting on, if there is one."""
    return state.player if isinstance(state, AtHand) else None


def picked_in(state: State) -> tuple[Card, ...]:
    """Return the cards that the player has chosen, and not yet thrown or laid."""
    if isinstance(state, Declaring):
        return (state.card,)
    return state.picked if isinstance(state, Throwing) else ()


def refused_in(state: State) -> Card | None:
    return state.refused if isinstance(state, Laying | SayingGo) else None


def wants_hint(state: State) -> bool:
    return isinstance(state, Throwing | Laying | Declaring) and state.wants_hint
