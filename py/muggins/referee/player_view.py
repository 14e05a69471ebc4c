"""What one player can see of a deal. Advice is given from this and nothing else."""

from dataclasses import dataclass, replace
from itertools import combinations

from .cards import Card
from .play import Play


@dataclass(frozen=True)
class PlayerView:
    seat: int
    held: tuple[Card, ...]
    play: Play
    thrown: tuple[Card, ...] = ()
    cut: Card | None = None
    scores: tuple[int, ...] = ()  # from the player's own side, or empty when no board is kept

    @property
    def dealer(self) -> bool:
        return self.seat == self.play.rules.form.dealer

    @property
    def next_seat(self) -> int:
        """In a two-player game, this is the opponent."""
        return (self.seat + 1) % self.play.rules.form.players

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
    def count(self) -> int:
        return self.play.count

    @property
    def moves(self) -> list[tuple[Card, ...]]:
        """Each throw that can be made, or else each card that can be laid."""
        if self.is_throwing:
            return [*combinations(sorted(self.held), self.play.rules.form.thrown)]
        return [(card,) for card in sorted(self.playable)]

    @property
    def is_throwing(self) -> bool:
        return len(self.held) > self.play.rules.form.hand

    @property
    def has_choice(self) -> bool:
        """In the play, cards of one rank are all the same move."""
        return self.is_throwing or len({card.rank for card in self.playable}) > 1

    def is_same_as(self, other: "PlayerView") -> bool:
        """The order of a player's own cards makes no difference."""
        one, another = (
            replace(view, held=tuple(sorted(view.held)), thrown=tuple(sorted(view.thrown)))
            for view in (self, other)
        )
        return one == another
