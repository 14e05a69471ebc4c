"""What each message does to the Review screen."""

from dataclasses import replace
from typing import Any

from ....coach.drills.learner import from_mistakes
from ....coach.review.review import judge_all, unjudged
from ....engine.advice import Advice, advise
from ....odds.work import Work
from ....records import practice, reviews, solo_games
from ....records.store import Store
from ....referee.errors import MugginsError
from ....referee.words import plural
from ....solo.game import SoloGame
from ...jobs import Job, Report, Working, ask, job
from ...screen import Context, Copy, Fresh, Step, Tell
from ...widgets.scores import TypeScore
from . import entry
from .messages import ChoosePlayer, EntryMessage, Key, Message, OpenDecision, TryCard, TypeGame
from .model import Judged, Model, tapped_rules, with_text

_LISTED = 5  # games against Muggins


def update(model: Model, message: Message | Report[Any], context: Context) -> Model | Step[Model]:
    if isinstance(message, TypeScore):
        return replace(model, entry=entry.update(model.entry, message), is_tapping=False)
    if isinstance(message, EntryMessage):
        return replace(model, entry=entry.update(model.entry, message))
    is_score_refused = bool(model.entry.score_fault(tapped_rules(context)))
    match message:
        case TypeGame(text):
            return replace(model, typed=text, fault="", is_tapping=False)
        case Key.TAP_IN if is_score_refused:
            return replace(model, is_tapping=True)
        case Key.TAP_IN:
            return Step(replace(model, is_tapping=True), Fresh())
        case Key.CLEAR_CARDS:
            return Step(replace(model, entry=replace(model.entry, cards=())), Fresh())
        case Key.READ if model.is_tapping and not is_score_refused:
            terms = tapped_rules(context), context.settings.scoring
            return Step(with_text(model, model.entry.text, *terms), Fresh())
        case Key.READ:
            try:
                return Step(with_text(replace(model, is_tapping=False), model.typed), Fresh())
            except MugginsError as error:
                return replace(model, fault=str(error))
        case Key.EDIT if model.judged:
            typed = model.typed if model.is_tapping else model.typed or model.judged.game.text
            return Step(Model(typed, entry=model.entry, is_tapping=model.is_tapping), Fresh())
        case Key.EDIT:
            return Step(replace(model, is_tapping=False), Fresh())
        case ChoosePlayer(player):
            return replace(model, player=player)
        case OpenDecision(key, to_try):
            opened = replace(model, opened=key, is_trying=to_try, is_answered=False, tried=())
            return opened if key == model.opened else Step(opened, Fresh())
        case Key.OVERVIEW:
            return Step(replace(model, opened="", is_trying=False), Fresh())
        case Key.SHOW_ANSWER:
            return replace(model, is_answered=True, tried=())
        case TryCard(place):
            tried, decision = tuple({*model.tried} ^ {place}), model.decision
            size = 2 if decision and decision.choice.view.is_throwing else 1
            return replace(model, tried=tried, is_answered=len(tried) == size)
        case Key.COPY:
            return Step(model, Copy(model.judged.game.text if model.judged else ""))
        case Key.PRACTISE:
            mistakes = model.judged.review.mistakes_of(model.player) if model.judged else []
            attempts = from_mistakes(mistakes, context.now)
            said = f"{plural(len(attempts), 'position')} will come up in Learn."
            return Step(model, *practice.added(context.store, attempts), Tell(said))
        case Report():
            return _take(model, message, context)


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
    verdicts, (kind, identity) = report.outcome, model.source
    model = replace(model, judged=Judged(model.judged.game, {**model.judged.verdicts, **verdicts}))
    game = solo_games.get(context.store, identity) if kind == "game" else None
    return (
        Step(model, *reviews.added(context.store, game, verdicts, context.now)) if game else model
    )


def _latest_finished(store: Store, _revision: int) -> Work[list[SoloGame]]:
    identities, found = solo_games.identities(store), []
    for done, identity in enumerate(identities):
        yield done / len(identities)
        if (game := solo_games.get(store, identity)) and game.winner is not None:
            found.append(game)
    return sorted(found, key=lambda game: -game.started)[:_LISTED]


def _wanted(model: Model, store: Store) -> Job[Any] | None:
    """The reasons for the move that is shown, and then the verdicts, one deal at a time."""
    if not model.judged:
        return job(_latest_finished, store, store.revision)
    shown, advised = model.decision, model.advice
    if (
        shown
        and not shown.choice.counted
        and not (advised and advised.view.is_same_as(shown.choice.view))
    ):
        return job(advise, shown.choice.view, shown.choice.scoring)
    waiting = unjudged(model.judged.game, model.judged.verdicts)
    return (
        job(judge_all, tuple(c for c in waiting if c.deal == waiting[0].deal)) if waiting else None
    )


def follow_up(model: Model, context: Context) -> Step[Model]:
    wanted = _wanted(model, context.store)
    report, run = ask(model.report, wanted)
    return Step(replace(model, report=report), run._replace(at_once=bool(model.opened)))
