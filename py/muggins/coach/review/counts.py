"""What to say of a count, and of the call on it."""

from muggins.referee.words import plural

from .choices import Choice, Counted


def why_counted(choice: Choice, counted: Counted, is_right: bool) -> str:
    if choice.kind == "call":
        return _why_called(counted, is_right)
    if not counted.gap:
        return f"It was worth {counted.worth}, and the count was right."
    return f"It was worth {counted.worth}, not {counted.declared}. {_what_came_of(choice, counted)}"


def _what_came_of(choice: Choice, counted: Counted) -> str:
    gap, is_over = plural(counted.gap, "point"), counted.declared > counted.worth
    extra = f"the extra {gap if counted.gap > 1 else 'point'}"
    if counted.called is None:
        if is_over:
            risk = ", but it risked a penalty" if _is_penalised(choice) else ""
            return f"Nobody called it, so {extra} stood{risk}."
        return f"That left {gap} unpegged."
    if choice.was_let_off:
        return "It was called, but not for the right number."
    if is_over:
        return f"It was called, and {extra} came off."
    return f"That left {gap} unpegged, and it was called."


def _is_penalised(choice: Choice) -> bool:
    """Whether the best call leaves the pegs anywhere but where a true count would."""
    return choice.best_after is not None and choice.after.scores != choice.best_after.scores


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
