"""What Progress is showing."""

from dataclasses import dataclass
from typing import NamedTuple

from muggins.coach.habits import Habit
from muggins.coach.review.review import Decision
from muggins.records.kinds import reviews
from muggins.ui.runtime.jobs import Report


class Diagnosis(NamedTuple):
    reviewed: dict[str, reviews.ReviewSummary]  # by id, with the latest game first
    games: int  # those in which habits were looked for
    habits: list[tuple[Habit, Decision | None]]  # another engine's review gives no example


@dataclass(frozen=True)
class Model:
    resetting: bool = False
    report: Report[Diagnosis] | None = None
