"""The odds of a hand, drawn."""

from collections.abc import Sequence
from itertools import groupby

from muggins.odds.odds import CutOdds, Odds
from muggins.referee.cards import Card
from muggins.referee.words import percent
from muggins.ui.runtime.nodes import Child, Node, h

from .cards import smalls
from .controls import note, table


def parts(odds: Odds) -> Node:
    heads = [name.title() for name in odds.parts._fields]
    return table("The average by kind", heads, [[f"{mean:.2f}" for mean in odds.parts]])


def cuts(odds: Odds, most: int | None = None) -> list[Node]:
    """Return the cuts by what they give, best first. A rank whose suits all agree shows once."""
    worth: dict[float, list[tuple[Card, float]]] = {}
    for rank, group in groupby(odds.cuts, lambda cut: cut.card.rank):
        alike: Sequence[CutOdds] = list(group)
        if len({round(cut.mean, 1) for cut in alike}) == 1:
            alike = [CutOdds(Card(rank), sum(cut.chance for cut in alike), alike[0].mean)]
        for cut in alike:
            worth.setdefault(round(cut.mean, 1), []).append((cut.card, cut.chance))
    rows: list[list[Child]] = [
        [smalls(card for card, _ in found), percent(sum(p for _, p in found)), h("b", f"{mean:g}")]
        for mean, found in sorted(worth.items(), reverse=True)[:most]
    ]
    drawn = [table("Which cuts give what", ["Cut", "Chance", "Points"], rows)]
    if any(mean % 1 for mean in worth):
        drawn.append(note("Points with a fraction are averages over what is still unknown."))
    return drawn
