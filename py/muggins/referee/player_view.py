"""What one player can see of a deal. Advice is given from this and nothing else."""

from dataclasses import dataclass, replace
from itertools import combinations

from .cards import Card
from .play import Play
from .rules import Rules


@dataclass(frozen=True)
class PlayerView:
    seat: int
    held: tuple[Card, ...]
    play: Play
    thrown: tuple[Card, ...] = ()
    cut: Card | None = None
    scores: tuple[int, ...] = ()  # from the player's own side, or empty when no board is kept

    @property
    def rules(self) -> Rules:
        return self.play.rules

    @property
    def dealer(self) -> bool:
        return self.seat == self.rules.form.dealer

    @property
    def has_crib(self) -> bool:
        """Whether the crib is this player's, or their partner's."""
        return self.is_with(self.rules.form.dealer)

    def is_with(self, seat: int) -> bool:
        """Whether that seat is on this player's side."""
        return (seat - self.seat) % self.rules.form.sides == 0

    @property
    def next_seat(self) -> int:
        """The seat on this player's left."""
        return (self.seat + 1) % self.rules.form.players

    @property
    def keep(self) -> list[Card]:
        return [*self.held, *self.play.laid_by(self.seat)]

    @property
    def own(self) -> list[Card]:
        """Every card known not to be another player's."""
        return [*self.keep, *self.thrown, *filter(None, [self.cut])]

    @property
    def playable(self) -> list[Card]:
        return [card for card in self.held if self.play.fits(card)]

    @property
    def pile(self) -> tuple[Card, ...]:
        """The cards of the count in progress."""
        return tuple(one.card for one in self.play.plays if one.series == self.play.series)

    @property
    def laid(self) -> tuple[tuple[int, Card], ...]:
        """Each card of the whole play so far, with the seat that laid it."""
        return tuple((one.player, one.card) for one in self.play.plays)

    @property
    def laid_by_others(self) -> list[Card]:
        return [card for seat, card in self.laid if seat != self.seat]

    @property
    def count(self) -> int:
        return self.play.count

    @property
    def moves(self) -> list[tuple[Card, ...]]:
        """Each throw that can be made, or else each card that can be laid."""
        if self.is_throwing:
            return [*combinations(sorted(self.held), self.rules.form.thrown)]
        return [(card,) for card in sorted(self.playable)]

    @property
    def is_throwing(self) -> bool:
        return len(self.held) > self.rules.form.hand

    @property
    def has_choice(self) -> bool:
        """Whether there is more than one move. In the play, cards of one rank are one move."""
        return self.is_throwing or len({card.rank for card in self.playable}) > 1

    def is_same_as(self, other: "PlayerView") -> bool:
        """Whether the two views are equal, apart from the order of the player's own cards."""
        one, another = (
            replace(view, held=tuple(sorted(view.held)), thrown=tuple(sorted(view.thrown)))
            for view in (self, other)
        )
        return one == another
