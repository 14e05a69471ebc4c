"""The Discard screen, drawn."""

from muggins.engine.advice import OPPONENTS, Discards, ThrowOption
from muggins.referee.cards import faces
from muggins.referee.errors import MugginsError
from muggins.referee.game_points import counts_skunks
from muggins.referee.position import is_advisable
from muggins.referee.words import plural
from muggins.ui.routes.formats import compact
from muggins.ui.routes.to.the_play import ThePlayRoute, WhatToPlayRoute
from muggins.ui.routes.to.what_to_throw import WhatToThrowRoute
from muggins.ui.runtime.jobs import Working, outcome_of
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.runtime.screen import Context
from muggins.ui.widgets.card_input import Slots, TypeCards
from muggins.ui.widgets.controls import button, choice, examples, field, link, note
from muggins.ui.widgets.outlook import outlook
from muggins.ui.widgets.result import problem, result, working
from muggins.ui.widgets.rule_controls import rules_here
from muggins.ui.widgets.stage import Pane, actions, stage, undo_key

from . import throws
from .messages import ChooseOpponent, ChooseRole, Clear
from .model import ROLES, Model

_EXAMPLES = {
    "Two fives, and my crib": WhatToThrowRoute("5C5D6H7SKDQC", is_dealer=True),
    "Keep the flush?": WhatToThrowRoute("2H4H8HKH7S7C", is_dealer=False),
}
_NEAR_HOME = WhatToThrowRoute("2C3D4H5SJDQC", is_dealer=False, score="115-117")


def view(model: Model, context: Context) -> Node:
    slots = model.slots(context.rules)
    said, found = _answer(model, slots)
    tabs = {
        Pane.KEYS: "Cards",
        Pane.DETAIL: "Throws",
        Pane.SCORE: model.score.title,
        Pane.MORE: "More",
    }
    roles = [
        button(label, ChooseRole(deals), "half", aria_pressed=deals == model.is_dealer)
        for deals, label in ROLES.items()
    ]
    is_entering = slots.cursor is not None or not found
    keys = [
        slots.suits(roles),
        slots.ranks() if is_entering or not found else throws.runners_up(model, found),
        actions(
            undo_key(context.can_undo or bool(model.entry.text)),
            button("Clear", Clear(), disabled=not model.entry.text),
            _onward(model, found, context),
        ),
    ]
    lifted = slots.places(throws.shown(model, found).throw) if found and not is_entering else []
    return stage(
        "discard", [said, slots.view(lifted)], tabs, model.pane, keys, _pane(model, found, context)
    )


def _answer(model: Model, slots: Slots) -> tuple[Node, Discards | None]:
    try:
        if slots.error:
            raise slots.error
        found = outcome_of(model.advice) if model.advice else None
    except MugginsError as error:
        return problem(error), None
    if found is None:
        hint = f"Tap your {slots.size} cards, and say whose crib it is. Suits are optional."
        headline = plural(slots.missing, "more card") if model.entry.text else "What to throw?"
        return result(headline, hint, tone="prompt"), None
    if isinstance(found, Working):
        return working("Weighing every throw…", found), None
    best, named = found.options[0], throws.shown(model, found)
    headline, odds = f"Throw {faces(named.throw, ' and ')}.", outlook(named, found)
    chances = h("strong", odds) if odds else None
    if named is not best:
        better = h("strong", f"{odds} The best is {faces(best.throw, ' and ')}.".strip())
        return result(headline, throws.fault(named, found), better), found
    return result(headline, found.why, chances, tone="good"), found


def _pegging(model: Model, option: ThrowOption, context: Context) -> WhatToPlayRoute:
    return WhatToPlayRoute(
        hand=compact(option.keep),
        thrown=compact(option.throw),
        is_dealer=model.is_dealer,
        score=model.score.link,
    ).advised_under(context.settings)


def _onward(model: Model, found: Discards | None, context: Context) -> Node | None:
    if not is_advisable(context.rules):
        referee = ThePlayRoute().under(context.settings)
        return link("Referee the play", referee) if found else None
    if found:
        return link("Peg this hand", _pegging(model, throws.shown(model, found), context), "main")
    return None if model.entry.text else link("Try an example", next(iter(_EXAMPLES.values())))


def _pane(model: Model, found: Discards | None, context: Context) -> Child:
    standard = context.rules.game == "six-card"
    if model.pane is Pane.SCORE:
        said = "With both scores, the throws are ranked by the chance of winning."
        if counts_skunks(scoring := context.settings.scoring):
            said = f"With both scores, the throws are ranked by game points at {scoring}."
        if not standard:
            said = "Chances of winning are for two-player six-card only."
        return [model.score.view() if standard or any(model.score) else None, note(said)]
    if model.pane is Pane.MORE:
        opponents = {name: name.title() for name in OPPONENTS}
        return [
            field(
                "Type or paste the cards", "cards", TypeCards, model.entry.text, "5C 5D 6H 7S KD QC"
            ),
            choice("The opponent's throws", ChooseOpponent, opponents, model.opponent)
            if standard
            else None,
            rules_here(context, with_game_points=True),
        ]
    if found:
        return throws.ranking(
            model, found, context.rules, lambda one: _pegging(model, one, context)
        )
    if not standard:
        return note("The throws are ranked here.")
    near_home = _NEAR_HOME.played_for(context.settings.scoring)
    return examples(_EXAMPLES | {"Six holes from home": near_home})
