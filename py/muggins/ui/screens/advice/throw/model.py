"""What has been entered on the Throw screen."""

from dataclasses import dataclass

from muggins.engine.advice import OPPONENTS, Discards
from muggins.referee.rules import Rules
from muggins.ui.runtime.jobs import Report
from muggins.ui.runtime.screen import Context
from muggins.ui.widgets.card_input import CardInput, Slots
from muggins.ui.widgets.scores import ScoreBoxes
from muggins.ui.widgets.seats import seat_number
from muggins.ui.widgets.stage import Pane

from .cribs import SeatsCribs


@dataclass(frozen=True)
class Model:
    entry: CardInput = CardInput()  # noqa: RUF009 - frozen
    seat_word: str = "dealer"
    score: ScoreBoxes = ScoreBoxes()  # noqa: RUF009 - frozen
    opponent: str = OPPONENTS[0]
    chosen: str = ""  # the throw that was tapped in the list, in place of the best
    pane: Pane = Pane.KEYS
    advice: Report[Discards] | None = None
    cribs: Report[tuple[SeatsCribs, ...]] | None = None

    def seat(self, rules: Rules) -> int:
        return seat_number(self.seat_word, rules.form)

    def slots(self, rules: Rules) -> Slots:
        return Slots(self.entry, rules.form.dealt, with_cut=False)


def is_blank(model: Model, context: Context) -> bool:
    return not model.entry.text.strip()
