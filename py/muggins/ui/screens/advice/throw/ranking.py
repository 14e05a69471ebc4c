"""The table of every throw. A row opens to its keep's chart and cuts."""

from collections.abc import Callable
from functools import lru_cache

from muggins.coach.figures import throw_figures
from muggins.engine.advice import Discards, ThrowOption, crib_share
from muggins.notation.cards import Layout
from muggins.odds.odds import odds_of
from muggins.referee.cards import faces
from muggins.referee.words import listed, percent, signed
from muggins.ui.routes.codec import Route
from muggins.ui.routes.formats import compact
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.screens.advice.board_position import passed_up
from muggins.ui.widgets import charts, odds
from muggins.ui.widgets.cards import smalls
from muggins.ui.widgets.controls import button, classes, link, note
from muggins.ui.widgets.outlook import outlook, ranked_by
from muggins.work import finish

from .messages import OpenThrow
from .model import Model
from .throws import chosen, grouped

_BEST_CUTS = 4
_THREE_SIDES = "Net is your points less the mean of the other two, so their points count half."


def ranking(model: Model, found: Discards, pegging: Callable[[ThrowOption], Route]) -> Child:
    groups, picked, for_points = grouped(found), chosen(model, found), passed_up(found)
    last: Child = "Net" if found.best.win is None else ["Wins ", h("small", "net")]
    heads: list[Child] = ["Throw", "Hand", "Crib", ["Play ", h("small", "us–them")], last]
    rows, share = [], crib_share(found.view)
    for at, group in enumerate(groups):
        opened = picked if picked in group else None
        is_right = found.is_right(group[0].throw)
        remark = "for points" if for_points in group else ""
        if is_right:
            remark = "tie" if at else "best"
        rows.append(_row(opened or group[0], remark, bool(opened), is_right, share))
        if opened:
            rival = groups[at - 1 if at else min(1, len(groups) - 1)][0]
            detail = _detail(opened, group, rival, found, pegging(opened))
            rows.append(h("tr#opened-throw", h("td", detail, colspan=len(heads))))
    head = h("thead", h("tr", [h("th", one, scope="col") for one in heads]))
    return [h("table#throws", head, h("tbody", rows), aria_label="Every throw"), _notes(found)]


@lru_cache(maxsize=32)  # A wide screen shows the table beside the keys, so every tap draws it.
def _row(option: ThrowOption, remark: str, is_open: bool, is_right: bool, share: float) -> Node:
    """Return a throw's row. `share` is what a point in the crib is worth to the player."""
    message = OpenThrow("" if is_open else compact(option.throw))
    label = [smalls(option.throw), h("small", remark) if remark else None]
    cells: list[Child] = [
        f"{option.hand:.2f}",
        signed(option.crib * share),
        [signed(option.pegging), _for_and_against(option)],
        _worth(option),
    ]
    # The key lies over the whole row, so that a finger may land anywhere on it.
    key = button(h("span.unseen", label), message, "bare", aria_expanded=is_open)
    return h(
        f"tr.{classes(open=is_open, right=is_right)}",
        h("th", h("div", label, aria_hidden=True), key, scope="row"),
        [h("td", cell) for cell in cells],
    )


def _worth(option: ThrowOption) -> Child:
    if option.win is None:
        return h("b", signed(option.net))
    return [h("b", percent(option.win, 1)), " ", h("small", signed(option.net))]


def _for_and_against(option: ThrowOption) -> Child:
    ours, theirs = option.pegging_for, option.pegging_against
    return [
        h("small", f"{ours:.1f}–{theirs:.1f}", aria_hidden=True),
        h("span.unseen", f", {ours:.1f} for and {theirs:.1f} against"),
    ]


def _detail(
    option: ThrowOption, group: list[ThrowOption], rival: ThrowOption, found: Discards, play: Route
) -> Node:
    # Only the cut is open, so this is quick.
    hand = finish(odds_of(Layout(option.keep), False, found.view.rules, option.throw))
    alike = dict.fromkeys(faces(one.throw, " and ") for one in group if one.throw != option.throw)
    figures = throw_figures(option, rival, found.view.has_crib)
    return h(
        "div.stack.inset",
        h("p", "Keeping ", smalls(option.keep), f" scores {hand.lowest} to {hand.highest}."),
        charts.distribution(hand.distribution),
        odds.cuts(hand, _BEST_CUTS),
        note(f"{figures} {outlook(option, found, digits=1)}".strip()),
        note(f"It is the same to throw {listed(alike, 'or')}.") if alike else None,
        link("Peg with this throw", play),
    )


def _notes(found: Discards) -> list[Node]:
    form, throwers = found.view.rules.form, f"against a {found.opponent} opponent"
    if form.players > 2:
        throwers = f"with {found.opponent} throws from the others"
    texts = [
        f"Tap a throw for its chart and its cuts. The crib is {throwers}.",
        _THREE_SIDES if form.sides > 2 else "",
        ranked_by(found),
        *found.assumptions,
    ]
    return [note(text) for text in texts if text]
