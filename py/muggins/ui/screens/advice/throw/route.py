"""How the Throw screen starts from its route, and the route that it is at."""

from dataclasses import replace

from muggins.engine.advice import OPPONENTS
from muggins.referee.rules import check_choice
from muggins.ui.routes.to.what_to_throw import WhatToThrowRoute
from muggins.ui.runtime.screen import Context
from muggins.ui.widgets.card_input import CardInput
from muggins.ui.widgets.scores import ScoreBoxes
from muggins.ui.widgets.stage import Pane

from .model import Model


def start(route: WhatToThrowRoute, context: Context) -> Model:
    score, is_dealer = ScoreBoxes.from_link(route.score, route.is_dealer)
    opponent = Model.opponent if route.opponent is None else route.opponent
    check_choice('"opponent"', opponent, OPPONENTS)
    entry = CardInput.from_texts(route.hand, route.cut, context.rules.form.dealt)
    return Model(entry, is_dealer is not False, score, opponent, route.throw)


def route_of(model: Model, context: Context) -> WhatToThrowRoute:
    if replace(model, pane=Pane.KEYS, entry=CardInput(model.entry.text)) == Model():
        return WhatToThrowRoute()
    return WhatToThrowRoute(
        *model.slots(context.rules).texts(),
        is_dealer=model.is_dealer,
        opponent=None if model.opponent == Model.opponent else model.opponent,
        throw=model.chosen,
        score=model.score.link,
    )
