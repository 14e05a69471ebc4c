"""How the Count screen starts from its route, and the route that it is at."""

from dataclasses import fields, replace

from muggins.notation.cards import labelled_crib
from muggins.ui.routes.to.hand import HandRoute
from muggins.ui.runtime.screen import Context, Share
from muggins.ui.widgets.card_input import CardInput
from muggins.ui.widgets.stage import Pane

from .answer import answer_to
from .model import Model

# A field that the model and the route both have is copied as it is, but for these two.
_IN_BOTH = {one.name for one in fields(Model)} & {one.name for one in fields(HandRoute)}
_COPIED = _IN_BOTH - {"crib", "subtotals"}


def start(route: HandRoute, context: Context) -> Model:
    rules, crib = context.rules, route.crib or bool(labelled_crib(route.hand))
    cut_first = route.seat not in ("", "pone")  # pone's hand has been counted with that cut
    model = Model(
        CardInput.from_texts(route.hand, route.cut, rules.held(crib), crib, cut_first),
        crib,
        worksheet=bool(route.subtotals),
        subtotals=route.subtotals or Model.subtotals,
        **{name: getattr(route, name) for name in _COPIED},
    )
    ranks = model.ranks(rules)
    model = replace(model, declared_for=ranks, seen_for=ranks)
    is_complete = model.worksheet or model.slots(rules).cursor is None
    return replace(model, pane=Pane.AUDIT) if model.declared and is_complete else model


def route_of(model: Model, context: Context) -> HandRoute:
    same = {name: getattr(model, name) for name in _COPIED}
    if model.worksheet:
        subtotals = tuple(text or "0" for text in model.subtotals)
        return HandRoute(subtotals=subtotals, crib=model.crib, **same)
    hand, cut = model.slots(context.rules).texts()
    return HandRoute(hand, cut, crib=model.crib, **same)


def shared(model: Model, context: Context) -> Share | None:
    """Returns a recount as a plain audit with the score, since a friend has no such board."""
    if (recount := model.recount(context)) is None:
        return None
    audit = answer_to(model, context).audit
    first = recount.show_claim(audit.declared if audit else None)[0]
    alone = replace(model, doubt="", needs=str(first.needs))
    return Share(route_of(alone, context).under(context.settings))
