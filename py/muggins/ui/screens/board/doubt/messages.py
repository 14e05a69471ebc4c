"""What can happen while a doubt about the play is settled."""

from dataclasses import dataclass

from muggins.ui.screens.board.messages import PegRuling
from muggins.ui.widgets.play_entry.messages import Clear, PlayMessage


@dataclass(frozen=True)
class AlsoHeld:
    rank: int


Message = PlayMessage | Clear | AlsoHeld | PegRuling
