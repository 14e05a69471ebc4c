"""What the game works on between taps, and what it does when a thought or a pause ends."""

from dataclasses import replace
from typing import Any, NamedTuple

from muggins.coach.review.choices import Choice
from muggins.coach.review.review import judge_all, unjudged
from muggins.coach.review.verdicts import Verdict
from muggins.engine.advice import Advice, advise
from muggins.records.kinds import reviews, table_games
from muggins.referee.deal import Phase
from muggins.referee.errors import MugginsError
from muggins.table import guide, turns
from muggins.table.game import TableGame
from muggins.table.levels import choose
from muggins.ui.runtime.jobs import Job, Report, Working, ask, job
from muggins.ui.runtime.screen import Context, Effect, Pause, Step, Tell
from muggins.work import Work

from . import pace
from .messages import Pane, Rested
from .model import Model, at_moment, choice_to_coach, game_of, shown_state, with_hint_picked
from .states import Coached, Covered, Laying, Rest, Throwing, Waiting, wants_hint

_COSTLY = 0.01  # the coach speaks of a move that gives up this much of a chance
_GUARD_SECONDS = 0.8  # longer than a slow double tap, and shorter than handing a phone over


class Judged(NamedTuple):
    verdicts: dict[str, Verdict]


def _judge(choices: tuple[Choice, ...]) -> Work[Judged]:
    return Judged((yield from judge_all(choices)))


def _wanted(model: Model, table: TableGame, context: Context) -> Job[Any] | None:
    """Return the most pressing job. The review is worked on only when nobody is waiting."""
    game, state, scoring = table.game, model.state, table.terms.scoring
    own = game.view(state.player) if isinstance(state, Throwing | Laying) else None
    awaited = own if wants_hint(state) else None
    if last := choice_to_coach(model, table, context):
        awaited = last.view
    if awaited and not model.advice_on(awaited):
        return job(advise, awaited, scoring)
    has_chosen = isinstance(state, Waiting) and state.chosen
    if (theirs := turns.muggins_to_choose(game)) and not has_chosen:
        return job(choose, theirs, turns.level_of(game, theirs), scoring)
    if own and not model.advice:  # a hint, or the coach, will then be quick
        return job(advise, own, scoring)
    return _review_job(table, context)


def _review_job(table: TableGame, context: Context) -> Job[Any] | None:
    game = table.game
    if game.awaits_call:  # a call that is still to be made would be judged as missed
        return None
    if game.deal.phase in (Phase.CUT, Phase.PLAY):  # taps come quickest here, so the review waits
        return None
    if game.winner is None and not table.terms.is_alone:  # no other screen may learn of their cards
        return None
    waiting = unjudged(table.for_review, reviews.verdicts_of(context.store, table))
    # The review is stored after each job, so a deal's waiting decisions are judged together.
    in_one_deal = tuple(choice for choice in waiting if choice.deal == waiting[0].deal)
    return job(_judge, in_one_deal) if waiting else None


def follow_up(model: Model, context: Context) -> Model | Step[Model]:
    if not (table := game_of(model, context)):
        return model
    model = at_moment(model, table, context)
    report, run = ask(model.report, _wanted(model, table, context))
    effects: list[Effect] = []
    shown = shown_state(model, table, context)
    if isinstance(shown, Coached) and not table.helps[shown.player].coached:
        effects.append(table_games.saved(table.with_coaching(shown.player)))
    model, seconds = _with_pause(model, table, context)
    if seconds is not None:
        effects.append(Pause(seconds, Rested(model.moment)))
    return Step(replace(model, report=report), *effects, run._replace(at_once=False))


def _with_pause(model: Model, table: TableGame, context: Context) -> tuple[Model, float | None]:
    """Return the model, and the seconds of any pause that it now begins."""
    state = model.state
    if _can_move_on(model, table, context):  # Muggins has thrown, or the coach was switched off
        return model, 0
    if model.pane is not Pane.TABLE or guide.waits_for_a_tap(table):
        return model, None
    if isinstance(shown_state(model, table, context), Covered):
        if model.guard is Rest.NOT_BEGUN:
            return replace(model, guard=Rest.BEGUN), _GUARD_SECONDS
    elif isinstance(state, Waiting) and state.rest is Rest.NOT_BEGUN:
        resting = replace(model, state=replace(state, rest=Rest.BEGUN))
        return resting, pace.seconds_to_wait(table, context.settings)
    return model, None


def _can_move_on(model: Model, table: TableGame, context: Context) -> bool:
    state = model.state
    if not (model.pane is Pane.TABLE and isinstance(state, Waiting) and state.rest is Rest.OVER):
        return False
    is_choosing = turns.muggins_to_choose(table.game) and not state.chosen
    return not (is_choosing or choice_to_coach(model, table, context))


def _move_on(model: Model, table: TableGame, context: Context) -> Model | Step[Model]:
    """Make the move that comes by itself, if nothing is left to wait for."""
    if not _can_move_on(model, table, context):
        return model
    assert isinstance(model.state, Waiting)
    moved = replace(table, game=pace.moved_on(table, model.state.chosen)).played_at(context.now)
    return Step(at_moment(model, moved, context), table_games.saved(moved))


def end_pause(model: Model, table: TableGame, context: Context) -> Model | Step[Model]:
    if not isinstance(model.state, Waiting):
        return model
    return _move_on(replace(model, state=replace(model.state, rest=Rest.OVER)), table, context)


def _with_advice(model: Model, advice: Advice, table: TableGame, context: Context) -> Model:
    last = choice_to_coach(model, table, context)
    if last and advice.view.is_same_as(last.view) and advice.cost(last.cards) < _COSTLY:
        return replace(model, plays_on=True)
    return with_hint_picked(replace(model, advice=advice), table)


def take_report(
    model: Model, report: Report[Any], table: TableGame, context: Context
) -> Model | Step[Model]:
    if isinstance(report.outcome, Working) or report.job != _wanted(model, table, context):
        return model
    model = replace(model, report=report)
    match report.outcome:
        case MugginsError() as error:
            return Step(model, Tell(str(error)))
        case Advice() as advice:
            return _move_on(_with_advice(model, advice, table, context), table, context)
        case Judged(verdicts):
            return Step(model, *reviews.added(context.store, table, verdicts, context.now))
        case cards if table.game.deal.phase is Phase.THROW:
            thrown = replace(table, game=turns.throw(table.game, cards))
            return Step(model, table_games.saved(thrown))
        case cards:
            assert isinstance(model.state, Waiting)
            chosen = replace(model, state=replace(model.state, chosen=cards))
            return _move_on(chosen, table, context)
