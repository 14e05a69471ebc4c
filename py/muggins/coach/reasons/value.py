"""A reason as a value, and the sentences of it that a reader is told."""

from dataclasses import dataclass, replace

from muggins.coach.phrases import LONGEST
from muggins.coach.themes import Theme
from muggins.referee.rules import PONE, STANDARD
from muggins.referee.speaker import YOU, Speaker

from .facts import Aside, Cause, Fact, PassedUp, SameAtPar, Score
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
        told = [self.passed_up, self.score, self.cause, self.aside]
        if isinstance(self.score, SameAtPar):
            told = [self.passed_up, self.cause, self.aside, self.score]
        return [fact for fact in told if fact]

    @property
    def text(self) -> str:
        """These are the words for the player whose move it is."""
        return self.told(YOU)

    def told(self, mover: Speaker, opponent: Speaker | None = None) -> str:
        """Return whole sentences that fit. They are shortened before the score is left out."""
        if not self.facts:
            return f"It comes down to {self.theme.value.lower()}."
        voice = voice_for(self.game, self.seat, self.best, self.other, mover, opponent)
        voice = voice._replace(has_named_other=self.passed_up is not None)
        brief, chief = voice._replace(is_brief=True), replace(self, aside=None)
        # The cause in the cards is never left out.
        bare = replace(chief, score=None) if self.cause else chief
        for reason, way in ((self, voice), (chief, voice), (chief, brief), (bare, brief)):
            said = " ".join(sentence(fact, way) for fact in reason.facts)
            if len(said) <= LONGEST:
                break
        return said
