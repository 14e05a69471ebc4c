"""What each message does to the page for a day."""

from dataclasses import replace
from typing import Any

from muggins.records.kinds import expert_days, reviews, table_games
from muggins.records.kinds.expert_days import ExpertScore
from muggins.ui.runtime.jobs import Report, Run, ask, job
from muggins.ui.runtime.screen import Context, Step
from muggins.ui.screens.play.friend.update import as_stored
from muggins.ui.screens.play.friend.update import update as update_cards
from muggins.ui.widgets.dates import day_at

from .findings import Findings, experts_game, found
from .messages import Message, ShareResult
from .model import Model
from .route import shared


def follow_up(model: Model, context: Context) -> Step[Model]:
    """Ask for the player's own figures first, since Expert's game takes much longer."""
    store, cards = context.store, as_stored(model.cards, context)
    if not (game := cards.finished):
        return Step(Model(cards), Run(None))
    games, terms = len(table_games.identities(store)), game.terms.shared
    report, run = ask(model.report, job(found, store, game, day_at(context.now), games))
    model = replace(model, cards=cards, report=report, expert=expert_days.get(store, terms.id))
    if model.findings and not model.expert:
        experts_report, run = ask(model.experts_report, job(experts_game, terms))
        model = replace(model, experts_report=experts_report)
    return Step(model, run)


def update(model: Model, message: Message | Report[Any], context: Context) -> Step[Model]:
    match message:
        case Report():
            return _take(model, message, context)
        case ShareResult():
            return Step(model, shared(model, context))
        case _:
            step = update_cards(model.cards, message, context)
            return Step(replace(model, cards=step.model), *step.effects)


def _take(model: Model, report: Report[Any], context: Context) -> Step[Model]:
    """Note how a job stands, and save what it has worked out."""
    store, game, outcome = context.store, model.cards.finished, report.outcome
    if not game:
        return Step(model)
    if report.job == job(experts_game, terms := game.terms.shared):
        saved = [expert_days.saved(terms.id, outcome)] if isinstance(outcome, ExpertScore) else []
        return Step(replace(model, experts_report=report), *saved)
    new = outcome.new_verdicts if isinstance(outcome, Findings) else {}
    is_new = new.keys() - reviews.verdicts_of(store, game).keys()
    saved = reviews.added(store, game, new, context.now) if is_new else []
    return Step(replace(model, report=report), *saved)
