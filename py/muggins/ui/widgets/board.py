"""A cribbage board, with a lane for each of two or three sides.

There is one drawing, and four layouts of its holes: the whole board, the same in long streets,
one street, and a strip.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from muggins.board.log import Standing
from muggins.referee.game_points import SKUNK
from muggins.ui.runtime.nodes import Node, h

from .drawing import Label, drawing

_STREET, _GROUP, _LABEL_EVERY, _LABEL_WIDTH = 30, 5, 10, 4  # in holes
_LONGEST, _LAP = 181, 120  # a longer game goes round a shorter board
# These are in the drawing's own units.
_LEFT, _TOP = 31.0, 22  # where the first hole is
_PITCH = 9.3  # from one hole to the next
_GAP = 6.0  # added between groups of holes
_LANE = 12  # from one side's lane to the next
_BETWEEN = 27  # from one street to the next
_END = 18  # from a street to the start, or to the game hole
_WIDEST_TURN = 21  # any wider, and the outer track would leave the wood
_STRIP_WIDTH, _STRIP_LANE, _STRIP_MARGIN = 240, 18, 13
_PEG_RADIUS = 7.5

Spot = tuple[float, float]


def _along(holes: int) -> float:
    """Return the distance from a street's first hole to the one that is so many further on."""
    return holes * _PITCH + holes // _GROUP * _GAP


@dataclass(frozen=True)
class _Whole:
    """Streets of thirty holes in fives, out and back. The other layouts are changes to this one."""

    sides: int
    game_hole: int
    street = _STREET
    drawn_every = 1  # holes
    has_labels = True

    @property
    def holes(self) -> range:
        """The holes that are in view. Hole 0 is the start."""
        return range(self.game_hole + 1)

    @property
    def width(self) -> float:
        return round(2 * _LEFT + _along(self.street - 1))

    @property
    def height(self) -> float:
        return self.top(self.game_hole - 1) + self.sides * _LANE

    def top(self, hole: int) -> float:
        """Return how far down the upper lane is at this hole."""
        return min(self.spot(hole, lane)[1] for lane in range(self.sides))

    def heading(self, hole: int) -> int:
        """Return 1 where the pegs travel to the right, and -1 where they travel to the left."""
        return -1 if max(0, hole - 1) // self.street % 2 else 1

    def spot(self, hole: int, lane: float) -> Spot:
        if hole == self.game_hole:  # it lies just beyond the last street, and is shared
            x, y = self.spot(hole - 1, (self.sides - 1) / 2)
            return x + _END * self.heading(hole - 1), y
        street, along = divmod(max(0, hole - 1), self.street)
        x = _along(along) if hole else -_END
        if self.heading(hole) < 0:  # lanes swap sides at a turn, as they do on wood
            x, lane = _along(self.street - 1) - x, self.sides - 1 - lane
        return _LEFT + x, _TOP + street * ((self.sides - 1) * _LANE + _BETWEEN) + lane * _LANE


@dataclass(frozen=True)
class _Long(_Whole):
    """Streets of sixty holes, for a wide screen."""

    street = 2 * _STREET


@dataclass(frozen=True)
class _Street(_Whole):
    """One street, from left to right. A hole of another street is just beyond its nearer end."""

    start: int  # the hole before its first

    @property
    def holes(self) -> range:
        end = self.start + _STREET
        last = self.game_hole if end >= self.game_hole - 1 else end
        return range(self.start + 1 if self.start else 0, last + 1)

    def heading(self, hole: int) -> int:
        return 1

    def spot(self, hole: int, lane: float) -> Spot:
        length = min(_STREET, self.game_hole - 1 - self.start)
        along = min(max(0, hole - self.start), length + 1)
        x, y = _Whole(self.sides, length + 1).spot(along, lane)
        is_game_hole = hole == self.game_hole and hole in self.holes
        return x, y if is_game_hole else _TOP + lane * _LANE


