"""A score card's model is its route. Share sends the whole event in its place."""

from muggins.club import standings
from muggins.records.kinds import events
from muggins.ui.routes.to.score_card import ScoreCardRoute
from muggins.ui.runtime.screen import Context, Share

from .model import Model, event_of


def start(model: ScoreCardRoute, context: Context) -> Model:
    event_of(model, context)
    return Model(shared=model.shared, round=model.round) if model.shared else model


def route_of(model: Model, context: Context) -> ScoreCardRoute:
    return model


def shared(model: Model, context: Context) -> Share:
    event = event_of(model, context)
    said = f"{standings.title(event)}, {event.day}. {standings.how_it_stands(event)}"
    return Share(ScoreCardRoute(shared=events.packed(event)), said)
