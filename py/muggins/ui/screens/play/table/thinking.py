"""What the game works on between taps, and what it does when a thought or a pause ends."""

from dataclasses import replace
from typing import Any, NamedTuple

from muggins.coach.review.choices import Choice
from muggins.coach.review.review import judge_all, unjudged
from muggins.coach.review.verdicts import Verdict
from muggins.engine.advice import Advice, advise
from muggins.records.kinds import reviews, solo_games
from muggins.records.kinds.settings import PACES
from muggins.referee.deal import Phase
from muggins.referee.errors import MugginsError
from muggins.solo import guide, log, turns
from muggins.solo.game import YOU, SoloGame, Turn
from muggins.solo.levels import choose
from muggins.ui.runtime.jobs import Job, Report, Working, ask, job
from muggins.ui.runtime.screen import Context, Effect, Pause, Step, Tell
from muggins.work import Work

from .messages import Pane, Rested
from .model import Model, at_moment, choice_to_coach, coach_speaks, game_of, with_hint_picked

# A score takes longer to read than a plain card, and a ruling longer still.
_AFTER_A_SCORE, _AFTER_A_RULING = 1.7, 4
_WHEN_GUIDED = 1.6  # there is more to read


class Judged(NamedTuple):
    verdicts: dict[str, Verdict]


def _judge(choices: tuple[Choice, ...]) -> Work[Judged]:
    return Judged((yield from judge_all(choices)))


def _wanted(model: Model, game: SoloGame, context: Context) -> Job[Any] | None:
    """The most pressing first. The review is worked on only when nobody is waiting."""
    own = game.view(YOU) if game.turn in (Turn.THROW, Turn.LAY) else None
    last = choice_to_coach(model, game, context)
    asked = last[0] if last else own if model.wants_hint else None
    if asked and not (model.advice and model.advice.view.is_same_as(asked)):
        return job(advise, asked, game.scoring)
    if (theirs := turns.muggins_to_choose(game)) and not model.chosen:
        return job(choose, theirs, game.level, game.scoring)
    if own and not model.advice:
        return job(advise, own, game.scoring)
    if game.turn is Turn.CALL:  # a call that is still to be made would be judged as missed
        return None
    if game.deal.phase in (Phase.CUT, Phase.PLAY):  # taps come quickest here, so the review waits
        return None
    waiting = unjudged(game.transcript, reviews.verdicts_of(context.store, game))
    # The review is stored after each job, so a deal's waiting decisions are judged together.
    in_one_deal = tuple(choice for choice in waiting if choice.deal == waiting[0].deal)
    return job(_judge, in_one_deal) if waiting else None


def _seconds(game: SoloGame, context: Context) -> float:
    deal, pace = game.deal, PACES[context.settings.pace]
    if game.last_word.startswith(log.CALL):
        return pace * _AFTER_A_RULING
    pace *= _WHEN_GUIDED if game.guided else 1
    has_scored = deal.play.plays[-1].points if deal.play.plays else deal.entries
    return pace * _AFTER_A_SCORE if has_scored else pace


def follow_up(model: Model, context: Context) -> Model | Step[Model]:
    if not (game := game_of(model, context)):
        return model
    model = at_moment(model, game)
    report, run = ask(model.report, _wanted(model, game, context))
    effects: list[Effect] = [run._replace(at_once=False)]
    if not game.coached and coach_speaks(model, game, context):
        effects.insert(0, solo_games.saved(replace(game, coached=True)))
    is_at_table = model.pane is Pane.TABLE
    is_timed = game.turn is Turn.WAIT and not guide.waits_for_a_tap(game)
    if is_at_table and is_timed and not model.is_pausing:
        effects.insert(0, Pause(_seconds(game, context), Rested(model.moment)))
        model = replace(model, is_pausing=True)
    elif model.is_rested and _next_move(model, game, context):  # the coach was switched off
        effects.insert(0, Pause(0, Rested(model.moment)))
    return Step(replace(model, report=report), *effects)


def _next_move(model: Model, game: SoloGame, context: Context) -> SoloGame | None:
    """Muggins' move, or the cut or a go, once nothing is left to wait for."""
    if model.pane is not Pane.TABLE or game.turn is not Turn.WAIT or not model.is_rested:
        return None
    is_choosing = turns.muggins_to_choose(game) and not model.chosen
    if is_choosing or choice_to_coach(model, game, context):
        return None
    return turns.by_itself(game, model.chosen)


def move_on(model: Model, game: SoloGame, context: Context) -> Model | Step[Model]:
    moved = _next_move(model, game, context)
    if not moved:
        return model
    return Step(at_moment(model, moved), solo_games.saved(moved.played_at(context.now)))


def take(
    model: Model, report: Report[Any], game: SoloGame, context: Context
) -> Model | Step[Model]:
    if isinstance(report.outcome, Working) or report.job != _wanted(model, game, context):
        return model
    model = replace(model, report=report)
    match report.outcome:
        case MugginsError() as error:
            return Step(model, Tell(str(error)))
        case Advice() as advice:
            return move_on(with_hint_picked(replace(model, advice=advice), game), game, context)
        case Judged(verdicts):
            return Step(model, *reviews.added(context.store, game, verdicts, context.now))
        case cards if (view := turns.muggins_to_choose(game)) and view.is_throwing:
            return Step(model, solo_games.saved(turns.by_itself(game, cards)))
        case cards:
            return move_on(replace(model, chosen=cards), game, context)
