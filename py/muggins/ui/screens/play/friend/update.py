"""What each message does to the screen that offers a friend's cards."""

from dataclasses import replace

from muggins.records.kinds import friends, reviews
from muggins.table.comparison import Appraisal, appraised
from muggins.ui.routes.to.daily import DailyRoute
from muggins.ui.routes.to.table import TableRoute
from muggins.ui.runtime.jobs import Report, ask, job
from muggins.ui.runtime.screen import Context, Copy, Effect, Navigate, Step, Top
from muggins.ui.screens.play import new_games, sharing

from .messages import CopyLink, Key, Message, Name
from .model import Model, terms_offered


def as_stored(model: Model, context: Context) -> Model:
    """Return the model with the games that the store now has on its cards."""
    store = context.store
    if model.offer:
        model = replace(model, terms=terms_offered(model.offer, context.settings))
    if model.terms and model.revision != store.revision:
        own, names = friends.own(store, model.terms), friends.on(store, model.terms)
        model = replace(model, revision=store.revision, own=own, names=names)
    return model


def follow_up(model: Model, context: Context) -> Step[Model]:
    model = as_stored(model, context)
    # The verdicts are read only once, or each that the table adds would start the job afresh.
    if model.finished and not model.report:
        known = reviews.verdicts_of(context.store, model.finished)
        model = replace(model, known=tuple(known.items()))
    report, run = ask(model.report, model.pair and job(appraised, model.pair, model.known))
    return Step(replace(model, report=report), run)


def update(model: Model, message: Message | Report[Appraisal], context: Context) -> Step[Model]:
    store, theirs = context.store, model.theirs
    kept = [friends.saved(store, theirs)] if theirs and isinstance(message, Key) else []
    match message:
        case Report():
            return Step(replace(model, report=message))
        case Name(text):
            return Step(model, *([friends.saved(store, theirs, text)] if theirs else []))
        case CopyLink():
            route = DailyRoute(model.day) if model.day and not model.sent else model.friend_route
            return Step(model, Copy(route.link_to_send))
        case Key.COMPARE:
            return Step(model, *kept, Top())
        case Key.PLAY | Key.PLAY_AGAIN:
            return Step(model, *kept, *_sit_down(model, message, context))
        case Key.SEND_GAME:
            return Step(model, *([sharing.share(model.finished)] if model.finished else []))


def _sit_down(model: Model, key: Key, context: Context) -> list[Effect]:
    """Open the player's game on these cards, which another tab may have begun, or deal one."""
    assert model.terms
    now = replace(model, own=friends.own(context.store, model.terms))
    game = now.unfinished or (now.finished if key is Key.PLAY else None)
    if game:
        return [Navigate(TableRoute(game.id))]
    game = friends.new_game(context.store, model.terms, context.now, context.settings.counting)
    return new_games.seated(game)
