"""The migrations of an event, and of the link from a game on the board to its event."""

from typing import Any

Document = dict[str, Any]  # `versions` imports this module, so its name for this is out of reach


def game_4(document: Document) -> Document:
    """A reader of version 3 would take a renege with no penalty for damage."""
    return document


def event_2(document: Document) -> Document:
    return document
