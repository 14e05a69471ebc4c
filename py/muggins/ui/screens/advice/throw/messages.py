"""What can happen on the Throw screen."""

from dataclasses import dataclass

from muggins.ui.widgets.card_input import CardMessage
from muggins.ui.widgets.scores import TypeScore
from muggins.ui.widgets.seats import SeatMessage
from muggins.ui.widgets.stage import OpenPane


@dataclass(frozen=True)
class Clear:
    pass


@dataclass(frozen=True)
class ChooseOpponent:
    opponent: str


@dataclass(frozen=True)
class OpenThrow:
    name: str


Message = CardMessage | TypeScore | Clear | SeatMessage | ChooseOpponent | OpenThrow | OpenPane
