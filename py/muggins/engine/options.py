"""The engine's answer: every move, best first, with what each is worth."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from muggins.referee.cards import Card, faces
from muggins.referee.player_view import PlayerView

from .winning.results import Chances, Payoff

# The opponent's habits are estimates, so moves that are closer than these are a tie.
TIE_POINTS, TIE_VALUE, TIE_SKUNKS = 0.1, 0.002, 0.02
_MERIT_DIGITS = 8  # merits that agree this far are equal, and the higher cards go first


@dataclass(frozen=True)
class Option:
    cards: tuple[Card, ...]  # a throw, or the one card to lay
    net: float  # our points less theirs
    chances: Chances | None  # these two are None without a score
    value: float | None

    @property
    def win(self) -> float | None:
        return self.chances.win if self.chances else None

    @property
    def skunk(self) -> float | None:
        return self.chances.skunk if self.chances else None

    @property
    def skunked(self) -> float | None:
        return self.chances.skunked if self.chances else None

    @property
    def worth(self) -> float:
        """The value, or the net points where there is no score."""
        return self.net if self.value is None else self.value

    def place(self, payoff: Payoff) -> tuple[float, tuple[Card, ...]]:
        """Return a key by which the best move sorts highest."""
        merit = payoff.merit(self.chances, self.net) if self.chances else self.net
        return round(merit, _MERIT_DIGITS), self.cards[::-1]

    def _in_words(self) -> str:
        return f"net {self.net:+.2f}" + ("" if self.win is None else f", win {self.win:.1%}")


@dataclass(frozen=True, repr=False)
class ThrowOption(Option):
    keep: tuple[Card, ...]
    hand: float
    crib: float  # its mean, whoever owns it
    pegging: float  # ours less theirs
    pegging_for: float  # our points in the play

    def __repr__(self) -> str:
        return f"<Throw {faces(self.throw)}, keep {faces(self.keep)}: {self._in_words()}>"

    @property
    def throw(self) -> tuple[Card, ...]:
        return self.cards

    @property
    def pegging_against(self) -> float:
        """This is the mean of what the other sides may expect to peg."""
        return self.pegging_for - self.pegging


class Reply(NamedTuple):
    """A card that the opponent may lay next."""

    rank: int
    chance: float
    points: int  # with the 1 for the last card, or for a go that is then sure
    answer: int  # our best card then, or 0
    answer_points: int


@dataclass(frozen=True, repr=False)
class LayOption(Option):
    """Its net points run from this card to the end of the play."""

    points: int  # for the card itself, and for a go that is then sure
    replies: tuple[Reply, ...]  # the costliest first
    go: float  # the chance that they cannot play next
    last_card: float = 0  # the chance that they wait out a go, and then peg for the last card
    # These three are None in six-card.
    replier: int | None = None  # the seat that `replies` and `go` are about, if another is next
    points_for: float | None = None
    points_against: float | None = None  # the mean of the other sides'

    def __repr__(self) -> str:
        return f"<Lay {self.card.face}: {self._in_words()}>"

    @property
    def card(self) -> Card:
        return self.cards[0]


def is_tie(one: Option, other: Option) -> bool:
    """Whether two moves are too close to be told apart."""
    if not (one.chances and other.chances):
        return abs(one.net - other.net) < TIE_POINTS
    if abs(one.worth - other.worth) >= TIE_VALUE:
        return False
    skunks = [chances.skunk - chances.skunked for chances in (one.chances, other.chances)]
    return abs(skunks[0] - skunks[1]) < TIE_SKUNKS


def ranked_throws(options: Iterable[ThrowOption], payoff: Payoff) -> tuple[ThrowOption, ...]:
    """Return the throws, best first. Of those that tie with the most valuable, points decide.

    A throw's chances are too rough to be worth a point for one part in a thousand.
    """
    left = sorted(options, key=lambda option: option.place(payoff), reverse=True)
    if left[0].chances is None:
        return tuple(left)
    ranked = []
    while left:
        tied = [at for at, option in enumerate(left) if is_tie(left[0], option)]
        ranked.append(left.pop(max(tied, key=lambda at: round(left[at].net, _MERIT_DIGITS))))
    return tuple(ranked)


@dataclass(frozen=True, kw_only=True)
class Advice:
    view: PlayerView
    scoring: str | None
    options: tuple[Option, ...]  # best first; none when the only move is to say go
    why: str = ""  # the coach fills these two in
    at_the_hole: str = ""

    @property
    def dealer(self) -> bool:
        return self.view.dealer

    @property
    def best(self) -> Option:
        return self.options[0]

    @property
    def best_for_points(self) -> Option:
        return max(self.options, key=lambda option: option.net)

    def option(self, cards: Sequence[Card]) -> Option:
        return next(one for one in self.options if sorted(one.cards) == sorted(cards))

    def cost(self, cards: Sequence[Card]) -> float:
        """Return what a move gives up: in value, or in points where there is no score."""
        return max(0.0, self.best.worth - self.option(cards).worth)

    def is_right(self, cards: Sequence[Card]) -> bool:
        return is_tie(self.best, self.option(cards))


@dataclass(frozen=True, kw_only=True, repr=False)
class Discards(Advice):
    options: tuple[ThrowOption, ...]
    opponent: str
    assumptions: tuple[str, ...]

    def __repr__(self) -> str:
        return f"<Discards, best of {len(self.options)}: {self.best!r}>"


@dataclass(frozen=True, kw_only=True, repr=False)
class Lays(Advice):
    options: tuple[LayOption, ...]
    notes: tuple[str, ...] = ()  # on how the play was read, and on what the chances leave out

    def __repr__(self) -> str:
        if not self.options:
            return "<Lays: none, say go>"
        return f"<Lays, best of {len(self.options)}: {self.best!r}>"
