"""What the game works on between taps, and what it does when a thought or a pause ends."""

from dataclasses import replace
from typing import Any, NamedTuple

from muggins.coach.review.choices import Choice
from muggins.coach.review.review import judge_all, unjudged
from muggins.coach.review.verdicts import Verdict
from muggins.engine.advice import Advice, advise
from muggins.game.game import Game
from muggins.game.turn import Turn
from muggins.records.kinds import reviews, table_games
from muggins.records.kinds.settings import PACES
from muggins.referee.deal import Phase
from muggins.referee.errors import MugginsError
from muggins.referee.moves import Call
from muggins.table import guide, turns
from muggins.table.game import TableGame
from muggins.table.levels import choose
from muggins.table.players import HOST
from muggins.ui.runtime.jobs import Job, Report, Working, ask, job
from muggins.ui.runtime.screen import Context, Effect, Pause, Step, Tell
from muggins.work import Work

from .messages import Pane, Rested
from .model import Model, at_moment, choice_to_coach, game_of, shown_state, with_hint_picked
from .states import Coached, Rest, Waiting, wants_hint

# A score takes longer to read than a plain card, and a ruling longer still.
_AFTER_A_SCORE, _AFTER_A_RULING = 1.7, 4
_WHEN_GUIDED = 1.6  # there is more to read


class Judged(NamedTuple):
    verdicts: dict[str, Verdict]


def _judge(choices: tuple[Choice, ...]) -> Work[Judged]:
    return Judged((yield from judge_all(choices)))


def _wanted(model: Model, solo: TableGame, context: Context) -> Job[Any] | None:
    """Return the most pressing job. The review is worked on only when nobody is waiting."""
    game, state, scoring = solo.game, model.state, solo.terms.scoring
    own = game.view(HOST) if solo.turn in (Turn.THROW, Turn.LAY) else None
    last = choice_to_coach(model, solo, context)
    asked = last[0] if last else own if wants_hint(state) else None
    if asked and not model.advice_on(asked):
        return job(advise, asked, scoring)
    has_chosen = isinstance(state, Waiting) and state.chosen
    if (theirs := turns.muggins_to_choose(game)) and not has_chosen:
        return job(choose, theirs, turns.level_of(game, theirs), scoring)
    if own and not model.advice:
        return job(advise, own, scoring)
    if game.awaits_call:  # a call that is still to be made would be judged as missed
        return None
    if game.deal.phase in (Phase.CUT, Phase.PLAY):  # taps come quickest here, so the review waits
        return None
    waiting = unjudged(solo.for_review, reviews.verdicts_of(context.store, solo))
    # The review is stored after each job, so a deal's waiting decisions are judged together.
    in_one_deal = tuple(choice for choice in waiting if choice.deal == waiting[0].deal)
    return job(_judge, in_one_deal) if waiting else None


def _seconds(solo: TableGame, context: Context) -> float:
    deal, pace = solo.game.deal, PACES[context.settings.pace]
    if isinstance(solo.game.last_move, Call):
        return pace * _AFTER_A_RULING
    pace *= _WHEN_GUIDED if solo.guided else 1
    has_scored = deal.play.plays[-1].points if deal.play.plays else deal.entries
    return pace * _AFTER_A_SCORE if has_scored else pace


def follow_up(model: Model, context: Context) -> Model | Step[Model]:
    if not (solo := game_of(model, context)):
        return model
    model = at_moment(model, solo)
    report, run = ask(model.report, _wanted(model, solo, context))
    effects: list[Effect] = [run._replace(at_once=False)]
    if not solo.helps[HOST].coached and isinstance(shown_state(model, solo, context), Coached):
        effects.insert(0, table_games.saved(solo.with_coaching(HOST)))
    is_timed = model.pane is Pane.TABLE and not guide.waits_for_a_tap(solo)
    if is_timed and isinstance(model.state, Waiting) and model.state.rest is Rest.NOT_BEGUN:
        effects.insert(0, Pause(_seconds(solo, context), Rested(model.moment)))
        model = replace(model, state=replace(model.state, rest=Rest.BEGUN))
    elif _next_move(model, solo, context):  # the coach was switched off
        effects.insert(0, Pause(0, Rested(model.moment)))
    return Step(replace(model, report=report), *effects)


def _next_move(model: Model, solo: TableGame, context: Context) -> Game | None:
    """Return the game after Muggins' move, the cut or a go, if nothing is left to wait for."""
    state = model.state
    if not (model.pane is Pane.TABLE and isinstance(state, Waiting) and state.rest is Rest.OVER):
        return None
    is_choosing = turns.muggins_to_choose(solo.game) and not state.chosen
    if is_choosing or choice_to_coach(model, solo, context):
        return None
    return turns.by_itself(solo.game, state.chosen)


def _move_on(model: Model, solo: TableGame, context: Context) -> Model | Step[Model]:
    if not (game := _next_move(model, solo, context)):
        return model
    moved = replace(solo, game=game).played_at(context.now)
    return Step(at_moment(model, moved), table_games.saved(moved))


def end_pause(model: Model, solo: TableGame, context: Context) -> Model | Step[Model]:
    if not isinstance(model.state, Waiting):
        return model
    return _move_on(replace(model, state=replace(model.state, rest=Rest.OVER)), solo, context)


def take(
    model: Model, report: Report[Any], solo: TableGame, context: Context
) -> Model | Step[Model]:
    if isinstance(report.outcome, Working) or report.job != _wanted(model, solo, context):
        return model
    model = replace(model, report=report)
    match report.outcome:
        case MugginsError() as error:
            return Step(model, Tell(str(error)))
        case Advice() as advice:
            return _move_on(with_hint_picked(replace(model, advice=advice)), solo, context)
        case Judged(verdicts):
            return Step(model, *reviews.added(context.store, solo, verdicts, context.now))
        case cards if solo.game.deal.phase is Phase.THROW:
            return Step(model, table_games.saved(replace(solo, game=turns.throw(solo.game, cards))))
        case cards:
            assert isinstance(model.state, Waiting)
            return _move_on(replace(model, state=replace(model.state, chosen=cards)), solo, context)
