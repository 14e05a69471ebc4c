"""The errors that bad input raises."""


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
    return '"' + "".join(c if c.isprintable() else "\ufffd" for c in shown) + '"'