@dataclass(frozen=True)
class _Strip(_Whole):
    """The whole game in one short, straight line."""

    drawn_every = _GROUP
    has_labels = False

    @property
    def width(self) -> float:
        return _STRIP_WIDTH

    @property
    def height(self) -> float:
        return 2 * _STRIP_MARGIN + (self.sides - 1) * _STRIP_LANE

    def heading(self, hole: int) -> int:
        return 1

    def spot(self, hole: int, lane: float) -> Spot:
        x = _STRIP_MARGIN + (_STRIP_WIDTH - 2 * _STRIP_MARGIN) * hole / self.game_hole
        lane = (self.sides - 1) / 2 if hole == self.game_hole else lane
        return x, _STRIP_MARGIN + lane * _STRIP_LANE


def _lane(layout: _Whole, side: int) -> list[Node]:
    """Return a side's track and its holes. The track runs on towards any holes out of view."""
    holes, end = layout.holes, layout.game_hole
    reach = range(max(0, holes.start - 1), min(holes.stop + 1, end))
    spots = [layout.spot(hole, side) for hole in reach]
    track = [f"M{spots[0][0]:.1f} {spots[0][1]}"]
    outer_bend = (layout.sides - 1) * _LANE + _BETWEEN / 2
    for (_, was), (x, y) in pairwise(spots):
        bend, clockwise = (y - was) / 2, 1 if x > layout.width / 2 else 0
        turn = f"A{bend * _WIDEST_TURN / outer_bend:.1f} {bend} 0 0 {clockwise} {x:.1f} {y}"
        track.append(turn if bend else f"H{x:.1f}")
    drilled = [layout.spot(hole, side) for hole in holes[:: layout.drawn_every] if hole != end]
    return [
        h(f"path.track.side-{side}", d="".join(track)),
        h("path.holes", d="".join(f"M{x:.1f} {y}h.01" for x, y in drilled)),
    ]


@lru_cache(maxsize=6)
def _wood(layout: _Whole, pars: Sequence[int], has_skunks: bool) -> tuple[Node, list[Label]]:
    """Return all that stays still through a game, and its labels."""
    holes, end = layout.holes, layout.game_hole
    marks = [h("rect.wood", x=1, y=1, width=layout.width - 2, height=layout.height - 2, rx=12)]
    marks += [mark for side in range(layout.sides) for mark in _lane(layout, side)]
    if end in holes:
        x, y = layout.spot(end, 0)
        marks.append(h("circle.game-hole", cx=x, cy=y, r=6))
    across = layout.spot(0, layout.sides - 1)[1] - layout.top(0) + _LANE
    pars, labels = [par for par in pars if par in holes], []

    def label(text: str | int, hole: int, look: str = "", shift: float = 0) -> Label:
        return Label(text, layout.spot(hole, 0)[0] + shift, layout.top(hole) - _BETWEEN / 2, look)

    crowded = set()  # on a small board, these numbers give way to the word before them
    for text, safe in {"Skunk": end - SKUNK, "Double": end - 2 * SKUNK}.items():
        # `safe` is the first hole past the line.
        if has_skunks and max(1, holes.start - 1) < safe <= holes.stop:
            onward = layout.heading(safe)
            x = layout.spot(safe, 0)[0] - onward * _PITCH / 2 / layout.drawn_every
            marks.append(h("path.skunk", d=f"M{x:.1f} {layout.top(safe) - _LANE / 2}v{across}"))
            # Anywhere but at the start of a street, the word could run into a number.
            is_clear = not any(0 <= par - safe < _LABEL_EVERY for par in pars)
            if safe in holes and safe % layout.street == 1 and is_clear:
                labels.append(label(text, safe, "end" if onward < 0 else "start", 2 * onward))
                crowded.add(safe - 1 + _LABEL_EVERY)
    for hole in range(_LABEL_EVERY, end, _LABEL_EVERY):
        if hole in holes and all(abs(hole - par) > _LABEL_WIDTH for par in pars):
            labels.append(label(hole, hole, "crowded" if hole in crowded else ""))
    for par in pars:
        x, y = layout.spot(par, 0)[0], layout.top(par) - _LANE / 2
        marks.append(h("rect.par", x=x - 5, y=y, width=10, height=across, rx=4))
        labels.append(label(par, par, "par"))
    return h("g", marks), labels if layout.has_labels else []


