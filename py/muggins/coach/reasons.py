"""The one plain reason for a move. It is found in the engine's answer, with no further search.

The gap between two moves is split into parts, such as the hand, the crib and the play. The
largest part that the cards can explain gives the reason.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeVar

from muggins.engine.advice import (
    Advice,
    Discards,
    LayOption,
    Lays,
    Option,
    ThrowOption,
    advise,
    is_tie,
    needs_in,
)
from muggins.referee.cards import Card, faces
from muggins.referee.player_view import PlayerView
from muggins.referee.words import capital
from muggins.work import Work

from . import board_reasons as board
from . import play_reasons as play
from . import throw_reasons as throw
from .keeps import Keep
from .next_card import is_reply_against_us
from .phrases import about_points, fitted, joined, opened, the
from .themes import ON_THE_BOARD, Finding, Reason, Theme

A = TypeVar("A", bound=Advice)
_LEAST_PART = 0.02  # in points: a smaller difference explains nothing
_REAL_SHARE = 1 / 3  # of the gap, and of the largest part
_SMALL_POINTS, _SMALL_VALUE = 0.5, 0.02  # a smaller gap is close


class _Part(NamedTuple):
    """One part of the gap between the best move and another."""

    points: float
    attacks: bool  # it scores for us, as opposed to denying them
    find: Callable[[], Finding | None]
    plainly: str  # for when the cards do not show why, with a place for how {much} it differs


def _throw_parts(best: Keep, other: Keep, view: PlayerView) -> list[_Part]:
    ours, theirs = best.option, other.option
    hand, crib, pegs = (
        partial(find, best, other, view)
        for find in (throw.in_the_hand, throw.in_the_crib, throw.in_the_play)
    )
    in_crib = ours.crib - theirs.crib if view.has_crib else theirs.crib - ours.crib
    in_play = (ours.pegging or 0) - (theirs.pegging or 0)
    good, bad = _thrown(ours, theirs), _thrown(theirs, ours)
    to_crib = (
        "Your crib averages {much} more" if view.has_crib else "Their crib averages {much} less"
    )
    counts = f"After the cut, {best.name} averages {{much}} more than {other.name}."
    in_pegging = f"In the pegging, {best.name} tends to do {{much}} better than {other.name}."
    parts = [
        _Part(ours.hand - theirs.hand, True, hand, counts),
        _Part(in_crib, view.has_crib, crib, f"{to_crib} with {good} than with {bad}."),
        _Part(in_play, view.has_crib, pegs, in_pegging),
    ]
    if needs := needs_in(view):
        is_enough = min(best.scores + other.scores) >= needs[0]
        if is_enough or board.must_peg_out(view):
            return parts[-1:]  # only the play can change the result
    return parts


def _lay_parts(best: LayOption, other: LayOption, view: PlayerView) -> list[_Part]:
    now, safety = best.points - other.points, play.risk(other) - play.risk(best)
    answers = play.comeback(best) - play.comeback(other)
    can_reply = not view.play.alone and view.play.left(view.next_seat)
    go = best.go - other.go if can_reply else 0
    form, later = view.rules.form, play.later
    if form.players > 2:  # other cards come between the reply and our answer
        is_against = all(is_reply_against_us(view, lay) for lay in (best, other))
        safety, answers, go, later = safety if is_against else 0, 0, 0, _no_finding
    rest = best.net - other.net - now - safety / (form.sides - 1) - answers - go
    good, bad = the(best.card), the(other.card)
    after = f"after {good} than after {bad}."
    # These two parts rest on the opponent's habits, which no count of the cards would show.
    habits = "Going by what players tend to hold,"
    gives = f"{habits} {good} gives away {{much}} less than {bad}."
    return [
        _Part(points, attacks, partial(_with_points_now, find, best, other, view), plainly)
        for points, attacks, find, plainly in (
            (now, True, play.taking, f"You peg {{much}} more with {good} than with {bad}."),
            (safety, False, play.offering, gives),
            (answers, True, play.trapping, f"{habits} your next card pegs {{much}} more {after}"),
            (go, True, play.for_the_go, f"The go is likelier {after}"),
            (rest, True, later, f"The later cards tend to go {{much}} better for you {after}"),
        )
    ]


def _no_finding(best: LayOption, other: LayOption, view: PlayerView) -> Finding | None:
    return None


def _with_points_now(
    find: Callable[[LayOption, LayOption, PlayerView], Finding | None],
    best: LayOption,
    other: LayOption,
    view: PlayerView,
) -> Finding | None:
    """A player looks first at what a card pegs, so a lead in that is never left unsaid."""
    found = find(best, other, view)
    if best.points <= other.points or find is play.taking or not found:
        return found
    now = play.taking(best, other, view)
    return Finding(now.theme, fitted(now.praise, found.praise), fitted(now.blame, found.praise))


def _thrown(option: Option, rival: Option) -> str:
    is_alike = joined(option.cards) == joined(rival.cards)
    return faces(option.cards, " and ") if is_alike else joined(option.cards)


def _named(option: Option, rival: Option) -> str:
    if isinstance(option, LayOption):
        return the(option.card)
    return f"throwing {_thrown(option, rival)}"


def _is_close(best: Option, other: Option) -> bool:
    is_small = abs(best.net - other.net) < _SMALL_POINTS
    return is_small and (best.value is None or best.worth - other.worth < _SMALL_VALUE)


def _from_parts(advice: Advice, other: Option, parts: list[_Part]) -> Finding:
    best, view = advice.best, advice.view
    good, bad = capital(_named(best, other)), _named(other, best)
    parts = sorted((one for one in parts if one.points >= _LEAST_PART), key=lambda one: -one.points)
    if not parts:
        text = f"{good} wins more often than {bad} from this score."
        if not view.scores or (best.win or 0) <= (other.win or 0):
            text = f"{good} does a little better than {bad}."
        if view.scores and best.net < other.net:  # only the score makes it the better move
            skunk = board.skunk_at_stake(advice, other)
            text = opened(skunk, text)
            return Finding(Theme.SKUNK if skunk else Theme.PAR, text, text)
        return Finding(Theme.GENERAL, text, text)
    least = _REAL_SHARE * max(best.net - other.net, parts[0].points)
    findings = ((one, one.find()) for one in parts if one.points >= least)
    much = "a little" if parts[0].points < _SMALL_POINTS else about_points(parts[0].points)
    text = parts[0].plainly.format(much=much)
    vague = parts[0], Finding(Theme.GENERAL, text, text)
    part, found = next(((one, found) for one, found in findings if found), vague)
    theme, opening = Theme.SKUNK, board.skunk_at_stake(advice, other)
    is_changed = view.scores and best.net < other.net  # the score has changed the move
    if not opening and (is_changed or board.must_peg_out(view)):
        theme, opening = board.demand(view, part.attacks)
    praise, blame = (opened(opening, text) for text in (found.praise, found.blame))
    is_said = opening and praise != found.praise and blame != found.blame
    if is_said:
        return Finding(theme, praise, blame)
    if found.theme is Theme.GENERAL and _is_close(best, other) and part.points < 1:
        text = opened("It is close.", text)
        return Finding(Theme.GENERAL, text, text)
    return found


def _finding(advice: Advice, other: Option) -> Finding:
    best, view = advice.best, advice.view
    if isinstance(best, ThrowOption) and isinstance(other, ThrowOption):
        keeps = Keep(best, other, view), Keep(other, best, view)
        decisive, parts = board.counting_out(*keeps, view), _throw_parts(*keeps, view)
    else:
        assert isinstance(best, LayOption)
        assert isinstance(other, LayOption)
        decisive, parts = board.pegging_out(best, other, view), _lay_parts(best, other, view)
    return decisive or _from_parts(advice, other, parts)


def runner_up(advice: Advice) -> Option:
    """The best move of other ranks, or the best itself if there is none."""
    others = (one for one in advice.options if joined(one.cards) != joined(advice.best.cards))
    return next(others, advice.best)


def _for_the_best(advice: Advice) -> Reason:
    best, second = advice.best, runner_up(advice)
    if isinstance(best, LayOption) and (wins := board.going_out(best, advice.view)):
        return Reason(Theme.PEGGING_OUT, wins)
    if second is best:
        return Reason(Theme.GENERAL, "You have no other choice.")
    if not is_tie(best, second):
        found = _finding(advice, second)
        return Reason(found.theme, found.praise)
    close = f"{capital(_named(second, best))} is about as good."
    worse = next((one for one in advice.options if not is_tie(best, one)), None)
    if worse and (found := _finding(advice, worse)).theme is not Theme.GENERAL:
        return Reason(found.theme, fitted(found.praise, close))
    return Reason(Theme.CLOSE, f"It is close. {close}")


def reason(advice: Advice, beside: Sequence[Card] = ()) -> Reason:
    """Why the best move is best. Beside another move, it says what is wrong with that one."""
    if not advice.options:
        return Reason(Theme.GENERAL, "None of your cards fits.")
    best = advice.best
    other = advice.option(beside) if beside else best
    if is_tie(best, other):
        if joined(other.cards) == joined(best.cards):
            return _for_the_best(advice)
        theirs, ours = _named(other, best), _named(best, other)
        return Reason(Theme.CLOSE, f"It is close. {capital(theirs)} is about as good as {ours}.")
    found = _finding(advice, other)
    if (
        isinstance(best, LayOption)
        and isinstance(other, LayOption)
        and found.theme not in ON_THE_BOARD
    ):
        found = play.with_the_ten(found, best, other, advice.view)
    return Reason(found.theme, found.blame)


def _explained(advice: A) -> A:
    theme, why = reason(advice)
    near = board.standing(advice.view) if advice.options else ""
    decides = theme in (Theme.COUNTING_OUT, Theme.PEGGING_OUT)
    return replace(advice, why=why, at_the_hole=why if decides else near and f"{near} {why}")


def explained_lays(view: PlayerView, scoring: str | None = None) -> Work[Lays]:
    found = yield from advise(view, scoring)
    assert isinstance(found, Lays)
    return _explained(found)


def explained_throws(
    view: PlayerView, scoring: str | None = None, opponent: str = "skilled"
) -> Work[Discards]:
    found = yield from advise(view, scoring, opponent)
    assert isinstance(found, Discards)
    return _explained(found)
