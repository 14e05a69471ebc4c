"""Chooses a reason from the engine's answer, with no further search."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from muggins.coach.board_position import is_for_the_score, plan_of
from muggins.coach.next_card import kept_after
from muggins.coach.phrases import TEN_CARDS
from muggins.coach.themes import ON_THE_BOARD, Theme
from muggins.engine.advice import Advice, LayOption, Option, ThrowOption, is_tie
from muggins.referee.cards import Card

from . import facts as f
from .cards import leaves_a_ten, why_card
from .facts import Margin, Offset, Part
from .finding import Finding
from .keeps import Keep
from .race import NEAR, Race, against_par, same_at_par, skunk_line
from .throws import gives_a_five, why_throw
from .value import Reason
from .voice import Move

_SMALL_POINTS, _SMALL_VALUE = 0.5, 0.02  # a smaller gap is close
_LONG_SHOT = 0.03  # as a chance of winning, or of losing
# The part of the deal that each cause of a throw is about.
_PART_OF: dict[type, Offset] = {
    f.Nobs: Offset.CUT,
    f.GoodCuts: Offset.CUT,
    f.Reaches: Offset.CUT,
    f.InTheCrib: Offset.CRIB,
    f.ForThePlay: Offset.PLAY,
}


def reason(advice: Advice, beside: Sequence[Card] = ()) -> Reason:
    """Return why the best move is best, or what is wrong with the move beside it."""
    return _reason(advice, tuple(beside))


@lru_cache(maxsize=16)  # A screen asks for the same few reasons at every tap.
def _reason(advice: Advice, beside: tuple[Card, ...]) -> Reason:
    if not advice.options:
        return Reason((Theme.GENERAL,), *_whose(advice), cause=f.LittleInIt(Margin.GO))
    best = advice.best
    other = advice.option(beside) if beside else best
    if not is_tie(best, other):
        return _compared(advice, other)
    if _ranks(other) == _ranks(best):
        found = _for_the_best(advice)
        return replace(found, score=found.score or same_at_par(advice))
    return _little_in_it(advice, other, Margin.TIE)


def reason_for(advice: Advice, cards: Sequence[Card], loses_points: bool) -> Reason:
    """Return the reason for a move that was made, in a review."""
    chosen = advice.option(cards)
    if not advice.is_right(cards):
        return _compared(advice, chosen)
    if loses_points:
        return _little_in_it(advice, chosen, Margin.ONLY_POINTS)
    if all(advice.is_right(one.cards) for one in advice.options):
        return _little_in_it(advice, chosen, _all_tie(advice))
    others = (one for one in advice.options if one is not chosen)
    return _for_the_best(replace(advice, options=(chosen, *others)))


def runner_up(advice: Advice) -> Option:
    """Return the best move of other ranks, or the best itself if there is none."""
    others = (one for one in advice.options if _ranks(one) != _ranks(advice.best))
    return next(others, advice.best)


def _little_in_it(advice: Advice, other: Option, margin: Margin) -> Reason:
    return _between(advice, other, Theme.CLOSE, cause=f.LittleInIt(margin))


def _all_tie(advice: Advice) -> Margin:
    win = advice.best.win or 0
    if win > 1 - _LONG_SHOT:
        return Margin.ALL_BUT_WON
    return Margin.ALL_BUT_LOST if win < _LONG_SHOT else Margin.ANY_MOVE


def _ranks(option: Option) -> f.Ranks:
    return tuple(sorted(card.rank for card in option.cards))


def _whose(advice: Advice) -> tuple[str, int]:
    return advice.view.rules.game, advice.view.seat


def _move(option: Option, advice: Advice) -> Move:
    if isinstance(option, LayOption):
        return Move(option.cards, tuple(sorted(kept_after(advice.view, option))))
    assert isinstance(option, ThrowOption)
    return Move(option.cards, option.keep)


def _between(advice: Advice, other: Option, theme: Theme, cause: f.Cause | None) -> Reason:
    moves = _move(advice.best, advice), _move(other, advice)
    return Reason((theme,), *_whose(advice), *moves, cause=cause)


def _appeal(option: Option, advice: Advice) -> tuple[bool, int]:
    """Return what a player sees first: whether a keep is sure to go out, and the points."""
    if isinstance(option, LayOption):
        return False, option.points
    assert isinstance(option, ThrowOption)
    keep, race = Keep(option, advice.view), Race.of(advice.view)
    return bool(race and keep.is_enough(race.ours)), keep.sure


def _for_the_best(advice: Advice) -> Reason:
    """Set the best move beside the one that a player would ask about."""
    best, second, race = advice.best, runner_up(advice), Race.of(advice.view)
    if isinstance(best, LayOption) and race and best.points >= race.ours:
        return _compared(advice, second)
    if second is best:
        return _between(advice, best, Theme.GENERAL, f.LittleInIt(Margin.FORCED))
    obvious = max(advice.options, key=lambda one: _appeal(one, advice))
    if obvious is not best:
        return _compared(advice, obvious)
    if is_for_the_score(advice, advice.best_for_points):
        return _compared(advice, advice.best_for_points)
    if isinstance(best, LayOption) and _appeal(best, advice) > _appeal(second, advice):
        return _compared(advice, second)  # Points on the table are worth a word, even in a tie.
    worse = next((one for one in advice.options if not is_tie(best, one)), None)
    if worse is None:
        is_decided = race and len({_ranks(one) for one in advice.options}) > 2
        return _little_in_it(advice, second, _all_tie(advice) if is_decided else Margin.TIE)
    found = _compared(advice, worse)
    is_vague = found.theme in (Theme.GENERAL, Theme.CLOSE) and is_tie(best, second)
    return _little_in_it(advice, second, Margin.TIE) if is_vague else found


def _compared(advice: Advice, other: Option) -> Reason:
    best, view, race = advice.best, advice.view, Race.of(advice.view)
    keep: Keep | None = None
    aside: f.Aside | None = None
    if isinstance(best, ThrowOption) and isinstance(other, ThrowOption):
        keep, rival = Keep(best, view), Keep(other, view)
        finding, habit = why_throw(keep, rival, view, race), Theme.STARVING
        aside = f.GivesAFive() if gives_a_five(keep, rival, view) else None
    else:
        assert isinstance(best, LayOption)
        assert isinstance(other, LayOption)
        finding, habit = why_card(best, other, view, race), Theme.FIVE_OR_21
        aside = leaves_a_ten(best, other, view)
    theme, cause = (finding.theme, finding.cause) if finding else (Theme.GENERAL, None)
    if isinstance(cause, f.Measured) and cause.part is Part.LATER and _is_close(best, other):
        finding = cause = None  # It is too vague to be told of two close moves.
    found = _between(advice, other, theme, cause)
    if isinstance(cause, f.Takes) and cause.wins:
        return found
    found = replace(found, passed_up=_passed_up(advice, other, cause, race))
    if isinstance(found.passed_up, f.PegsMore) and theme not in ON_THE_BOARD:
        found = replace(found, themes=(Theme.DECLINING,))
    if race:
        found = _with_the_score(found, advice, other, race, finding, keep)
    if not found.cause:
        found = _with_no_cause(found, advice, other)
    return _with_the_habit(found, habit, aside, race) if aside else found


def _passed_up(
    advice: Advice, other: Option, cause: f.Cause | None, race: Race | None
) -> f.PassedUp | None:
    """Return what the other move has that the best lacks, with why that is not enough."""
    best, view = advice.best, advice.view
    (is_out, points), (other_is_out, more) = _appeal(best, advice), _appeal(other, advice)
    is_changed = is_for_the_score(advice, other)
    offset = Offset.SCORE if is_changed else _where(advice, other, cause)
    if is_tie(best, other):
        offset = Offset.NOTHING
    if race and other_is_out and not is_out:
        assert isinstance(other, ThrowOption)
        is_late = race.theirs <= NEAR and offset in (Offset.SCORE, Offset.PLAY)
        return f.SureToGoOut(len(Keep(other, view).cuts), Offset.TOO_LATE if is_late else offset)
    if more <= points:
        return f.BetterForPoints() if is_changed else None
    if isinstance(other, LayOption):
        return f.PegsMore((*view.play.ranks, other.card.rank), more, offset)
    if race and race.must_peg and offset is not Offset.NOTHING:
        offset = Offset.TOO_LATE
    return f.HoldsMore(more - points, Offset.ENOUGH if is_out and other_is_out else offset)


def _where(advice: Advice, other: Option, cause: f.Cause | None) -> Offset:
    """Return the part of the deal in which the best move wins back what it passes up."""
    best = advice.best
    if not (isinstance(best, ThrowOption) and isinstance(other, ThrowOption)):
        return Offset.PLAY
    sure, other_sure = (Keep(one, advice.view).sure for one in (best, other))
    gains = {
        Offset.CUT: best.hand - sure - (other.hand - other_sure),
        Offset.CRIB: (best.crib - other.crib) * (1 if advice.view.has_crib else -1),
        Offset.PLAY: best.pegging - other.pegging,
    }
    named = _PART_OF.get(type(cause))
    return named if named and gains[named] > 0 else max(gains, key=gains.__getitem__)


def _with_the_score(
    found: Reason,
    advice: Advice,
    other: Option,
    race: Race,
    finding: Finding | None,
    keep: Keep | None,
) -> Reason:
    """Add what the score asks for. It sets the theme only where it decides the move."""
    is_changed, does = is_for_the_score(advice, other), plan_of(advice.best, other, advice.view)
    plan = finding.plan if finding and finding.plan else does
    if skunk := skunk_line(advice, other, race):
        return replace(found, themes=(Theme.SKUNK,), score=skunk)
    if isinstance(found.cause, f.PutsThemOut) and not race.has_enough:
        return replace(found, score=replace(race.needs_of_them(), counts_first=False))
    if found.theme is Theme.COUNTING_OUT or isinstance(found.cause, f.PegsOut):
        counts_first = race.counts_first and found.theme is Theme.COUNTING_OUT
        return replace(found, score=replace(race.needs_of_us(), counts_first=counts_first))
    demand: tuple[Theme, f.Score | None] | None
    demand = race.at_the_hole(plan if finding or not race.has_enough else None, keep)
    is_planned = is_changed or (finding and finding.plan)  # Par must agree with the cause too.
    if not demand and is_planned and (par := against_par(advice, other, plan)):
        demand = Theme.PAR, par
    is_sure = isinstance(found.passed_up, f.SureToGoOut) and not is_tie(advice.best, other)
    if not demand and (is_changed or is_sure):
        demand = race.by_the_board(plan if plan is does else None)
    if not demand and finding and not is_tie(advice.best, other):
        demand = race.in_the_last_holes(keep)
    if not demand:
        return found
    is_repeated = isinstance(found.passed_up, f.HoldsMore) and isinstance(demand[1], f.HandIsEnough)
    if is_repeated and found.cause:
        demand = demand[0], race.needs_of_them()  # It has been said that either hand is enough.
    decides = is_changed or not found.cause
    return replace(found, themes=demand[:1] if decides else found.themes, score=demand[1])


def _is_close(best: Option, other: Option) -> bool:
    is_small = abs(best.net - other.net) < _SMALL_POINTS
    return is_small and (best.value is None or best.worth - other.worth < _SMALL_VALUE)


def _with_no_cause(found: Reason, advice: Advice, other: Option) -> Reason:
    best = advice.best
    if is_tie(best, other):
        margin = None if found.passed_up else f.LittleInIt(Margin.TIE)
        return replace(found, themes=(Theme.CLOSE,), cause=margin)
    is_slight = best.value is not None and best.worth - other.worth < _SMALL_VALUE
    if _is_close(best, other) or (is_slight and best.net <= other.net):
        return replace(found, cause=f.LittleInIt(Margin.CLOSE))
    part = Part.PLAY if advice.view.is_throwing else Part.LATER
    return replace(found, cause=f.Measured(part, 0))


def _with_the_habit(found: Reason, habit: Theme, aside: f.Aside, race: Race | None) -> Reason:
    """Add a fault that a player can see and drop, such as giving away a 5.

    Such a fault is always a theme, whatever else the move cost.
    """
    if found.theme is habit:
        return found
    themes = (found.theme, habit) if found.theme in ON_THE_BOARD else (habit, found.theme)
    is_idle = isinstance(aside, f.GivesAFive) and race and not race.crib_matters
    is_idle = is_idle or isinstance(found.score, f.HandIsEnough)
    is_said = isinstance(found.cause, f.Offers) and found.cause.ranks[-1] in TEN_CARDS
    return replace(found, themes=themes, aside=None if is_idle or is_said else aside)
