"""What each message does to the Throw screen."""

from dataclasses import replace
from typing import Any

from muggins.coach.reasons import explained_throws
from muggins.engine.advice import Discards, dealt_view
from muggins.referee.cards import Card
from muggins.referee.errors import ImpossibleError
from muggins.referee.rules import Rules
from muggins.ui.runtime.jobs import Report, ask, job
from muggins.ui.runtime.screen import Context, Fresh, Step
from muggins.ui.widgets.card_input import CardMessage, PickSlot
from muggins.ui.widgets.scores import ScoreBoxes, TypeScore
from muggins.ui.widgets.seats import ChooseSeat, PassTheCrib, seat_after
from muggins.ui.widgets.stage import OpenPane, Pane
from muggins.work import Work

from .cribs import both_cribs
from .messages import ChooseOpponent, Clear, Message, OpenThrow
from .model import Model


def update(model: Model, message: Message | Report[Any], context: Context) -> Model | Step[Model]:
    if isinstance(message, CardMessage):
        pane = Pane.KEYS if isinstance(message, PickSlot) else model.pane
        return replace(
            model, entry=model.slots(context.rules).update(message), chosen="", pane=pane
        )
    match message:
        case TypeScore(score):
            return replace(model, score=score, chosen="")
        case Clear():
            kept = Model(seat_word=model.seat_word, opponent=model.opponent, score=model.score)
            return Step(kept, Fresh())
        case ChooseSeat() | PassTheCrib():
            seat = seat_after(message, model.seat(context.rules), context.rules.form)
            return replace(model, seat_word=seat, chosen="")
        case ChooseOpponent(opponent):
            return replace(model, opponent=opponent, chosen="")
        case OpenThrow(name):
            return replace(model, chosen=name, pane=Pane.DETAIL)
        case OpenPane(pane):
            return replace(model, pane=pane)
        case Report() if message.job.work is both_cribs:
            return replace(model, cribs=message)
        case Report():
            return replace(model, advice=message)


def follow_up(model: Model, context: Context) -> Model | Step[Model]:
    rules = context.rules
    slots, wanted = model.slots(rules), None
    if not slots.error and (not slots.missing or None in slots.layout.held):
        terms = rules, model.opponent, model.score, context.settings.scoring
        wanted = job(_advise, slots.layout.held, model.seat(rules), *terms)
    report, run = ask(model.advice, wanted)
    model = replace(model, advice=report)
    if run.job or model.pane is not Pane.CRIBS:
        return Step(model, run)
    # The discard table waits until it is opened, and until the advice is in.
    cribs, run = ask(model.cribs, job(both_cribs, rules, model.seat(rules), model.opponent))
    return Step(replace(model, cribs=cribs), run)


def _advise(
    cards: tuple[Card | None, ...],
    seat: int,
    rules: Rules,
    opponent: str,
    score: ScoreBoxes,
    scoring: str,
) -> Work[Discards]:
    if None in cards:
        raise ImpossibleError('A discard needs every card. Fill in each "?".')
    is_dealer = seat == rules.form.dealer
    view = dealt_view([*filter(None, cards)], is_dealer, rules, score.read(rules.form), seat)
    return (yield from explained_throws(view, scoring, opponent))
