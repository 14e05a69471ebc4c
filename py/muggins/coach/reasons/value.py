"""A reason as a value, and the sentences of it that a reader is told."""

from dataclasses import dataclass

from muggins.coach.phrases import LONGEST
from muggins.coach.themes import ON_THE_BOARD, Theme
from muggins.referee.rules import PONE, STANDARD
from muggins.referee.speaker import YOU, Speaker

from .facts import Aside, Cause, Fact, Needs, PassedUp, Score
from .voice import Move, voice_for
from .words import sentence

_NO_MOVE = Move()


@dataclass(frozen=True)
class Reason:
    """Why one move beats another. A count's reason has only its theme."""

    themes: tuple[Theme, ...]  # one or two, the chief first
    game: str = STANDARD.game
    seat: int = PONE  # whose move it is
    best: Move = _NO_MOVE
    other: Move = _NO_MOVE
    passed_up: PassedUp | None = None
    score: Score | None = None
    cause: Cause | None = None
    aside: Aside | None = None

    @property
    def theme(self) -> Theme:
        return self.themes[0]

    @property
    def facts(self) -> list[Fact]:
        """These are in the order in which they are told."""
        return [fact for fact in (self.passed_up, self.score, self.cause, self.aside) if fact]

    @property
    def text(self) -> str:
        """These are the words for the player whose move it is."""
        return self.told(YOU)

    def told(self, mover: Speaker, opponent: Speaker | None = None) -> str:
        """Return as many whole sentences as fit. The least needed are left out first."""
        if not self.facts:
            return f"It comes down to {self.theme.value.lower()}."
        voice = voice_for(self.game, self.seat, self.best, self.other, mover, opponent)
        voice = voice._replace(has_named_other=self.passed_up is not None)
        said = {fact: sentence(fact, voice) for fact in self.facts}
        has_two_halves = self.score and self.cause
        is_bare_need = isinstance(self.score, Needs) and not self.score.plan
        score_decides = self.theme in ON_THE_BOARD and self.passed_up and not is_bare_need
        lesser = self.cause if score_decides else self.score
        for fact in (self.aside, lesser if has_two_halves else None):
            if fact and len(" ".join(said.values())) > LONGEST:
                del said[fact]
        return " ".join(said.values())
