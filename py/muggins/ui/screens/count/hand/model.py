"""What has been entered on the Count screen."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from muggins.odds.odds import Odds
from muggins.referee.rules import Rules
from muggins.referee.worksheet import FIELDS
from muggins.ui.runtime.jobs import Report
from muggins.ui.runtime.screen import Context
from muggins.ui.widgets.breakdown import UNLIT, Light
from muggins.ui.widgets.card_input import CardInput, Slots
from muggins.ui.widgets.stage import Pane

if TYPE_CHECKING:
    from muggins.board.recount import Recount


@dataclass(frozen=True)
class Model:
    entry: CardInput = CardInput()  # noqa: RUF009 - frozen
    crib: bool = False
    declared: str = ""
    declared_for: tuple[int, ...] = ()  # the ranks on the table when that score was given
    called: str = ""
    one_suit: str = ""  # these two answer for suits that were left out
    jack: str = ""
    nineteen: str = ""
    seat: str = ""
    without: str = ""  # cards seen, for the odds
    seen_for: tuple[int, ...] = ()  # the ranks on the table when those were marked
    at_least: str = ""
    doubt: str = ""  # the entry on the board that is being recounted
    needs: str = ""  # the holes that the owner needed, in a ruling shared from a board
    worksheet: bool = False
    subtotals: tuple[str, ...] = ("",) * len(FIELDS)
    pane: Pane = Pane.KEYS
    lit: Light = UNLIT
    odds: Report[Odds] | None = None

    def ranks(self, rules: Rules) -> tuple[int, ...]:
        layout = self.slots(rules).layout
        return tuple(card.rank for card in (*layout.held, layout.cut) if card)

    def slots(self, rules: Rules) -> Slots:
        return Slots(self.entry, rules.held(self.crib), crib=self.crib)

    def recount(self, context: Context) -> "Recount | None":
        """Return the claim on the board that is in doubt, if there is one."""
        if not self.doubt:
            return None
        from muggins.ui.screens.board import recounts

        return recounts.find(self.doubt, context)


def is_blank(model: Model, context: Context) -> bool:
    """Return whether nothing is entered. A recount is never blank, so it keeps its rules."""
    return not (model.entry.text or model.worksheet or model.doubt)
