"""What each message does to the Review screen."""

from dataclasses import replace
from typing import Any

from muggins.coach.drills.learner import from_mistakes
from muggins.coach.review.replay import beside
from muggins.coach.review.review import judge_all, unjudged
from muggins.engine.advice import Advice, advise
from muggins.notation.game.writer import write_transcript
from muggins.records.kinds import practice, reviews, table_games
from muggins.records.statistics import table_record
from muggins.records.storage.store import Store
from muggins.referee.errors import MugginsError
from muggins.referee.moves import Throw
from muggins.table.summary import TableSummary
from muggins.ui.routes.to.drills import DrillsRoute
from muggins.ui.routes.to.review import Page
from muggins.ui.runtime.jobs import Job, Report, Working, ask, job
from muggins.ui.runtime.screen import Context, Copy, Fresh, Navigate, Share, Step, Tell
from muggins.ui.widgets.scores import TypeScore
from muggins.work import Work

from . import entry, step_routes
from .messages import ChoosePlayer, EntryMessage, Key, Message, OpenStep, TryCard, TypeGame
from .model import Judged, Model, with_text
from .route import with_typed

_LISTED = 5  # games against Muggins
_INVITATION = "A cribbage puzzle from a real game. Can you get it right?"


def update(model: Model, message: Message | Report[Any], context: Context) -> Model | Step[Model]:
    model = replace(model, entry=model.entry.under(context.rules))
    if isinstance(message, TypeScore):
        return replace(model, entry=entry.update(model.entry, message), is_tapping=False)
    if isinstance(message, EntryMessage):
        return replace(model, entry=entry.update(model.entry, message))
    is_score_refused = bool(model.entry.score_fault(context.rules))
    match message:
        case TypeGame(text):
            return replace(model, typed=text, fault="", is_tapping=False)
        case Key.TAP_IN if is_score_refused:
            return replace(model, is_tapping=True)
        case Key.TAP_IN:
            return Step(replace(model, is_tapping=True), Fresh())
        case Key.CLEAR_CARDS:
            return Step(replace(model, entry=model.entry.without_cards()), Fresh())
        case Key.READ if model.is_tapping and not is_score_refused:
            terms = replace(context.rules, game=model.entry.game), context.settings.scoring
            return Step(with_text(model, model.entry.text, *terms), Fresh())
        case Key.READ:
            read = with_typed(replace(model, is_tapping=False), context)
            return read if read.fault else Step(read, Fresh())
        case Key.EDIT if model.judged:
            typed = model.typed
            if not (typed or model.is_tapping):
                typed = write_transcript(model.judged.game)
            return Step(Model(typed, entry=model.entry, is_tapping=model.is_tapping), Fresh())
        case Key.EDIT:
            return Step(replace(model, is_tapping=False), Fresh())
        case ChoosePlayer(player):
            return replace(model, player=player)
        case OpenStep(key, to_try):
            # Back leaves the replay at once, however many steps were taken in it.
            opened = _at(model, key, to_try)
            return opened if model.step else Step(opened, Fresh())
        case Key.EARLIER | Key.LATER:
            way = 1 if message is Key.LATER else -1
            step = model.judged and model.step and beside(model.judged.game, model.step, way)
            return _at(model, step.key) if step else model
        case Page():
            return Step(replace(_at(model, ""), page=message), Fresh())
        case Key.TURN_OVER:
            return replace(model, is_turned_up=not model.is_turned_up)
        case Key.SHARE_PUZZLE:
            if not (model.judged and model.step):
                return model
            play = model.judged.game.deals[model.step.deal - 1].deal.play
            return Step(model, Share(step_routes.puzzle(model.step, play), _INVITATION))
        case Key.SHOW_ANSWER:
            return replace(model, is_answered=True, tried=())
        case TryCard(place):
            tried = tuple({*model.tried} ^ {place})
            move = model.step.move if model.step else None
            size = len(move.cards) if isinstance(move, Throw) else 1
            return replace(model, tried=tried, is_answered=len(tried) == size)
        case Key.COPY:
            return Step(model, Copy(write_transcript(model.judged.game) if model.judged else ""))
        case Key.PRACTISE:
            return _practise(model, context)
        case Report():
            return _take(model, message, context)


def _practise(model: Model, context: Context) -> Step[Model]:
    """Opens the drills, with these mistakes noted afresh so that they are asked first."""
    mistakes = model.judged.review.mistakes_of(model.player) if model.judged else []
    attempts = from_mistakes(mistakes, context.now)
    asked = {attempt.question for attempt in attempts}
    are_next = asked == set(practice.learner(context.store).due(context.now)[: len(asked)])
    writes = [] if are_next else practice.added(context.store, attempts)
    route = DrillsRoute(due=True, stop_after=len(asked))
    return Step(model, *writes, Navigate(route.under(context.settings)))


def _at(model: Model, key: str, to_try: bool = False) -> Model:
    return replace(
        model, page=Page.OVERVIEW, opened=key, is_trying=to_try, is_answered=False, tried=()
    )


def _take(model: Model, report: Report[Any], context: Context) -> Model | Step[Model]:
    model = replace(model, report=report)
    if isinstance(report.outcome, Advice):
        return replace(model, advice=report.outcome)
    if isinstance(report.outcome, list):
        return replace(model, finished=tuple(report.outcome))
    if isinstance(report.outcome, MugginsError):
        return Step(model, Tell(str(report.outcome)))
    if isinstance(report.outcome, Working) or not (model.judged and model.source):
        return model
    verdicts, identity = report.outcome, model.source.game
    model = replace(model, judged=Judged(model.judged.game, {**model.judged.verdicts, **verdicts}))
    game = table_games.get(context.store, identity) if identity else None
    writes = reviews.added(context.store, game, verdicts, context.now) if game else []
    return Step(model, *writes)


def _latest_finished(store: Store, _revision: int) -> Work[list[TableSummary]]:
    played = yield from table_record.counted(store)
    return [game for game in played if game.winner is not None][:_LISTED]


def _wanted(model: Model, store: Store) -> Job[Any] | None:
    """Returns the next job: advice on a move that is tried again, or else one deal's verdicts."""
    if not model.judged:
        return job(_latest_finished, store, store.revision)
    shown, advised = model.step.choice if model.step else None, model.advice
    is_advised = shown and advised and advised.view.is_same_as(shown.view)
    if shown and model.is_trying and not (shown.counted or is_advised):
        return job(advise, shown.view, shown.scoring)
    if not (waiting := unjudged(model.judged.game, model.judged.verdicts)):
        return None
    deal = shown.deal if shown and not model.decision else waiting[0].deal
    return job(judge_all, tuple(choice for choice in waiting if choice.deal == deal))


def follow_up(model: Model, context: Context) -> Step[Model]:
    wanted = _wanted(model, context.store)
    report, run = ask(model.report, wanted)
    return Step(replace(model, report=report), run._replace(at_once=bool(model.opened)))
