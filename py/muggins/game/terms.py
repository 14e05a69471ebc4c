"""What is agreed before a game: who plays, by which rules, and with which cards.

Players are numbered from 0 in the order of play, and keep their numbers for the whole game. So do
sides, which partners share. A seat belongs to one deal, and is numbered from that deal's pone.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import TypeVar

from muggins.referee.errors import ImpossibleError
from muggins.referee.rules import PONE, STANDARD, Rules, check_number

from .shuffle import Packs

T = TypeVar("T")


class Counting(StrEnum):
    """How a player's points are counted."""

    AUTOMATIC = auto()
    HANDS = auto()  # a person counts their hands and cribs
    ALL = auto()  # a person counts the play too
    CARELESS = auto()  # a program miscounts now and then, so each count waits for a call


@dataclass(frozen=True)
class Player:
    name: str
    level: str | None = None  # how well Muggins plays this part, or None if somebody else does
    counting: Counting = Counting.AUTOMATIC
    face: int = 0  # which of its faces Muggins wears

    @property
    def is_person(self) -> bool:
        return self.level is None


def unnamed(rules: Rules) -> tuple[Player, ...]:
    return tuple(Player(f"Player {number}") for number in range(rules.form.players))


@dataclass(frozen=True)
class Terms:
    players: tuple[Player, ...]
    rules: Rules = STANDARD
    packs: Packs | None = None  # None when the cards were dealt at a real table
    scoring: str | None = None  # the game points that it is played for
    first_pone: int = 0  # a player

    def __post_init__(self) -> None:
        form = self.rules.form
        if len(self.players) != form.players:
            raise ImpossibleError(f"A game of {self.rules.game} has {form.players} players.")
        check_number("The first pone", self.first_pone, 0, form.players - 1)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(at for at, player in enumerate(self.players) if player.is_person)

    def players_of(self, side: int) -> tuple[int, ...]:
        return tuple(range(side, len(self.players), self.rules.form.sides))

    def opponents_of(self, player: int) -> tuple[int, ...]:
        """Return the players of the other sides, starting from this player's left."""
        count = len(self.players)
        others = ((player + step) % count for step in range(1, count))
        return tuple(one for one in others if self.side_of(one) != self.side_of(player))

    def player_at(self, seat: int, deal: int) -> int:
        """Return who sits there in that deal. Deals are numbered from 1, and pass to the left."""
        return (self.first_pone + deal - 1 + seat) % len(self.players)

    def seat_of(self, player: int, deal: int) -> int:
        return (player - self.player_at(PONE, deal)) % len(self.players)

    def side_of(self, player: int) -> int:
        return player % self.rules.form.sides

    def side_at(self, seat: int, deal: int) -> int:
        return self.side_of(self.player_at(seat, deal))

    def by_seat(self, scores: Sequence[T], deal: int) -> tuple[T, ...]:
        """Return the sides' scores as that deal orders them, with pone's first."""
        return tuple(scores[self.side_at(seat, deal)] for seat in range(len(scores)))

    def by_side(self, scores: Sequence[T], deal: int) -> tuple[T, ...]:
        """Return that deal's scores in the order of the game's sides."""
        sides = len(scores)
        return tuple(scores[self.seat_of(side, deal) % sides] for side in range(sides))

    def carried(self, scores: Sequence[T], deal: int, to: int) -> tuple[T, ...]:
        """Return one deal's scores as another deal orders them."""
        return self.by_seat(self.by_side(scores, deal), to)

    def from_first_pone(self) -> "Terms":
        """Return these terms with the players renumbered, so that player 0 is the first pone."""
        seated = (self.players[self.player_at(seat, 1)] for seat in range(len(self.players)))
        return replace(self, players=tuple(seated), first_pone=0)
