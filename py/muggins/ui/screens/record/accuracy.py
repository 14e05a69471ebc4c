"""How well the player has chosen, game by game."""

from collections.abc import Iterable

from ....coach.review.accuracy import PERFECT, USUAL, mean
from ....records.reviews import Row
from ....referee.words import listed, plural
from ... import links
from ...nodes import Child, Node, h
from ...widgets import charts
from ...widgets.controls import fold, link, note, panel

_KINDS = ("Throws", "The play", "Counting")  # in the order of a review's summary
_LATEST = 30  # games in a mean, and the most points on a chart


def over_time(reviewed: dict[str, Row]) -> Node | None:
    """`reviewed` has the latest game first."""
    rows, parts = reviewed.values(), list[Child]()
    if overall := _known(row.accuracy for row in rows):
        lately = overall[:_LATEST]
        span = f"{'your last ' if len(overall) > _LATEST else ''}{plural(len(lately), 'game')}"
        levels = listed(f"{usual} for {level.title()}" for level, usual in USUAL.items())
        kinds = [
            [h("p", h("b", f"{title}: "), f"{mean(figures[:_LATEST]):.0f}"), _chart(title, figures)]
            for at, title in enumerate(_KINDS)
            if (figures := _known(row.by_kind[at] for row in rows))
        ]
        parts += [
            h("p", h("b", f"Accuracy {mean(lately):.0f}"), f", over {span}."),
            _chart("Accuracy", overall),
            note(f"The usual figure is {levels}. Random play scores about 0."),
            fold("Throws, play and counting", kinds),
        ]
    if ungraded := [identity for identity, row in reviewed.items() if row.accuracy is None]:
        label = f"Grade an earlier game ({len(ungraded)} left)"
        parts.append(link(label, links.write("review", {"game": ungraded[0]})))
    return h("div#over-time", panel("How well you choose", parts)) if parts else None


def _known(figures: Iterable[float | None]) -> list[float]:
    return [figure for figure in figures if figure is not None]


def _chart(title: str, figures: list[float]) -> Node | None:
    """It reaches back to the first game, so a point may be the mean of several."""
    each = 1 + (len(figures) - 1) // _LATEST
    shares = [mean(figures[at : at + each]) / PERFECT for at in range(0, len(figures), each)]
    step = "game by game" if each == 1 else f"{each} games at a time"
    return charts.line(shares[::-1], f"{title}, {step}") if len(shares) > 1 else None
