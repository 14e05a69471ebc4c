"""How the Throw screen starts from its route, and the route that it is at."""

from muggins.engine.advice import OPPONENTS
from muggins.referee.rules import check_choice
from muggins.ui.routes.seats import seat_fields, seat_in_link
from muggins.ui.routes.to.what_to_throw import WhatToThrowRoute
from muggins.ui.runtime.screen import Context
from muggins.ui.widgets.card_input import CardInput
from muggins.ui.widgets.scores import ScoreBoxes

from .model import Model


def start(route: WhatToThrowRoute, context: Context) -> Model:
    form = context.rules.form
    score, star = ScoreBoxes.from_link(route.score, form)
    seat = seat_in_link(route.seat, route.is_dealer, star, form, usual=form.dealer)
    opponent = Model.opponent if route.opponent is None else route.opponent
    check_choice('"opponent"', opponent, OPPONENTS)
    entry = CardInput.from_texts(route.hand, route.cut, form.dealt)
    return Model(entry, seat, score, opponent, route.throw)


def route_of(model: Model, context: Context) -> WhatToThrowRoute:
    is_untouched = not (model.entry.text or model.chosen or any(model.score))
    if is_untouched and (model.seat_word, model.opponent) == (Model.seat_word, Model.opponent):
        return WhatToThrowRoute()
    return WhatToThrowRoute(
        *model.slots(context.rules).texts(),
        opponent=None if model.opponent == Model.opponent else model.opponent,
        throw=model.chosen,
        score=model.score.link(context.rules.form),
        **seat_fields(model.seat(context.rules), context.rules.form),
    )
