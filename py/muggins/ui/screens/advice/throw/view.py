"""The Throw screen, drawn."""

from functools import cache

from muggins.coach.reasons import reason
from muggins.engine.advice import OPPONENTS, Discards, ThrowOption
from muggins.referee.cards import faces
from muggins.referee.errors import MugginsError
from muggins.referee.game_points import counts_skunks
from muggins.referee.rules import PONE, Rules
from muggins.referee.words import plural
from muggins.ui.routes.formats import compact
from muggins.ui.routes.seats import seat_fields
from muggins.ui.routes.to.the_play import WhatToPlayRoute
from muggins.ui.routes.to.what_to_throw import WhatToThrowRoute
from muggins.ui.runtime.jobs import Working, outcome_of
from muggins.ui.runtime.nodes import Child, Node, h
from muggins.ui.runtime.screen import Context
from muggins.ui.screens.advice.board_position import position_view
from muggins.ui.widgets.card_input import Slots, TypeCards
from muggins.ui.widgets.controls import button, choice, examples, field, link, note
from muggins.ui.widgets.outlook import outlook
from muggins.ui.widgets.result import problem, result, working
from muggins.ui.widgets.rule_controls import rules_here
from muggins.ui.widgets.scores import ScoreBoxes
from muggins.ui.widgets.seats import crib_keys
from muggins.ui.widgets.stage import Pane, actions, stage, undo_key

from . import cribs, throws
from .messages import ChooseOpponent, Clear
from .model import Model
from .ranking import ranking

_TWO_FIVES = "5C 5D 6H 7S KD QC 2H"
_HOLES_FROM_HOME = (6, 4, 9)  # for each side, in an example


def view(model: Model, context: Context) -> Node:
    slots = model.slots(context.rules)
    said, found = _answer(model, slots)
    tabs = {
        Pane.KEYS: "Cards",
        Pane.DETAIL: "Throws",
        Pane.CRIBS: "Cribs",
        Pane.SCORE: model.score.title(context.rules.form),
        Pane.MORE: "More",
    }
    if found and slots.cursor is None:
        middle = throws.runners_up(model, found)
        lifted = slots.places(throws.shown(model, found).throw)
    else:
        middle, lifted = slots.ranks(), []
    keys = [
        slots.suits(crib_keys(model.seat(context.rules), context.rules.form)),
        middle,
        actions(
            undo_key(context.can_undo or bool(model.entry.text)),
            button("Clear", Clear(), disabled=not model.entry.text),
            _onward(model, found, context),
        ),
    ]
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
    return _verdict(throws.shown(model, found), found), found


def _verdict(named: ThrowOption, found: Discards) -> Node:
    """Returns the answer. Only the best throw is given as an instruction."""
    cards, odds = faces(named.throw, " and "), outlook(named, found)
    if named is found.best:
        chances = h("strong.odds", odds) if odds else None
        return result(f"Throw {cards}.", found.why, chances, tone="good")
    why = reason(found, named.throw).text
    best = h("strong.odds", f"{odds} The best is {faces(found.best.cards, ' and ')}.".strip())
    if found.is_right(named.throw):
        return result(f"About as good: {cards}.", why, best)
    return result(f"Not the best: {cards}.", why, best, tone="miss")


def _pegging(model: Model, option: ThrowOption, context: Context) -> WhatToPlayRoute:
    return WhatToPlayRoute(
        hand=compact(option.keep),
        thrown=compact(option.throw),
        score=model.score.link(context.rules.form),
        **seat_fields(model.seat(context.rules), context.rules.form),
    ).advised_under(context.settings)


def _onward(model: Model, found: Discards | None, context: Context) -> Node | None:
    if found:
        named = throws.shown(model, found)
        look = "main" if found.is_right(named.throw) else ""
        return link("Peg this hand", _pegging(model, named, context), look)
    if model.entry.text:
        return None
    first, *_ = _examples(context.rules.game, context.settings.scoring).values()
    return link("Try an example", first)


@cache
def _examples(game: str, scoring: str) -> dict[str, WhatToThrowRoute]:
    """Returns deals to try, each with as many cards as this form of the game deals."""
    rules = Rules(game=game)
    form = rules.form

    def deal(cards: str, seat: int, score: str = "") -> WhatToThrowRoute:
        hand = "".join(cards.split()[: form.dealt])
        return WhatToThrowRoute(hand, score=score, rules=rules, **seat_fields(seat, form))

    near_home = ScoreBoxes.of(form.target - holes for holes in _HOLES_FROM_HOME).link(form)
    return {
        "Two fives, and my crib": deal(_TWO_FIVES, form.dealer),
        "Keep the flush?": deal("2H 4H 8H KH 7S 7C QH", PONE),
        "Six holes from home": deal("2C 3D 4H 5S JD QC 9H", PONE, near_home).played_for(scoring),
    }


def _pane(model: Model, found: Discards | None, context: Context) -> Child:
    form = context.rules.form
    if model.pane is Pane.SCORE:
        scores, order = "both scores" if form.sides == 2 else "all three", "the chance of winning"
        if counts_skunks(scoring := context.settings.scoring):
            order = f"game points at {scoring}"
        return [
            model.score.view(form),
            position_view(model.score, context.rules, found),
            note(f"With {scores}, the throws are ranked by {order}."),
        ]
    if model.pane is Pane.CRIBS:
        return _cribs(model, found, context.rules)
    if model.pane is Pane.MORE:
        opponents = {name: name.title() for name in OPPONENTS}
        whose = "The opponent's" if form.players == 2 else "The other players'"
        hint = " ".join(_TWO_FIVES.split()[: form.dealt])
        return [
            field("Type or paste the cards", "cards", TypeCards, model.entry.text, hint),
            choice(f"{whose} throws", ChooseOpponent, opponents, model.opponent),
            rules_here(context, with_game_points=True),
        ]
    if found:
        return ranking(model, found, lambda one: _pegging(model, one, context))
    return examples(_examples(context.rules.game, context.settings.scoring))


def _cribs(model: Model, found: Discards | None, rules: Rules) -> Child:
    tables = model.cribs.outcome if model.cribs else Working(0)
    if isinstance(tables, MugginsError):
        return note(str(tables))
    if isinstance(tables, Working):
        return [note("Working out every crib…"), h("progress", aria_label="Progress")]
    return cribs.tables(tables, throws.shown(model, found) if found else None, rules)
