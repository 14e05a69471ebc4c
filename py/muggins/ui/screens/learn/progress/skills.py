"""Accuracy in throwing, pegging and counting: in games, beside each level's, and in drills."""

from collections.abc import Mapping
from typing import NamedTuple

from muggins.coach.drills.learner import Learner
from muggins.coach.review.accuracy import PERFECT, USUAL_IN_THE_PLAY, USUAL_IN_THROWS
from muggins.records.kinds.reviews import ReviewSummary
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.widgets.controls import fold, note, panel

from . import accuracy


class _Part(NamedTuple):
    title: str
    drills: tuple[str, ...]
    usual: Mapping[str, int]


# These are in the order of a review's summary.
_PARTS = (
    _Part("Throwing", ("throw", "win"), USUAL_IN_THROWS),
    _Part("Pegging", ("lay",), USUAL_IN_THE_PLAY),
    _Part("Counting", ("count", "catch", "peg"), {"every level": PERFECT}),
)


def skills(reviewed: dict[str, ReviewSummary], learner: Learner) -> Node:
    overall = accuracy.known(row.accuracy for row in reviewed.values())
    lines, charts = [], list[Child]([accuracy.chart("Accuracy", overall)])
    for at, part in enumerate(_PARTS):
        figures = accuracy.known(row.by_kind[at] for row in reviewed.values())
        lines.append(_line(part, figures, learner))
        if chart := accuracy.chart(part.title, figures):
            charts += [h("h3", part.title), chart]
    return panel(
        "Your accuracy",
        h("p", f"{accuracy.lately(overall)} in all, over {accuracy.span(overall)}.")
        if overall
        else None,
        h("ul#by-skill.lines", lines),
        note("The best play scores 100, and random play about 0."),
        fold("Game by game", charts) if any(charts) else None,
        accuracy.to_grade(reviewed),
    )


def _line(part: _Part, figures: list[float], learner: Learner) -> Node:
    answers = [one for one in learner.firsts.values() if one.question.drill in part.drills]
    right = sum(not one.mark.missed for one in answers)
    in_drills = note(f"In drills: {right} of {len(answers)} right.") if answers else None
    if not figures:
        return h("li.skill", h("b", part.title), note("No game has measured it yet."), in_drills)
    figure = accuracy.lately(figures)
    levels = ", ".join(f"{level.capitalize()} {usual}" for level, usual in part.usual.items())
    return h(
        "li.skill",
        h("span", h("b", part.title), f", over {accuracy.span(figures)}"),
        h("b.points", figure),
        h("progress", value=figure / PERFECT, aria_hidden=True),
        note(f"{levels}."),
        in_drills,
    )
