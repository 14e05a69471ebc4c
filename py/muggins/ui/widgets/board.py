"""A cribbage board: streets of thirty holes in fives, out and back, with a lane for each side."""

from collections.abc import Sequence
from functools import lru_cache

from ...referee.game import SKUNK
from ..nodes import Node, h

_STREET, _WIDTH, _LEFT = 30, 360, 30.0
_PITCH, _GAP, _LANE, _BETWEEN, _TOP = 9.3, 6.0, 10, 15, 20
_RIGHT = _LEFT + (_STREET - 1) * _PITCH + 5 * _GAP


def _spot(hole: int, lane: float, sides: int, target: int) -> tuple[float, float]:
    """Hole 0 is the start. The game hole lies just beyond the last street, and is shared."""
    if hole == target:
        x, y = _spot(target - 1, (sides - 1) / 2, sides, target)
        return x + (-17 if target > 1 and (target - 2) // _STREET % 2 else 17), y
    street, along = divmod(max(0, hole - 1), _STREET)
    x = along * _PITCH + along // 5 * _GAP if hole else -17
    if street % 2:  # lanes swap sides at a turn, as they do on wood
        x, lane = _RIGHT - _LEFT - x, sides - 1 - lane
    return _LEFT + x, _TOP + street * ((sides - 1) * _LANE + _BETWEEN + _LANE) + lane * _LANE


@lru_cache(maxsize=2)
def _wood(sides: int, target: int) -> Node:
    marks = []
    for side in range(sides):
        spots = [_spot(hole, side, sides, target) for hole in range(target)]
        track = [f"M{spots[0][0]:.1f} {spots[0][1]}"]
        for (_, was), (x, y) in zip(spots, spots[1:], strict=False):  # noqa: RUF007
            bend = (y - was) / 2
            turn = f"A{min(bend, 22)} {bend} 0 0 {int(x > _WIDTH / 2)} {x:.1f} {y}"
            track.append(turn if bend else f"H{x:.1f}")
        marks.append(h(f"path.track.side-{side}", d="".join(track)))
        marks.append(h("path.holes", d="".join(f"M{x:.1f} {y}h.01" for x, y in spots)))
    x, y = _spot(target, 0, sides, target)
    marks.append(h("circle.game-hole", cx=x, cy=y, r=5))
    for hole in range(10, target, 10):
        x, _ = _spot(hole, 0, sides, target)
        marks.append(h("text", hole, x=x, y=_top(hole, sides, target) - 7))
    for skunks in (1, 2):
        if (safe := target - skunks * SKUNK) > 1:  # the first hole past the line
            x, _ = _spot(safe, 0, sides, target)
            x += _PITCH / 2 if (safe - 1) // _STREET % 2 else -_PITCH / 2
            label = "Skunk" if skunks == 1 else "Double"
            top = _top(safe, sides, target)
            marks.append(h("path.skunk", d=f"M{x:.1f} {top - 6}v{(sides - 1) * _LANE + 12}"))
            marks.append(h("text.skunk", label, x=x + (12 if x < _WIDTH / 2 else -12), y=top - 7))
    return h("g", marks)


def _top(hole: int, sides: int, target: int) -> float:
    return min(_spot(hole, lane, sides, target)[1] for lane in range(sides))


def board(scores: Sequence[int], backs: Sequence[int], target: int, said: str) -> Node:
    sides = len(scores)
    pegs = []
    for look, holes, size in (("back", backs, 4), ("front", scores, 6)):
        for side, hole in enumerate(holes):
            x, y = _spot(hole, side, sides, target)
            pegs.append(h(f"circle.peg.{look}.side-{side}", cx=x, cy=y, r=size))
    height = _top(target - 1, sides, target) + (sides - 1) * _LANE + 12
    box = f"0 0 {_WIDTH} {height:g}"
    return h("svg.board", _wood(sides, target), pegs, viewBox=box, role="img", aria_label=said)
