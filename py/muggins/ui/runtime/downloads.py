"""What follows when the browser has tried to save a file."""

from enum import Enum, auto

from muggins.ui.app import App

from .screen import Download


class Outcome(Enum):
    DONE = auto()
    CANCELLED = auto()
    FAILED = auto()
    NO_SHARE_SHEET = auto()


_WHY_NOT = {
    Outcome.CANCELLED: "The file was not saved.",
    Outcome.FAILED: "The file was not saved, as the share sheet failed. Try again.",
    Outcome.NO_SHARE_SHEET: "The file was not saved, as this app has no share sheet to save it by.",
}


def conclude(app: App, download: Download, outcome: Outcome) -> None:
    """Note that the file exists, or tell the player why it does not."""
    if outcome is not Outcome.DONE:
        app.tell(_WHY_NOT[outcome])
        return
    for write in download.once_saved:
        app.store.put(*write)
    app.refresh()
