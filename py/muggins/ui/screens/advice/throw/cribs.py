"""The discard table: what each throw is worth in the player's crib, and in the other side's."""

from typing import NamedTuple

from muggins.engine.advice import CribTable, ThrowOption, crib_table
from muggins.referee.cards import FACES, RANKS
from muggins.referee.rules import PONE, Rules
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.widgets.controls import classes, note
from muggins.work import Work

Ranks = tuple[int, ...]

_SHADES = 4
_ASSUMED = (
    "These leave out suits, and the cards that you keep. The list of throws allows for both, "
    "so its figures differ a little."
)


class SeatsCribs(NamedTuple):
    is_ours: bool
    means: CribTable


def both_cribs(rules: Rules, seat: int, opponent: str) -> Work[tuple[SeatsCribs, ...]]:
    """Returns the table for this seat, and then one for when the crib has changed sides."""
    form, tables = rules.form, []
    is_ours = seat % form.sides == form.dealer % form.sides
    for one in (seat, PONE if is_ours else form.dealer):
        means = yield from crib_table(rules, one, opponent)
        tables.append(SeatsCribs(is_ours == (one == seat), means))
    return tuple(tables)


def _table(cribs: SeatsCribs, marked: Ranks, thrown: int) -> Node:
    means, whose = cribs.means, "your" if cribs.is_ours else "their"
    low, high = min(means.values()), max(means.values())

    def head(rank: int, scope: str) -> Node:
        return h(f"th.{classes(thrown=rank in marked)}", FACES[rank], scope=scope)

    def cell(*ranks: int) -> Node:
        throw = tuple(sorted(ranks))
        shade = min(_SHADES - 1, int(_SHADES * (means[throw] - low) / (high - low)))
        if throw != marked:
            return h(f"td.shade-{shade}", f"{means[throw]:.1f}")
        return h("td.thrown", f"{means[throw]:.1f}", h("span.unseen", ", this throw"))

    heads = [head(rank, "col") for rank in RANKS]
    if thrown == 1:
        rows = [h("tr", map(cell, RANKS))]
    else:
        heads.insert(0, h("th", h("span.unseen", "Card"), scope="col"))
        rows = [h("tr", head(one, "row"), [cell(one, other) for other in RANKS]) for one in RANKS]
    title = f"Mean points in {whose} crib"
    if marked:
        title += f": {means[marked]:.1f} with {' and '.join(FACES[rank] for rank in marked)}"
    table = h("table.cribs", h("caption", title), h("thead", h("tr", heads)), h("tbody", rows))
    return h(f"div#{whose}-crib.scroll", table, role="group", aria_label=title, tabindex=0)


def tables(found: tuple[SeatsCribs, ...], shown: ThrowOption | None, rules: Rules) -> Child:
    """Returns both tables, with any throw that is on the table marked in each."""
    marked = tuple(sorted(card.rank for card in shown.throw)) if shown else ()
    return [[_table(cribs, marked, rules.form.thrown) for cribs in found], note(_ASSUMED)]
