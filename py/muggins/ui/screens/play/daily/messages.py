"""What can happen on the page for a day."""

from dataclasses import dataclass

from muggins.ui.screens.play.friend.messages import Message as CardsMessage


@dataclass(frozen=True)
class ShareResult:
    pass


Message = ShareResult | CardsMessage
