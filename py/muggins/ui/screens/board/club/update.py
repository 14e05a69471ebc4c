"""What each message does to the Club screen."""

from dataclasses import replace

from muggins.records.kinds import events
from muggins.ui.routes.to.score_card import ScoreCardRoute
from muggins.ui.runtime.messages import Fill
from muggins.ui.runtime.screen import Context, Navigate, Step

from .messages import Key, Message
from .model import Model, new_event, players_of


def update(model: Model, message: Message, context: Context) -> Model | Step[Model]:
    if isinstance(message, Fill):
        return message.into(model)
    if message is Key.CORRECT_NAMES:
        return replace(model, players="\n".join(players_of(model)), as_typed=True)
    event = new_event(model, context.new_id(), context)
    saves = events.SHELF.saved(event), events.SHELF.made_current(event.id)
    return Step(Model(), *saves, Navigate(ScoreCardRoute(event.id)))
