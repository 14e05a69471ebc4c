"""What each message does to the drills."""

from dataclasses import replace
from typing import Any

from muggins.coach.drills import marking
from muggins.coach.drills.learner import Attempt, seconds_taken
from muggins.coach.drills.marking import Mark
from muggins.coach.drills.questions import STRATEGY, Question
from muggins.engine.advice import Advice, advise, dealt_view
from muggins.records.kinds import practice, saved_settings
from muggins.referee.rules import Rules
from muggins.ui.routes.to.drills import DrillsRoute
from muggins.ui.runtime.jobs import Job, Report, ask, job
from muggins.ui.runtime.screen import Context, Fresh, Navigate, Step, Tell, Top
from muggins.ui.widgets.breakdown import Light
from muggins.ui.widgets.position import cards_of

from .messages import Answer, Key, MakeCall, Message, NameCombination, PickCard, StartDrill
from .model import (
    Model,
    daily_step,
    learner,
    mark_of_count,
    next_for,
    next_question,
    rules_of,
    run_of_due,
)
from .route import shared


def update(model: Model, message: Message | Report[Any], context: Context) -> Model | Step[Model]:
    if isinstance(message, StartDrill):
        return Step(next_question(message.drill, context), Fresh())
    if message is Key.DUE:
        return Step(run_of_due(len(learner(context).due(context.now)), context), Fresh())
    question, rules = model.question, rules_of(model, context)
    if message is Key.SHARE:
        return Step(model, *filter(None, [shared(model, context)]))
    if isinstance(message, Report) and not question:
        if isinstance(message.outcome, Question):
            return Model(message.outcome, context.now, aim=model.aim, earlier=model.tally)
        return replace(model, advice=message)
    if message is Key.MENU or not question:
        return Step(Model(), Fresh())
    match message:
        case Key.NEXT:
            onward = replace(_onward(model, question, context), earlier=model.tally)
            is_same_play = onward.question and onward.question.cards == question.cards
            keeps_rules = model.daily or model.aim or is_same_play or question.drill in STRATEGY
            if context.linked and not keeps_rules:  # the link's rules were for its own question
                own = saved_settings.in_force(context.store)
                return Step(Model(), Navigate(DrillsRoute(drill=question.drill).under(own)))
            return Step(onward, Top())
        case Light():
            return replace(model, lit=message)
        case Report():
            return _mark_move(replace(model, advice=message), question, context)
        case _ if model.mark or model.is_chosen:  # a question is answered once
            return model
        case PickCard(place) if question.drill == "lay":
            return _mark_move(replace(model, picked=(place,), is_chosen=True), question, context)
        case PickCard(place):
            return replace(model, picked=tuple(sorted({*model.picked} ^ {place})))
        case NameCombination(kind):
            return _name(model, question, kind, rules)
        case Key.COUNT_BUILT:
            return _answered(replace(model, is_built=True), question, context)
        case Key.THROW:
            return _mark_move(replace(model, is_chosen=True), question, context)
        case MakeCall("accept"):
            return _answered(replace(model, call="accept"), question, context)
        case MakeCall(call):
            return replace(model, call=call)
        case Answer(number):
            return _answered(replace(model, answer=number), question, context)


def follow_up(model: Model, context: Context) -> Model | Step[Model]:
    """Find a position, or rank its moves while the player thinks about them."""
    question = model.question
    wanted: Job[Any] | None = None
    if model.seeking:
        wanted = model.seeking[1]
    elif question and question.drill in STRATEGY:
        wanted = job(advise, question.position(), question.scoring)
    elif question and question.drill == "throw":
        wanted = job(advise, dealt_view(question.dealt(), question.crib, rules_of(model, context)))
    report, run = ask(model.advice, wanted)
    return Step(replace(model, advice=report), run)


def _onward(model: Model, question: Question, context: Context) -> Model:
    if model.daily:
        return daily_step(model.daily, model.step, context)
    if model.stop_after:
        _, asked = model.tally
        return run_of_due(model.stop_after, context) if asked < model.stop_after else Model()
    if model.aim:
        return next_for(model.aim, context)
    if question.drill == "peg" and question.number + 1 < len(question.played(context.rules).plays):
        return Model(question._replace(number=question.number + 1), context.now)
    return next_question(question.drill, context)


def _name(model: Model, question: Question, kind: str, rules: Rules) -> Model | Step[Model]:
    count = question.counted(rules)
    named = marking.named(count, kind, model.picked)
    longer = [one for one in count.of(kind) if set(model.picked) < set(one.places)]
    if not named and longer and kind in ("run", "flush"):
        return Step(model, Tell(f"That is part of a longer {kind}. Add the rest."))
    new = [one for one in named if one not in model.found]
    model = replace(model, picked=(), found=(*model.found, *new))
    if not named:
        return Step(replace(model, false=(*model.false, kind)), Tell(f"That is no {kind}."))
    return model if new else Step(model, Tell("You have counted that already."))


def _answered(model: Model, question: Question, context: Context) -> Step[Model]:
    mark = mark_of_count(model, question, rules_of(model, context))
    return _marked(model, question, mark, context)


def _mark_move(model: Model, question: Question, context: Context) -> Model | Step[Model]:
    """Mark the move once both it and the ranking are known. Either may come first."""
    found = model.advice.outcome if model.advice else None
    if model.mark or not (model.is_chosen and isinstance(found, Advice)):
        return model
    cards = question.dealt() if question.drill == "throw" else cards_of(found.view)
    mark = marking.mark_move(found, [cards[place] for place in model.picked])
    return _marked(model, question, mark, context)


def _marked(model: Model, question: Question, mark: Mark, context: Context) -> Step[Model]:
    if model.is_recorded:
        return Step(replace(model, mark=mark))
    seconds = seconds_taken(model.asked, context.now)
    attempt = Attempt(int(context.now), question, mark, seconds)
    wanted = [attempt] if learner(context).wants(question, context.now) else []
    return Step(replace(model, mark=mark, seconds=seconds), *practice.added(context.store, wanted))
