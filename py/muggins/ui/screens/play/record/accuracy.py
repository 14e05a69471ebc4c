"""How well the player has chosen, game by game."""

from muggins.coach.review.accuracy import USUAL
from muggins.records.kinds.reviews import ReviewSummary
from muggins.ui.routes.to.plain import ProgressRoute
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.widgets import accuracy
from muggins.ui.widgets.controls import link, note, panel


def over_time(reviewed: dict[str, ReviewSummary]) -> Node | None:
    """Return the panel on accuracy, given the reviews with the latest game first."""
    parts = list[Child]()
    if overall := accuracy.known(row.accuracy for row in reviewed.values()):
        figure = h("b", f"Accuracy {accuracy.lately(overall)}")
        parts += [
            h("p", figure, f", over {accuracy.span(overall)}."),
            accuracy.chart("Accuracy", overall),
            note(f"The usual figure is {accuracy.levels(USUAL)}. Random play scores about 0."),
            link("See where the points go", ProgressRoute()),
        ]
    if to_grade := accuracy.to_grade(reviewed):
        parts.append(to_grade)
    return h("div#over-time", panel("How well you choose", parts)) if parts else None
