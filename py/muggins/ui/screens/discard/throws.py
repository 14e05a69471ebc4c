"""The throws of a deal, listed with their reasons."""

from collections.abc import Callable

from ....analysis import reasons
from ....analysis.discard import Discards, ThrowOption, near_tie
from ....analysis.incremental import finish
from ....analysis.odds import odds_of
from ....notation.cards import Layout, write_cards
from ....referee.cards import faces
from ....referee.rules import Rules
from ....referee.words import percent, signed
from ...nodes import Node, h
from ...widgets import charts, odds
from ...widgets.cards import smalls
from ...widgets.controls import button, link, note, panel
from .model import Model, OpenThrow

_BEST_CUTS = 4
_RUNNERS_UP = 2


def _grouped(found: Discards) -> list[list[ThrowOption]]:
    """Throws of the same ranks and the same worth are one choice."""
    groups: dict[object, list[ThrowOption]] = {}
    for option in found.options:
        ranks = tuple(sorted(card.rank for card in option.throw))
        groups.setdefault((ranks, round(option.hand, 6), round(option.crib, 6)), []).append(option)
    return list(groups.values())


def distinct(found: Discards) -> list[ThrowOption]:
    return [group[0] for group in _grouped(found)]


def shown(model: Model, found: Discards) -> ThrowOption:
    """The throw that is lifted: the best, unless another is open in the list."""
    opened = [option for option in found.options if write_cards(option.throw) == model.opened]
    return [*opened, *found.options][0]


def runners_up(found: Discards) -> Node:
    best, *others = distinct(found)
    lines = [
        button(
            [smalls(option.throw), h("span.grow", reasons.gives_up(option, best, found.dealer))],
            OpenThrow(write_cards(option.throw)),
            "line",
        )
        for option in others[:_RUNNERS_UP]
    ]
    return h("div#runners-up", lines, role="group", aria_label="The next best throws")


def ranking(
    model: Model, found: Discards, rules: Rules, play_link: Callable[[ThrowOption], str]
) -> Node:
    groups, lines = _grouped(found), []
    for at, (option, *alike) in enumerate(groups):
        name = write_cards(option.throw)
        opened = model.opened == name
        crib = option.crib if found.dealer else -option.crib
        parts = [f"Hand {option.hand:.2f}", f"crib {signed(crib)}"]
        if option.pegging is not None:
            parts.append(f"play {signed(option.pegging)}")
        others = dict.fromkeys(faces(o.throw) for o in alike if o.throw != option.throw)
        label = [
            smalls(option.throw),
            None if option.win is None else h("span.note", f"net {signed(option.net)}"),
            h("span.tag", "tie") if at and near_tie(option, groups[0][0]) else None,
            h("span.note", f"or {', '.join(others)}") if others else None,
            h("b.points", signed(option.net) if option.win is None else percent(option.win, 1)),
            h("span.note.whole", " · ".join(parts)),
        ]
        key = button(label, OpenThrow("" if opened else name), "line", aria_expanded=opened)
        rival = groups[at - 1 if at else min(1, len(groups) - 1)][0]
        detail = _detail(option, rival, found.dealer, rules, play_link(option)) if opened else None
        lines.append(h("li", key, detail))
    return panel(
        "Every throw",
        h("ol#throws.lines", lines),
        note(f"Tap a throw for its reasons. The crib is against a {found.opponent} opponent."),
        [note(text) for text in found.assumptions],
    )


def _detail(
    option: ThrowOption, rival: ThrowOption, dealer: bool, rules: Rules, onward: str
) -> Node:
    hand = finish(odds_of(Layout(option.keep), False, rules, option.throw))  # only the cut is open
    return h(
        "div.stack.inset",
        h("p.remark", reasons.compare(option, rival, dealer)),
        None if option.pegging is None else link("Peg with this throw", onward),
        h("p", "Keeping ", smalls(option.keep), f" scores {hand.lowest} to {hand.highest}."),
        charts.distribution(hand.distribution),
        odds.cuts(hand, _BEST_CUTS),
    )
