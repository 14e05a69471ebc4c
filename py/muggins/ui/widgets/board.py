"""A cribbage board: streets of thirty holes in fives, out and back, with a lane for each side."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise

from muggins.board.log import Standing
from muggins.referee.game_points import SKUNK
from muggins.ui.runtime.nodes import Node, h

from .drawing import Label, drawing

STREET, _GROUP, LABEL_EVERY, LABEL_WIDTH = 30, 5, 10, 4  # in holes
_LONGEST, _LAP = 181, 120  # a longer game goes round a shorter board
# These are in the drawing's own units.
WIDTH, _LEFT, TOP = 360, 31.0, 22
_PITCH, _GAP, LANE, BETWEEN, END = 9.3, 6.0, 12, 27, 18
_RIGHT = _LEFT + (STREET - 1) * _PITCH + (STREET // _GROUP - 1) * _GAP
_PEG = 7.5

Spot = tuple[float, float]


def _runs_back(hole: int) -> bool:
    return max(0, hole - 1) // STREET % 2 == 1


def spot_of(hole: int, lane: float, sides: int, target: int) -> Spot:
    """Hole 0 is the start. The game hole lies just beyond the last street, and is shared."""
    if hole == target:
        x, y = spot_of(target - 1, (sides - 1) / 2, sides, target)
        return x + (-END if _runs_back(target - 1) else END), y
    street, along = divmod(max(0, hole - 1), STREET)
    x = along * _PITCH + along // _GROUP * _GAP if hole else -END
    if _runs_back(hole):  # lanes swap sides at a turn, as they do on wood
        x, lane = _RIGHT - _LEFT - x, sides - 1 - lane
    return _LEFT + x, TOP + street * ((sides - 1) * LANE + BETWEEN) + lane * LANE


def _top(hole: int, sides: int, target: int) -> float:
    return min(spot_of(hole, lane, sides, target)[1] for lane in range(sides))


def _lanes(sides: int, target: int) -> list[Node]:
    marks = []
    for side in range(sides):
        spots = [spot_of(hole, side, sides, target) for hole in range(target)]
        track = [f"M{spots[0][0]:.1f} {spots[0][1]}"]
        for (_, was), (x, y) in pairwise(spots):
            bend, clockwise = (y - was) / 2, 1 if x > WIDTH / 2 else 0
            turn = f"A{bend * 0.8:g} {bend} 0 0 {clockwise} {x:.1f} {y}"
            track.append(turn if bend else f"H{x:.1f}")
        marks.append(h(f"path.track.side-{side}", d="".join(track)))
        marks.append(h("path.holes", d="".join(f"M{x:.1f} {y}h.01" for x, y in spots)))
    return marks


@lru_cache(maxsize=2)
def _wood(sides: int, target: int, skunks: bool, pars: Sequence[int]) -> tuple[Node, list[Label]]:
    x, y = spot_of(target, 0, sides, target)
    marks = [*_lanes(sides, target), h("circle.game-hole", cx=x, cy=y, r=6)]
    across = (sides - 1) * LANE + LANE
    labels = []

    def label(text: object, hole: int, look: str = "", shift: float = 0) -> Label:
        x = spot_of(hole, 0, sides, target)[0] + shift
        return Label(text, x, _top(hole, sides, target) - BETWEEN / 2, look)

    for hole in range(LABEL_EVERY, target, LABEL_EVERY):
        if all(abs(hole - par) > LABEL_WIDTH for par in pars):
            labels.append(label(hole, hole))
    for text, safe in {"Skunk": target - SKUNK, "Double": target - 2 * SKUNK}.items():
        if skunks and safe > 1:  # `safe` is the first hole past the line
            onward = -1 if _runs_back(safe) else 1
            x, top = spot_of(safe, 0, sides, target)[0], _top(safe, sides, target)
            marks.append(
                h("path.skunk", d=f"M{x - onward * _PITCH / 2:.1f} {top - LANE / 2}v{across}")
            )
            # Elsewhere, the word could run into a number.
            if safe % STREET == 1 and not any(0 <= par - safe < LABEL_EVERY for par in pars):
                labels.append(label(text, safe, "end" if onward < 0 else "start", 2 * onward))
    for par in pars:
        x, top = spot_of(par, 0, sides, target)[0], _top(par, sides, target)
        marks.append(h("rect.par", x=x - 5, y=top - LANE / 2, width=10, height=across, rx=4))
        labels.append(label(par, par, "par"))
    return h("g", marks), labels


def pegs_of(
    standing: Standing, spot: Callable[[int, int], Spot], travels: bool, in_view: range
) -> list[Node]:
    """`spot` takes a score and a side. A front peg's route is every hole of its last leap."""
    pegs: list[Node] = []
    for side, leaps in enumerate(standing.leaps):
        front, back = standing.scores[side], standing.backs[side]
        holes = range(back + 1, front + 1) if travels else ()
        route = " ".join("{:.1f},{:g}".format(*spot(hole, side)) for hole in holes)
        (x, y), (back_x, back_y) = spot(front, side), spot(back, side)
        peg, back_peg = (
            f"circle.peg.side-{side}.{'' if hole in in_view else 'away'}" for hole in (front, back)
        )
        both = [
            h(f"{peg}.front", cx=x, cy=y, r=_PEG, data_route=route or None),
            h(f"{back_peg}.back", cx=back_x, cy=back_y, r=_PEG * 0.7),
        ]
        # Each peg keeps its own node, so the back one is seen to leap over the front one.
        pegs += reversed(both) if leaps % 2 else both
    return pegs


def plank(height: float) -> Node:
    return h("rect.wood", x=1, y=1, width=WIDTH - 2, height=height - 2, rx=12)


def board(
    standing: Standing, target: int, said: str, pars: Sequence[int] = (), travels: bool = False
) -> Node:
    sides, laps = len(standing.scores), target > _LONGEST
    length = _LAP + 1 if laps else target

    def spot(score: int, side: int) -> Spot:
        hole = length if score == target else (score - 1) % _LAP + 1 if laps and score else score
        return spot_of(hole, side, sides, length)

    height = _top(length - 1, sides, length) + (sides - 1) * LANE + LANE
    marks, labels = _wood(sides, length, not laps, () if laps else pars)
    pegs = pegs_of(standing, spot, travels, range(target + 1))
    return drawing("board", said, (WIDTH, height), [plank(height), marks, pegs], labels)
