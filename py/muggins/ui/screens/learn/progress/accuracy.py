"""A player's accuracy, game by game. Every list here has the latest game first."""

from collections.abc import Iterable, Mapping
from math import ceil

from muggins.coach.review.accuracy import PERFECT, mean
from muggins.records.kinds.reviews import ReviewSummary
from muggins.referee.words import plural
from muggins.ui.routes.to.review import ReviewRoute
from muggins.ui.runtime.nodes import Node
from muggins.ui.widgets import charts
from muggins.ui.widgets.controls import link

_LATEST = 30  # games in a mean, and the most points on a chart


def known(figures: Iterable[float | None]) -> list[float]:
    return [figure for figure in figures if figure is not None]


def lately(figures: list[float]) -> int:
    return round(mean(figures[:_LATEST]))


def span(figures: list[float]) -> str:
    """Return the words for the games that `lately` averages."""
    return f"your last {_LATEST} games" if len(figures) > _LATEST else plural(len(figures), "game")


def chart(title: str, figures: list[float]) -> Node | None:
    """Return a chart that reaches back to the first game, so a point may be a mean of several."""
    each = ceil(len(figures) / _LATEST) or 1
    shares = [mean(figures[at : at + each]) / PERFECT for at in range(0, len(figures), each)]
    step = "game by game" if each == 1 else f"{each} games at a time"
    return charts.line(shares[::-1], f"{title}, {step}") if len(shares) > 1 else None


def to_grade(reviewed: Mapping[str, ReviewSummary]) -> Node | None:
    if not (ungraded := [identity for identity, row in reviewed.items() if row.accuracy is None]):
        return None
    label = f"Grade an earlier game ({len(ungraded)} left)"
    return link(label, ReviewRoute(game=ungraded[0]))