@lru_cache(maxsize=16)  # Most taps move no peg.
def _pegs(
    layout: _Whole, side: int, front: int, back: int, leaps: int = 0, route: Sequence[int] = ()
) -> list[Node]:
    """Return a side's two pegs. static/effects/count.js walks the front one along its route."""

    def peg(hole: int, look: str, size: float, way: str | None = None) -> Node:
        (x, y), away = layout.spot(hole, side), "" if hole in layout.holes else "away"
        return h(f"circle.peg.side-{side}.{away}.{look}", cx=x, cy=y, r=size, data_route=way)

    way = " ".join("{:.1f},{:g}".format(*layout.spot(hole, side)) for hole in route)
    both = [peg(back, "back", _PEG_RADIUS * 0.7), peg(front, "front", _PEG_RADIUS, way or None)]
    # Each peg keeps its own node, so the back one is seen to leap over the front one.
    return both[::-1] if leaps % 2 else both


def _drawn(
    layout: _Whole,
    look: str,
    said: str,
    pegs: Sequence[Sequence[Node]],
    pars: Sequence[int] = (),
    has_skunks: bool = True,
) -> Node:
    wood, labels = _wood(layout, pars, has_skunks)
    return drawing(look, said, (layout.width, layout.height), [wood, pegs], labels)


def board(
    standing: Standing,
    target: int,
    said: str,
    pars: Sequence[int] = (),
    travels: bool = False,
    is_long: bool = False,
) -> Node:
    """Return the whole board. If it travels, a peg that has moved is walked from hole to hole."""
    has_laps = target > _LONGEST
    shape = _Long if is_long and target > _STREET + 1 else _Whole
    layout = shape(len(standing.scores), _LAP + 1 if has_laps else target)

    def hole(score: int) -> int:
        if score == target:
            return layout.game_hole
        return (score - 1) % _LAP + 1 if has_laps and score else score

    pegs = []
    for side, (front, back) in enumerate(zip(standing.scores, standing.backs, strict=True)):
        route = tuple(map(hole, range(back + 1, front + 1))) if travels else ()
        pegs.append(_pegs(layout, side, hole(front), hole(back), standing.leaps[side], route))
    look = "board.long" if is_long else "board"
    return _drawn(layout, look, said, pegs, () if has_laps else pars, not has_laps)


def board_at(scores: Sequence[int], target: int, said: str, pars: Sequence[int] = ()) -> Node:
    """Return the whole board for a score alone, with no game behind it."""
    pegs, leaps = tuple(scores), (0,) * len(scores)
    standing = Standing((), pegs, pegs, leaps, deal=0, dealer=0, step=0, winner=None)
    return board(standing, target, said, pars)


def _street(standing: Standing, target: int, said: str, pars: Sequence[int] = ()) -> Node:
    """Return the street where a peg last landed. An arrow points the way to a peg on another."""
    moved = [move.side for row in standing.rows for move in row.moves if move.points]
    landed = min(standing.scores[moved[-1]], target - 1) if moved else 0
    layout = _Street(len(standing.scores), target, max(0, landed - 1) // _STREET * _STREET)
    pegs, arrows = [], []
    for side, (front, back) in enumerate(zip(standing.scores, standing.backs, strict=True)):
        route = range(back + 1, front + 1)
        pegs.append(_pegs(layout, side, front, back, standing.leaps[side], route))
        if front not in layout.holes:
            (x, y), way = layout.spot(front, side), 1 if front > layout.start else -1
            arrows.append(h(f"path.arrow.side-{side}", d=f"M{x + 5 * way} {y}l{-10 * way} -6v12z"))
    return _drawn(layout, "board.street", said, [*pegs, arrows], pars)


def in_every_shape(
    standing: Standing, target: int, said: str, pars: Sequence[int] = ()
) -> list[Node]:
    """Return a street and both whole boards. The stylesheet shows the one that fits."""
    terms = standing, target, said, pars
    return [_street(*terms), board(*terms, travels=True), board(*terms, travels=True, is_long=True)]


def strip(backs: Sequence[int], scores: Sequence[int], target: int) -> Node:
    """Return the board at its smallest, to stand beside the scores."""
    layout = _Strip(len(scores), target)
    pegs = [_pegs(layout, side, score, backs[side]) for side, score in enumerate(scores)]
    return _drawn(layout, "board.strip", "The board", pegs)
