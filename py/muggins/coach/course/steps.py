"""What a lesson is made of. Tests hold its scores to the referee, and its moves to the engine."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from muggins.coach.themes import Theme
from muggins.notation.cards import parse_card, parse_cards
from muggins.notation.play import parse_play
from muggins.referee.cards import Card
from muggins.referee.play import Play
from muggins.referee.player_view import PlayerView
from muggins.referee.position import described
from muggins.referee.rules import DEALER, PONE
from muggins.referee.show import Count, count_show


class Scene(NamedTuple):
    """The cards on the table, in the notation."""

    hand: str = ""
    cut: str = ""
    crib: bool = False  # the hand is a crib
    played: str | None = None  # the play so far, or None when this is not the play
    dealer: bool = False
    scores: tuple[int, ...] = ()  # the learner's, then the opponent's
    scoring: str | None = None

    @property
    def held(self) -> tuple[Card, ...]:
        return tuple(sorted(parse_cards(self.hand)))

    @property
    def turned_up(self) -> Card | None:
        return parse_card(self.cut, "The cut")

    @property
    def seat(self) -> int:
        return DEALER if self.dealer else PONE

    @property
    def play(self) -> Play:
        return parse_play(self.played or "")

    @property
    def counted(self) -> Count:
        assert self.turned_up
        return count_show(self.held, self.turned_up, self.crib)

    @property
    def view(self) -> PlayerView:
        if self.played is None:
            return PlayerView(self.seat, self.held, Play(), scores=self.scores)
        return replace(described(self.seat, self.held, self.play), scores=self.scores)


@dataclass(frozen=True)
class LessonStep:
    """On its own, a step only tells. Each kind below asks for something."""

    text: str
    scene: Scene = Scene()  # noqa: RUF009 - a tuple cannot change
    then: str = ""  # it follows a right answer
    lit: str = ""  # the cards that the text is about
    points: int | None = None  # the score that it states or asks for


@dataclass(frozen=True, kw_only=True)
class Find(LessonStep):
    """Tap the cards of every combination of this kind."""

    kind: str


@dataclass(frozen=True, kw_only=True)
class Total(LessonStep):
    """Say what the hand is worth, or in the play what the last card pegs."""

    tempting: Mapping[int, str] = field(default_factory=dict)  # wrong counts, and what each is told


class Peg(LessonStep):
    """Lay a card that pegs the points. With none that fits, say go."""


@dataclass(frozen=True, kw_only=True)
class Ask(LessonStep):
    """Choose an answer. Each wrong one has its reason, and the right one has none."""

    answers: Mapping[str, str]


@dataclass(frozen=True, kw_only=True)
class Choose(LessonStep):
    """Throw two cards, or lay one. Every move that does what the text asks is right.

    A move is written as ranks, since no step turns on a suit.
    """

    best: str
    hint: str  # what a wrong move is told, unless it is a tempting one
    also: Mapping[str, str] = field(default_factory=dict)  # other right moves, each with a remark
    tempting: Mapping[str, str] = field(default_factory=dict)  # wrong moves, and what each is told


class Lesson(NamedTuple):
    name: str  # it is in links and in storage, so it never changes
    title: str
    steps: tuple[LessonStep, ...]
    themes: tuple[Theme, ...] = ()  # the habits that it mends
