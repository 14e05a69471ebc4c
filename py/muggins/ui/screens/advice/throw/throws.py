"""The throws of a deal, listed with their reasons."""

from collections import defaultdict
from collections.abc import Callable

from muggins.coach.figures import throw_figures
from muggins.coach.reasons import reason
from muggins.coach.themes import Theme
from muggins.engine.advice import Discards, ThrowOption, crib_share, is_tie
from muggins.notation.cards import Layout
from muggins.odds.hands import hands_by_cut
from muggins.odds.odds import odds_of
from muggins.odds.pack import Pack
from muggins.referee.cards import faces
from muggins.referee.rules import Rules
from muggins.referee.words import percent, signed
from muggins.ui.routes.codec import Route
from muggins.ui.routes.formats import compact
from muggins.ui.runtime.nodes import Node, h
from muggins.ui.widgets import charts, odds
from muggins.ui.widgets.cards import smalls
from muggins.ui.widgets.controls import button, link, note, panel
from muggins.ui.widgets.outlook import ranked_by, skunk
from muggins.work import finish

from .messages import OpenThrow
from .model import Model

_BEST_CUTS = 4
_BAR_WIDTH, _LEAST_BAR = 0.8, 0.08  # of one score's width, and of the chart's height
_RUNNERS_UP = 2
_THREE_SIDES = "Net is your points less the mean of the other two, so their points count half."
_SHORT_OF = {
    Theme.POINTS_IN_HAND: "Keeps fewer points.",
    Theme.CUTS: "Gets less from the cut.",
    Theme.RUN_OR_FLUSH: "Breaks up the hand.",
    Theme.FEEDING: "Does less for your crib.",
    Theme.STARVING: "Gives their crib more.",
    Theme.PEGGING_HAND: "Pegs less well.",
    Theme.COUNTING_OUT: "Counts out less often.",
}


def _grouped(found: Discards) -> list[list[ThrowOption]]:
    """Returns the throws, with those of the same ranks and the same worth together."""
    groups: dict[object, list[ThrowOption]] = {}
    for option in found.options:
        ranks = tuple(sorted(card.rank for card in option.throw))
        groups.setdefault((ranks, round(option.hand, 6), round(option.crib, 6)), []).append(option)
    return list(groups.values())


def distinct(found: Discards) -> list[ThrowOption]:
    return [group[0] for group in _grouped(found)]


def shown(model: Model, found: Discards) -> ThrowOption:
    """Returns the throw that is on the table, which is the best unless another was chosen."""
    chosen = [option for option in found.options if compact(option.throw) == model.chosen]
    return [*chosen, *found.options][0]


def fault(option: ThrowOption, found: Discards) -> str:
    return reason(found, option.throw).text


def _gist(option: ThrowOption, found: Discards) -> str:
    """Returns a few words on a throw, for a line that opens to the whole reason."""
    if option is found.options[0]:
        return "The best throw."
    if found.is_right(option.throw):
        return "About as good."
    return _SHORT_OF.get(reason(found, option.throw).theme, "Not as good.")


def runners_up(model: Model, found: Discards) -> Node:
    named = shown(model, found)
    others = [option for option in distinct(found) if option is not named]
    lines = [
        button(
            [smalls(option.throw), h("span.grow", _gist(option, found))],
            OpenThrow(compact(option.throw)),
            "line",
        )
        for option in others[:_RUNNERS_UP]
    ]
    return h("div#runners-up", lines, role="group", aria_label="Other throws")


def _chances(option: ThrowOption, rules: Rules) -> dict[int, float]:
    """Returns the chance of each score that the kept hand can make."""
    chances = defaultdict[int, float](float)
    pack = Pack([*option.keep, *option.throw])
    for (_, points), chance in hands_by_cut(option.keep, pack, rules).items():
        chances[points] += chance
    return chances


def _scores_chart(chances: dict[int, float], highest: int) -> Node:
    """Draws a keep's scores from 0 to `highest`, so that all keeps can be compared."""
    bars = [
        h("rect", x=points, y=1 - chance, width=_BAR_WIDTH, height=chance)
        for points, chance in _scaled(chances).items()
    ]
    box = {"viewBox": f"0 0 {highest + 1} 1", "preserveAspectRatio": "none"}
    said = h("span.note", f"Scores {min(chances)} to {max(chances)}")
    return h("span.whole.keep-scores", h("svg", bars, aria_hidden="true", **box), said)


def _scaled(chances: dict[int, float]) -> dict[int, float]:
    most = max(chances.values())
    return {points: round(max(_LEAST_BAR, p / most), 2) for points, p in chances.items()}


def ranking(
    model: Model, found: Discards, rules: Rules, pegging: Callable[[ThrowOption], Route]
) -> Node:
    groups, lines = _grouped(found), []
    keeps = [_chances(group[0], rules) for group in groups]
    highest = max(map(max, keeps))
    for at, (option, *alike) in enumerate(groups):
        name = compact(option.throw)
        opened = model.chosen == name
        crib = option.crib * crib_share(found.view)
        parts = [
            f"Hand {option.hand:.2f}",
            f"crib {signed(crib)}",
            f"play {signed(option.pegging or 0)}",
        ]
        parts += filter(None, [skunk(option, found)])
        others = dict.fromkeys(faces(o.throw) for o in alike if o.throw != option.throw)
        label = [
            smalls(option.throw),
            None if option.win is None else h("span.note", f"net {signed(option.net)}"),
            h("span.tag", "tie") if at and is_tie(option, groups[0][0]) else None,
            h("span.note", f"or {', '.join(others)}") if others else None,
            h("b.points", signed(option.net) if option.win is None else percent(option.win, 1)),
            h("span.note.whole", " · ".join(parts)),
            _scores_chart(keeps[at], highest),
        ]
        key = button(label, OpenThrow("" if opened else name), "line", aria_expanded=opened)
        rival = groups[at - 1 if at else min(1, len(groups) - 1)][0]
        detail = _detail(option, rival, found, rules, pegging(option)) if opened else None
        lines.append(h("li", key, detail))
    throwers = f"against a {found.opponent} opponent"
    if rules.form.players > 2:
        throwers = f"with {found.opponent} throws from the others"
    return panel(
        "Every throw",
        h("ol#throws.lines", lines),
        note(f"Tap a throw for its reasons. The crib is {throwers}."),
        note(_THREE_SIDES) if rules.form.sides > 2 else None,
        [note(text) for text in (ranked_by(found), *found.assumptions) if text],
    )


def _detail(
    option: ThrowOption, rival: ThrowOption, found: Discards, rules: Rules, onward: Route
) -> Node:
    hand = finish(odds_of(Layout(option.keep), False, rules, option.throw))  # only the cut is open
    return h(
        "div.stack.inset",
        h("p.remark", reason(found, option.throw).text),
        note(throw_figures(option, rival, found.view.has_crib)),
        link("Peg with this throw", onward),
        h("p", "Keeping ", smalls(option.keep), f" scores {hand.lowest} to {hand.highest}."),
        charts.distribution(hand.distribution),
        odds.cuts(hand, _BEST_CUTS),
    )
