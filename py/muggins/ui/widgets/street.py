"""One street of the board, for a screen that has no room for all four."""

from collections.abc import Sequence
from functools import lru_cache, partial

from muggins.board.log import Standing
from muggins.referee.game_points import SKUNK
from muggins.ui.runtime.nodes import Child, Node, h

from .board import (
    BETWEEN,
    END,
    LABEL_EVERY,
    LABEL_WIDTH,
    LANE,
    STREET,
    TOP,
    WIDTH,
    Spot,
    pegs_of,
    plank,
    spot_of,
)
from .drawing import Label, drawing

_SIDES = 2


def _holes(start: int, target: int) -> range:
    """The first street has the starting hole too, and the last one the game hole."""
    end = start + STREET
    return range(start + (start > 0), (target if end >= target - 1 else end) + 1)


def _spot(start: int, target: int, hole: int, side: int) -> Spot:
    """A hole of another street is just beyond the nearer end of this one."""
    last = min(start + STREET, target - 1)
    x, y = spot_of(min(max(0, hole - start), last - start), side, _SIDES, target)
    is_game_hole = hole == target == last + 1
    return x + (END if hole > last else 0), TOP + LANE / 2 if is_game_hole else y


@lru_cache(maxsize=2)
def _wood(start: int, target: int, pars: Sequence[int]) -> tuple[Node, list[Label]]:
    spot, holes = partial(_spot, start, target), _holes(start, target)
    marks, labels = [], []
    for side in range(_SIDES):
        spots = [spot(hole, side) for hole in holes if hole != target]
        (left, y), (right, _) = spot(start, side), spot(min(holes.stop, target - 1), side)
        marks.append(h(f"path.track.side-{side}", d=f"M{left} {y}H{right:.1f}"))
        marks.append(h("path.holes", d="".join(f"M{x:.1f} {y}h.01" for x, y in spots)))
    if target in holes:
        x, y = spot(target, 0)
        marks.append(h("circle.game-hole", cx=x, cy=y, r=6))
    top, across, above = TOP - LANE / 2, _SIDES * LANE, TOP - BETWEEN / 2
    pars = [par for par in pars if par in holes]
    for hole in range(start + LABEL_EVERY, min(holes.stop, target), LABEL_EVERY):
        if all(abs(hole - par) > LABEL_WIDTH for par in pars):
            labels.append(Label(hole, spot(hole, 0)[0], above))
    for par in pars:
        x = spot(par, 0)[0]
        marks.append(h("rect.par", x=x - 5, y=top, width=10, height=across, rx=4))
        labels.append(Label(par, x, above, "par"))
    for safe in (target - SKUNK, target - 2 * SKUNK):  # the first hole past each line
        if max(1, start) < safe <= holes.stop:
            x = (spot(safe - 1, 0)[0] + spot(safe, 0)[0]) / 2
            marks.append(h("path.skunk", d=f"M{x:.1f} {top}v{across}"))
    return h("g", marks), labels


def street(standing: Standing, target: int, said: str, pars: Sequence[int] = ()) -> Node:
    """The street where a peg last landed. An arrow points the way to a peg on another."""
    moved = [move.side for row in standing.rows for move in row.moves if move.points]
    landed = min(standing.scores[moved[-1]], target - 1) if moved else 0
    start = max(0, landed - 1) // STREET * STREET
    spot, holes = partial(_spot, start, target), _holes(start, target)
    arrows = []
    for side, score in enumerate(standing.scores):
        if score not in holes:
            (x, y), way = spot(score, side), 1 if score > start else -1
            arrows.append(h(f"path.arrow.side-{side}", d=f"M{x + 5 * way} {y}l{-10 * way} -6v12z"))
    (marks, labels), height = _wood(start, target, pars), TOP + _SIDES * LANE
    drawn: Child = [plank(height), marks, pegs_of(standing, spot, True, holes), arrows]
    return drawing("board.street", said, (WIDTH, height), drawn, labels)
