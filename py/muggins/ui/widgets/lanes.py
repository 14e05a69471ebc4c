"""The board as two straight lanes, for a screen that has no room for the whole of it."""

from collections.abc import Sequence
from functools import lru_cache

from muggins.referee.game_points import SKUNK
from muggins.ui.runtime.nodes import Node, h

# These are in the drawing's own units.
_WIDTH, _LANE, _MARGIN = 240, 22, 9
_MARKED = 5  # every so many holes is drawn


def _x(hole: int, target: int) -> float:
    return round(_MARGIN + (_WIDTH - 2 * _MARGIN) * hole / target, 1)


@lru_cache(maxsize=2)
def _wood(target: int) -> Node:
    marks = [h("rect.wood", x=1, y=1, width=_WIDTH - 2, height=2 * _LANE - 2, rx=9)]
    for side, y in enumerate((_LANE * 0.6, _LANE * 1.4)):
        holes = "".join(f"M{_x(hole, target)} {y:g}h.01" for hole in range(0, target, _MARKED))
        marks.append(h(f"path.track.side-{side}", d=f"M{_MARGIN} {y:g}H{_WIDTH - _MARGIN}"))
        marks.append(h("path.holes", d=holes))
    return h("g", marks, h("path.skunk", d=f"M{_x(target - SKUNK, target)} 4v{2 * _LANE - 8}"))


def lanes_at(backs: Sequence[int], scores: Sequence[int], target: int) -> Node:
    pegs = [
        h(f"circle.peg.{look}.side-{side}", cx=_x(holes[side], target), cy=y, r=size)
        for side, y in enumerate((_LANE * 0.6, _LANE * 1.4))
        for look, holes, size in (("back", backs, 4), ("front", scores, 7))
    ]
    box = f"0 0 {_WIDTH} {2 * _LANE}"
    return h("svg.lanes", _wood(target), pegs, viewBox=box, aria_hidden=True)
