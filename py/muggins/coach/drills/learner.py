"""What a learner's attempts show: what they miss, and which questions are due again."""

from collections import defaultdict
from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from muggins.coach.review.review import Decision
from muggins.coach.themes import Theme
from muggins.referee.rules import Rules

from . import dealing, from_games
from .kinds import NAMES
from .marking import Mark
from .questions import Question

_DAY = 24 * 60 * 60
INTERVALS = (120, _DAY, 3 * _DAY, 8 * _DAY, 21 * _DAY)  # seconds until a missed question returns
REVIEWS = 0.3  # the most that questions which are due take of a session
RECENT = 12  # a miss rate is over this many attempts at the kind, so that it fades
_LONGEST = 120  # seconds: a longer answer was an interruption
_ANSWERS_TO_A_POINT, _MOST_POINTS = 10, 15  # of the trend


class Attempt(NamedTuple):
    time: int  # seconds since 1970
    question: Question
    mark: Mark
    seconds: float
    theme: Theme | None = None  # of a mistake in a game

    @property
    def is_from_a_game(self) -> bool:
        """Whether this is a mistake from a game, which is a question to ask and not an answer."""
        return not self.mark.tested


def seconds_taken(asked: float, now: float) -> float:
    return round(min(_LONGEST, max(0, now - asked)), 1)


class Skill(NamedTuple):
    kind: str
    attempts: int
    accuracy: float
    seconds: float  # the median


class Learner:
    def __init__(self, attempts: Iterable[Attempt]) -> None:
        self.firsts: dict[Question, Attempt] = {}
        self._reviews: dict[Question, tuple[int, int]] = {}  # right answers since a miss, and when
        self._by_kind: dict[str, list[Attempt]] = defaultdict(list)
        self._unasked: dict[Question, int] = {}  # mistakes from games, and when each was noted
        self.from_games: dict[Question, Theme | None] = {}
        for attempt in attempts:
            self.add(attempt)

    def add(self, attempt: Attempt) -> None:
        """Attempts come in order of time."""
        question = attempt.question
        if attempt.is_from_a_game:
            self._unasked[question], self.from_games[question] = attempt.time, attempt.theme
        else:
            self._unasked.pop(question, None)
        if question not in self.firsts and not attempt.is_from_a_game:
            self.firsts[question] = attempt
            for kind in attempt.mark.tested:
                self._by_kind[kind].append(attempt)
        if attempt.mark.missed:
            self._reviews[question] = 0, attempt.time
        elif question in self._reviews:
            self._reviews[question] = self._reviews[question][0] + 1, attempt.time

    def _is_due(self, question: Question, now: float) -> bool:
        right, last = self._reviews.get(question, (len(INTERVALS), 0))
        has_waited = right < len(INTERVALS) and now >= last + INTERVALS[right]
        return has_waited or question in self._unasked

    def due(self, now: float) -> list[Question]:
        """Return the latest mistakes from games first, and then what has waited longest."""
        due = [question for question in self._reviews if self._is_due(question, now)]
        return sorted(due, key=lambda one: (-self._unasked.get(one, 0), self._reviews[one][1]))

    def wants(self, question: Question, now: float) -> bool:
        """Whether an answer is worth keeping. Trying again at once shows nothing."""
        return question not in self.firsts or self._is_due(question, now)

    @property
    def miss_rates(self) -> dict[str, float]:
        # One extra right answer keeps a single miscount from taking over.
        return {
            kind: sum(kind in a.mark.missed for a in attempts[-RECENT:])
            / (len(attempts[-RECENT:]) + 1)
            for kind, attempts in self._by_kind.items()
        }

    @property
    def weakest(self) -> str | None:
        rates = {kind: rate for kind, rate in self.miss_rates.items() if rate}
        return max(rates, key=rates.__getitem__, default=None)

    @property
    def skills(self) -> list[Skill]:
        return [
            Skill(
                kind,
                len(attempts),
                sum(kind not in a.mark.missed for a in attempts) / len(attempts),
                sorted(a.seconds for a in attempts)[len(attempts) // 2],
            )
            for kind in NAMES
            if (attempts := self._by_kind.get(kind))
        ]

    def lost(self, *drills: str) -> list[float]:
        return [a.mark.lost for a in self.firsts.values() if a.question.drill in drills]

    @property
    def trend(self) -> list[float]:
        """Return the share of right answers in equal stretches of attempts, the latest last."""
        right = [not attempt.mark.missed for attempt in self.firsts.values()]
        size = max(_ANSWERS_TO_A_POINT, len(right) // _MOST_POINTS)
        return [
            sum(right[at : at + size]) / size for at in range(len(right) % size, len(right), size)
        ]

    def due_question(self, drill: str, rules: Rules, rng: Random, now: float) -> Question | None:
        """Return a missed question that is due: always if it is from a game, and else sometimes."""
        due = [q for q in self.due(now) if (q.drill, q.game) == (drill, rules.game)]
        unasked = [question for question in due if question in self._unasked]
        if not (unasked or (due and rng.random() < REVIEWS)):
            return None
        question = rng.choice(unasked or due)
        return question if question.is_sound(rules) else None

    def next_question(self, drill: str, rules: Rules, rng: Random, now: float) -> Question:
        due = self.due_question(drill, rules, rng, now)
        return due or dealing.deal(drill, rules, rng, self.miss_rates)


def from_mistakes(decisions: Iterable[Decision], now: float) -> list[Attempt]:
    """Return a review's mistakes, as questions that are due at once."""
    asked = ((one.theme, from_games.question_of(one)) for one in decisions)
    return [
        Attempt(int(now), found.question, Mark((), (found.kind,)), 0, theme)
        for theme, found in asked
        if found
    ]
