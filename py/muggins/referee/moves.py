"""What a player can do in a deal."""

from dataclasses import dataclass

from .cards import Card


@dataclass(frozen=True)
class Throw:
    """Put cards in the crib. None is a card that nobody has told us."""

    cards: tuple[Card | None, ...]


@dataclass(frozen=True)
class Cut:
    """Turn up the cut. The card is named only where the pack's order is not known."""

    card: Card | None = None
    heels: bool = True  # False: the dealer did not peg for a jack


@dataclass(frozen=True)
class Lay:
    card: Card
    declared: int | None = None  # None: whatever the card is worth is pegged


@dataclass(frozen=True)
class SayGo:
    declared: int | None = None  # for a go that ends the count. None: its point is pegged.


@dataclass(frozen=True)
class EndPlay:
    """Go on to the show. Nobody has told us the rest of the play's cards."""


@dataclass(frozen=True)
class Declare:
    """Peg a score for the hand or crib that is being shown."""

    points: int
    worth: int | None = None  # what a recount found. None: the cards say.


@dataclass(frozen=True)
class Claim:
    """Peg points for which no card is given, at any time after the cut."""

    seat: int
    points: int
    worth: int | None = None  # what a recount found


@dataclass(frozen=True)
class Call:
    """Dispute the score that was just declared. It is made out of turn."""

    seat: int
    number: int = 0  # the points that the caller names, or 0


Move = Throw | Cut | Lay | SayGo | EndPlay | Declare | Claim | Call
