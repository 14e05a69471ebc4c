"""The errors that bad input raises."""

import re


class MugginsError(ValueError):
    """Bad input. The message names the cause and is fit to show to a player."""


class NotationError(MugginsError):
    """Text that cannot be read."""


class ImpossibleError(MugginsError):
    """Readable input that no game of cribbage could produce."""


def quoted(text: object) -> str:
    """Quote what a user typed, short enough and plain enough for one line."""
    shown = str(text)
    if len(shown) > 24:
        shown = shown[:24] + "…"
    return f'"{printable(shown)}"'


def printable(text: str) -> str:
    """Without the control characters that a terminal would obey, or could not write."""
    return re.sub("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]", "\ufffd", text)
