"""Charts, each with its numbers in text as well."""

from collections.abc import Mapping

from ...referee.words import percent
from ..nodes import Child, Node, h
from .controls import fold, table

WIDTH, HEIGHT, AXIS = 340, 110, 16


def chart(said: str, *marks: Child, height: int = HEIGHT + AXIS) -> Node:
    box = f"0 0 {WIDTH} {height}"
    return h("svg.chart", *marks, viewBox=box, role="img", aria_label=said)


def distribution(chances: Mapping[int, float], lit_from: int = 0) -> list[Node]:
    """Bars for the chance of each score, and the table behind them."""
    low, high, most = min(chances), max(chances), max(chances.values())
    step = min(40.0, WIDTH / (high - low + 1))
    left = (WIDTH - step * (high - low + 1)) / 2
    every = 1 if step >= 18 else 2 if step >= 10 else 5
    marks = []
    for points in range(low, high + 1):
        x, chance = left + step * (points - low), chances.get(points, 0)
        tall = max(1.0, (HEIGHT - 14) * chance / most)
        if chance:
            look = "bar" if points >= lit_from else "bar.dim"
            marks.append(h(f"rect.{look}", x=x + 1, y=HEIGHT - tall, width=step - 2, height=tall))
        if chance == most or (chance >= 0.01 and step >= 24):
            marks.append(h("text", percent(chance), x=x + step / 2, y=HEIGHT - tall - 3))
        if points % every == 0:
            marks.append(h("text", points, x=x + step / 2, y=HEIGHT + 13))
    likeliest = max(chances, key=chances.__getitem__)
    said = f"Scores from {low} to {high}. The likeliest is {likeliest}, at {percent(most)}."
    rows, tail = [], 1.0
    for points, chance in chances.items():
        rows.append([str(points), percent(chance, 2), percent(tail, 2)])
        tail -= chance
    numbers = table("Chance of each score", ["Score", "Exactly", "At least"], rows)
    return [chart(said, marks), fold("The numbers", numbers)]
