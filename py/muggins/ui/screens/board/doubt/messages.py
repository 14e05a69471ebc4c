"""What can happen while a doubt about the play is settled."""

from dataclasses import dataclass

from muggins.ui.widgets.play_entry.messages import Clear, PlayMessage
from muggins.ui.widgets.recount import PegRuling


@dataclass(frozen=True)
class AlsoHeld:
    rank: int


Message = PlayMessage | Clear | AlsoHeld | PegRuling
