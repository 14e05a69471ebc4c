"""Which throw is on the table, and the next best beside it."""

from itertools import permutations

from muggins.coach.reasons import reason
from muggins.coach.themes import Theme
from muggins.engine.advice import Discards, ThrowOption
from muggins.ui.routes.formats import compact
from muggins.ui.runtime.nodes import Node, h
from muggins.ui.screens.advice.board_position import passed_up
from muggins.ui.widgets.cards import smalls
from muggins.ui.widgets.controls import button

from .messages import OpenThrow
from .model import Model

_RUNNERS_UP = 2
_SHORT_OF = {
    Theme.POINTS_IN_HAND: "Keeps fewer points.",
    Theme.CUTS: "Gets less from the cut.",
    Theme.RUN_OR_FLUSH: "Breaks up the hand.",
    Theme.FEEDING: "Does less for your crib.",
    Theme.STARVING: "Gives their crib more.",
    Theme.PEGGING_HAND: "Pegs less well.",
    Theme.COUNTING_OUT: "Counts out less often.",
}


def grouped(found: Discards) -> list[list[ThrowOption]]:
    """Returns the throws, with those of the same ranks and the same worth together."""
    groups: dict[object, list[ThrowOption]] = {}
    for option in found.options:
        ranks = tuple(sorted(card.rank for card in option.throw))
        groups.setdefault((ranks, round(option.hand, 6), round(option.crib, 6)), []).append(option)
    return list(groups.values())


def chosen(model: Model, found: Discards) -> ThrowOption | None:
    """Returns the throw that was tapped, or that a link names with its cards in any order."""
    named = (one for one in found.options if model.chosen in map(compact, permutations(one.throw)))
    return next(named, None) if model.chosen else None


def shown(model: Model, found: Discards) -> ThrowOption:
    """Returns the throw that is on the table, which is the best unless another was chosen."""
    return chosen(model, found) or found.options[0]


def _gist(option: ThrowOption, found: Discards) -> str:
    """Returns a few words on a throw, for a line that opens to the whole reason."""
    if option is found.options[0]:
        return "The best throw."
    if found.is_right(option.throw):
        return "About as good."
    if option is passed_up(found):
        return "Best for points, but not at this score."
    return _SHORT_OF.get(reason(found, option.throw).theme, "Not as good.")


def runners_up(model: Model, found: Discards) -> Node:
    named = shown(model, found)
    others = [group[0] for group in grouped(found) if named not in group]
    for_points = passed_up(found)
    if for_points in others[_RUNNERS_UP:]:  # A player will ask about it, however low it ranks.
        others = [one for one in others if one in (others[0], for_points)]
    lines = [
        button(
            [smalls(option.throw), h("span.grow", _gist(option, found))],
            OpenThrow(compact(option.throw)),
            "line",
        )
        for option in others[:_RUNNERS_UP]
    ]
    return h("div#runners-up", lines, role="group", aria_label="Other throws")
