"""A drawing that scales to its room, with labels that keep the size of the page's text."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from muggins.ui.runtime.nodes import Child, Node, h

_FULL_SIZE = 4  # pixels to a unit, which is more than any screen has room for


class Label(NamedTuple):
    text: str | int
    x: float
    y: float
    look: str = ""


def drawing(
    look: str, said: str, size: tuple[float, float], marks: Child, labels: Iterable[Label]
) -> Node:
    """Return the SVG. Its labels lie outside the viewBox, where they would shrink with it."""
    width, height = size
    scaled = h("svg", marks, viewBox=f"0 0 {width:g} {height:g}", preserveAspectRatio="none")
    return h(
        f"svg.{look}",
        scaled,
        _texts(tuple(labels), width, height),
        width=width * _FULL_SIZE,
        height=height * _FULL_SIZE,
        role="img",
        aria_label=said,
    )


@lru_cache(maxsize=6)  # A board has the same labels all through a game.
def _texts(labels: tuple[Label, ...], width: float, height: float) -> list[Node]:
    return [
        h(f"text.{one.look}", one.text, x=f"{one.x / width:.1%}", y=f"{one.y / height:.1%}")
        for one in labels
    ]
