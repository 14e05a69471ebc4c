"""A day's cards, and what has been worked out about the player's game with them."""

from dataclasses import dataclass

from muggins.records.kinds.expert_days import ExpertScore
from muggins.ui.runtime.jobs import Report
from muggins.ui.screens.play.friend.model import Model as Cards

from .findings import Findings


@dataclass(frozen=True)
class Model:
    cards: Cards
    report: Report[Findings] | None = None
    expert: ExpertScore | None = None  # as it is stored
    experts_report: Report[ExpertScore] | None = None

    @property
    def findings(self) -> Findings | None:
        found = self.report.outcome if self.report else None
        return found if isinstance(found, Findings) else None
