"""Charts, each with its numbers in text as well."""

from collections.abc import Iterable, Mapping, Sequence

from muggins.referee.words import percent
from muggins.ui.runtime.messages import on_tap
from muggins.ui.runtime.nodes import Child, Node, h

from .controls import fold, table
from .drawing import Label, drawing

# These are in the drawing's own units.
WIDTH, HEIGHT = 340, 110
AXIS = 20  # the room under a chart for its numbers
_PLOT_LEFT = 50  # the room beside it for the percentages
_SCALE_MIDDLE = 21  # where the percentages are centred
_SKUNK_MIDDLE = 270  # and where the words for a skunk are

_RULED = (0, 0.5, 1)  # the shares of the height that have a line across


def _chart(
    said: str, marks: Child, labels: Sequence[Label] = (), height: int = HEIGHT + AXIS
) -> Node:
    return drawing("chart", said, (WIDTH, height), marks, labels)


def distribution(chances: Mapping[int, float], lit_from: int = 0) -> list[Node]:
    """Return bars for the chance of each score, and a table of the same numbers."""
    low, high, most = min(chances), max(chances), max(chances.values())
    step = min(40.0, WIDTH / (high - low + 1))
    left = (WIDTH - step * (high - low + 1)) / 2
    every = 1 if step >= 24 else 2 if step >= 12 else 5
    marks, labels = [], []
    likeliest = max(chances, key=chances.__getitem__)
    for points in range(low, high + 1):
        x, chance = left + step * (points - low), chances.get(points, 0)
        tall = max(1.0, (HEIGHT - 18) * chance / most)
        if chance:
            look = "bar" if points >= lit_from else "bar.dim"
            marks.append(h(f"rect.{look}", x=x + 1, y=HEIGHT - tall, width=step - 2, height=tall))
        if points == likeliest or (chance >= 0.01 and step >= 38):
            labels.append(Label(percent(chance), x + step / 2, HEIGHT - tall - 3))
        if points % every == 0:
            labels.append(Label(points, x + step / 2, HEIGHT + AXIS - 3))
    said = f"Scores from {low} to {high}. The likeliest is {likeliest}, at {percent(most)}."
    rows, tail = [], 1.0
    for points, chance in chances.items():
        rows.append([str(points), percent(chance, 2), percent(tail, 2)])
        tail -= chance
    numbers = table("Chance of each score", ["Score", "Exactly", "At least"], rows)
    return [_chart(said, marks, labels), fold("The numbers", numbers)]


def race(sides: Sequence[Sequence[float]], scores_told: str, height: int = HEIGHT) -> Node:
    """Return a chart of how far each side had come, from 0 to 1, with a dash pattern each."""
    step, rise = (WIDTH - 8) / max(1, len(sides[0]) - 1), height - 8
    traces = [
        h(
            f"polyline.race.side-{side}",
            points=" ".join(
                f"{4 + step * at:.0f},{height - 4 - rise * now:.0f}"
                for at, now in enumerate(shares)
            ),
        )
        for side, shares in enumerate(sides)
    ]
    finish = h("path.grid", d=f"M0 4H{WIDTH}M0 {height - 4}H{WIDTH}")
    return _chart(f"The race, which leaves {scores_told}", [finish, traces], height=height)


def chances(shares: Sequence[float], skunk: str, sends: Sequence[object]) -> Node:
    """Return a chart of the chance of winning before each deal, and at the end.

    A tap on a deal sends its message. Any words for a skunk go in the corner that the line avoids.
    """
    spots, below = _spots(shares), HEIGHT + AXIS
    width, every = spots[1][0] - spots[0][0], 1 + len(sends) // 11  # so that no numbers touch
    starts = [x for x, _ in spots[:-1]]
    labels = [*_scale({share: share for share in _RULED}), Label("Deal", _SCALE_MIDDLE, below)]
    labels += [Label(n, x + width / 2, below) for n, x in enumerate(starts, 1) if n % every == 0]
    if skunk:
        labels.append(Label(skunk, _SKUNK_MIDDLE, _height(0.15 if shares[-1] else 0.65)))
    targets = [
        on_tap(h("rect.target", x=x, width=width, height=below), send)
        for x, send in zip(starts, sends, strict=True)
    ]
    before = ", ".join(map(percent, shares[:-1]))
    said = f"The chance of winning before each deal: {before}. At the end: {percent(shares[-1])}."
    return _chart(f"{said} {skunk}".strip(), [_grid(_RULED), _trace(spots), targets], labels)


def _height(share: float) -> float:
    return 6 + (HEIGHT - 6) * (1 - share)


def _spots(shares: Sequence[float], top: float = 1) -> list[tuple[float, float]]:
    step = (WIDTH - _PLOT_LEFT - 6) / max(1, len(shares) - 1)
    return [(_PLOT_LEFT + step * at, _height(share / top)) for at, share in enumerate(shares)]


def _grid(ruled: Iterable[float]) -> list[Node]:
    return [h("path.grid", d=f"M{_PLOT_LEFT} {_height(share):g}H{WIDTH}") for share in ruled]


def _scale(ruled: Mapping[float, float]) -> list[Label]:
    """Return the labels of the ruled lines, given each one's figure by its share of the height."""
    return [Label(percent(figure), _SCALE_MIDDLE, _height(at) + 4) for at, figure in ruled.items()]


def _trace(spots: Sequence[tuple[float, float]]) -> Node:
    return h("polyline.trace", points=" ".join(f"{x:.1f},{y:.1f}" for x, y in spots))


def line(shares: Sequence[float], said: str, top: float = 1) -> Node:
    """Return a line chart of values from 0 to `top`."""
    spots = _spots(shares, top)
    dots = [h("circle.bar", cx=x, cy=y, r=3) for x, y in spots]
    said = f"{said}: {', '.join(map(percent, shares))}"
    ruled = {share: share * top for share in _RULED}
    return _chart(said, [_grid(ruled), _trace(spots), dots], _scale(ruled))
