"""The throws of a deal, listed with their reasons."""

from collections.abc import Callable

from ....coach import reasons
from ....engine.advice import Discards, ThrowOption, is_tie
from ....notation.cards import Layout
from ....odds.odds import odds_of
from ....odds.work import finish
from ....referee.cards import faces
from ....referee.rules import Rules
from ....referee.words import percent, signed
from ...links import compact
from ...nodes import Node, h
from ...widgets import charts, odds
from ...widgets.cards import smalls
from ...widgets.controls import button, link, note, panel
from ...widgets.outlook import ranked_by, skunk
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
    """The one throw that is named, lifted and pegged: the best, unless another was chosen."""
    chosen = [option for option in found.options if compact(option.throw) == model.chosen]
    return [*chosen, *found.options][0]


def cost(option: ThrowOption, found: Discards) -> str:
    best = found.options[0]
    return "The best throw." if option is best else reasons.gives_up(option, best, found.dealer)


def runners_up(model: Model, found: Discards) -> Node:
    named = shown(model, found)
    others = [option for option in distinct(found) if option is not named]
    lines = [
        button(
            [smalls(option.throw), h("span.grow", cost(option, found))],
            OpenThrow(compact(option.throw)),
            "line",
        )
        for option in others[:_RUNNERS_UP]
    ]
    return h("div#runners-up", lines, role="group", aria_label="Other throws")


def ranking(
    model: Model, found: Discards, rules: Rules, play_link: Callable[[ThrowOption], str]
) -> Node:
    groups, lines = _grouped(found), []
    for at, (option, *alike) in enumerate(groups):
        name = compact(option.throw)
        opened = model.chosen == name
        crib = option.crib if found.dealer else -option.crib
        parts = [f"Hand {option.hand:.2f}", f"crib {signed(crib)}"]
        if option.pegging is not None:
            parts.append(f"play {signed(option.pegging)}")
        parts += filter(None, [skunk(option, found)])
        others = dict.fromkeys(faces(o.throw) for o in alike if o.throw != option.throw)
        label = [
            smalls(option.throw),
            None if option.win is None else h("span.note", f"net {signed(option.net)}"),
            h("span.tag", "tie") if at and is_tie(option, groups[0][0]) else None,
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
        [note(text) for text in (ranked_by(found), *found.assumptions) if text],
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
