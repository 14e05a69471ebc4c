"""What to say of a count, and of the call on it."""

from ...referee.words import plural
from .choices import Choice, Counted


def why_counted(choice: Choice, counted: Counted, is_right: bool) -> str:
    if choice.kind == "call":
        return _why_called(counted, is_right)
    if not counted.gap:
        return f"It was worth {counted.worth}, and the count was right."
    return f"It was worth {counted.worth}, not {counted.declared}. {_what_came_of(choice, counted)}"


def _what_came_of(choice: Choice, counted: Counted) -> str:
    gap, is_over = plural(counted.gap, "point"), counted.declared > counted.worth
    if counted.called is None:
        if is_over:
            return f"Nobody called it, so the {gap} too many stood."
        return f"That left {gap} unpegged."
    if choice.was_let_off:
        return "It was called, but not for the right number."
    if is_over:
        return f"It was called, and the {gap} too many came off."
    return f"That left {gap} unpegged, and it was called."


def _why_called(counted: Counted, is_right: bool) -> str:
    if not counted.gap:
        return f"The count of {counted.worth} was right, so there was nothing to call."
    way = "over" if counted.declared > counted.worth else "short"
    wrong = f"It was worth {counted.worth}, so {counted.declared} was {counted.gap} {way}"
    if is_right:
        return f"Well spotted. {wrong}."
    if counted.called is None:
        return f"{wrong}. It pays to check their count."
    return f"{wrong}, and the call was for {counted.called}."
