"""A cribbage board: streets of thirty holes in fives, out and back, with a lane for each side."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from ...board.log import Standing
from ...referee.game_points import SKUNK
from ..nodes import Node, h
from .drawing import Label, drawing

_STREET, _GROUP, _LABEL_EVERY, _LABEL_WIDTH = 30, 5, 10, 4  # in holes
_LONGEST, _LAP = 181, 120  # a longer game goes round a shorter board
# These are in the drawing's own units.
_WIDTH, _LEFT, _TOP = 360, 31.0, 22
_PITCH, _GAP, _LANE, _BETWEEN, _END = 9.3, 6.0, 12, 27, 18
_RIGHT = _LEFT + (_STREET - 1) * _PITCH + (_STREET // _GROUP - 1) * _GAP
_PEG = 7.5


def _runs_back(hole: int) -> bool:
    return max(0, hole - 1) // _STREET % 2 == 1


def _spot(hole: int, lane: float, sides: int, target: int) -> tuple[float, float]:
    """Hole 0 is the start. The game hole lies just beyond the last street, and is shared."""
    if hole == target:
        x, y = _spot(target - 1, (sides - 1) / 2, sides, target)
        return x + (-_END if _runs_back(target - 1) else _END), y
    street, along = divmod(max(0, hole - 1), _STREET)
    x = along * _PITCH + along // _GROUP * _GAP if hole else -_END
    if _runs_back(hole):  # lanes swap sides at a turn, as they do on wood
        x, lane = _RIGHT - _LEFT - x, sides - 1 - lane
    return _LEFT + x, _TOP + street * ((sides - 1) * _LANE + _BETWEEN) + lane * _LANE


def _top(hole: int, sides: int, target: int) -> float:
    return min(_spot(hole, lane, sides, target)[1] for lane in range(sides))


def _lanes(sides: int, target: int) -> list[Node]:
    marks = []
    for side in range(sides):
        spots = [_spot(hole, side, sides, target) for hole in range(target)]
        track = [f"M{spots[0][0]:.1f} {spots[0][1]}"]
        for (_, was), (x, y) in pairwise(spots):
            bend, clockwise = (y - was) / 2, 1 if x > _WIDTH / 2 else 0
            turn = f"A{bend * 0.8:g} {bend} 0 0 {clockwise} {x:.1f} {y}"
            track.append(turn if bend else f"H{x:.1f}")
        marks.append(h(f"path.track.side-{side}", d="".join(track)))
        marks.append(h("path.holes", d="".join(f"M{x:.1f} {y}h.01" for x, y in spots)))
    return marks


@lru_cache(maxsize=2)
def _wood(sides: int, target: int, skunks: bool, pars: Sequence[int]) -> tuple[Node, list[Label]]:
    x, y = _spot(target, 0, sides, target)
    marks = [*_lanes(sides, target), h("circle.game-hole", cx=x, cy=y, r=6)]
    across = (sides - 1) * _LANE + _LANE
    labels = []

    def label(text: object, hole: int, look: str = "", shift: float = 0) -> Label:
        x = _spot(hole, 0, sides, target)[0] + shift
        return Label(text, x, _top(hole, sides, target) - _BETWEEN / 2, look)

    for hole in range(_LABEL_EVERY, target, _LABEL_EVERY):
        if all(abs(hole - par) > _LABEL_WIDTH for par in pars):
            labels.append(label(hole, hole))
    for text, safe in {"Skunk": target - SKUNK, "Double": target - 2 * SKUNK}.items():
        if skunks and safe > 1:  # `safe` is the first hole past the line
            onward = -1 if _runs_back(safe) else 1
            x, top = _spot(safe, 0, sides, target)[0], _top(safe, sides, target)
            marks.append(
                h("path.skunk", d=f"M{x - onward * _PITCH / 2:.1f} {top - _LANE / 2}v{across}")
            )
            # Elsewhere, the word could run into a number.
            if safe % _STREET == 1 and not any(0 <= par - safe < _LABEL_EVERY for par in pars):
                labels.append(label(text, safe, "end" if onward < 0 else "start", 2 * onward))
    for par in pars:
        x, top = _spot(par, 0, sides, target)[0], _top(par, sides, target)
        marks.append(h("rect.par", x=x - 5, y=top - _LANE / 2, width=10, height=across, rx=4))
        labels.append(label(par, par, "par"))
    return h("g", marks), labels


def board(standing: Standing, target: int, said: str, pars: Sequence[int] = ()) -> Node:
    sides, laps = len(standing.scores), target > _LONGEST
    length = _LAP + 1 if laps else target

    def on_the_wood(score: int) -> int:
        return length if score == target else (score - 1) % _LAP + 1 if laps and score else score

    pegs = []
    for side, leaps in enumerate(standing.leaps):
        # Each peg keeps its own node, so the back one is seen to leap over the front one.
        both = [("front", standing.scores[side]), ("back", standing.backs[side])]
        for look, score in reversed(both) if leaps % 2 else both:
            x, y = _spot(on_the_wood(score), side, sides, length)
            size = _PEG if look == "front" else _PEG * 0.7
            pegs.append(h(f"circle.peg.{look}.side-{side}", cx=x, cy=y, r=size))
    height = _top(length - 1, sides, length) + (sides - 1) * _LANE + _LANE
    wood = h("rect.wood", x=1, y=1, width=_WIDTH - 2, height=height - 2, rx=12)
    marks, labels = _wood(sides, length, not laps, () if laps else pars)
    return drawing("board", said, (_WIDTH, height), [wood, marks, pegs], labels)
