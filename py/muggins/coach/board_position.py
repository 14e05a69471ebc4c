"""Where the score leaves a player: each side against par, and whether to play on or off."""

from enum import Enum
from typing import NamedTuple

from muggins.engine.advice import TIE_POINTS, TIE_VALUE, Advice, LayOption, Option, ThrowOption
from muggins.referee.cards import JACK
from muggins.referee.player_view import PlayerView
from muggins.referee.rules import DEALER, HEELS, PONE, STANDARD

from . import par
from .measures import answer_points, reply_points
from .next_card import is_reply_against_us


class Plan(Enum):
    ON = "play on"  # take risks for points
    OFF = "play off"  # give little away


class BoardPosition(NamedTuple):
    surpluses: tuple[int, int] | None  # our holes past par as the deal began, and theirs
    by_par: Plan | None  # what par asks for, where it matters
    plan: Plan | None  # what the best move does for the score, or None if it goes against par
    for_points: Option | None  # the best move for points, if the score has changed the move

    @property
    def is_changed(self) -> bool:
        return self.for_points is not None


def _scores_at_the_deal(view: PlayerView) -> tuple[int, int]:
    """Return pone's score and the dealer's, without what this deal has pegged."""
    pegged = view.play.totals
    now = view.scores[::-1] if view.dealer else view.scores
    pone, dealer = now[PONE] - pegged[PONE], now[DEALER] - pegged[DEALER]
    if view.cut and view.cut.rank == JACK and view.rules.pegs_heels(dealer - HEELS):
        dealer -= HEELS
    return max(0, pone), max(0, dealer)


def _for_and_against(option: Option, view: PlayerView) -> tuple[float, float]:
    """Return the points that a move brings each side. A card is followed as far as our answer."""
    if isinstance(option, ThrowOption):
        ours, theirs = option.hand + option.pegging_for, option.pegging_against
        return (ours + option.crib, theirs) if view.has_crib else (ours, theirs + option.crib)
    assert isinstance(option, LayOption)
    if is_reply_against_us(view, option):
        return option.points + answer_points(option), reply_points(option)
    return option.points + reply_points(option), 0


def plan_of(move: Option, other: Option, view: PlayerView) -> Plan | None:
    """Return ON if a move brings both sides more points than another, and OFF if both fewer."""
    ours, theirs = _for_and_against(move, view)
    ours_instead, theirs_instead = _for_and_against(other, view)
    gained, given = ours - ours_instead, theirs - theirs_instead
    if gained >= TIE_POINTS and given > -TIE_POINTS:
        return Plan.ON
    return Plan.OFF if given <= -TIE_POINTS and gained < TIE_POINTS else None


def is_for_the_score(advice: Advice, other: Option) -> bool:
    """Whether the other move makes more points, and is worse only because of the score."""
    best = advice.best
    return other.net - best.net >= TIE_POINTS and best.worth - other.worth >= TIE_VALUE


def board_position(advice: Advice) -> BoardPosition | None:
    """Return None without a score or a move. Only six-card has a par."""
    view = advice.view
    if not (view.scores and advice.options):
        return None
    surpluses = plan = None
    if view.rules.form == STANDARD.form:
        pone, dealer = _scores_at_the_deal(view)
        by_seat = par.surpluses(pone, dealer, view.rules.game_hole)
        surpluses = by_seat[view.seat], by_seat[view.next_seat]
        if par.matters(pone, dealer, view.rules):
            plan = Plan.ON if surpluses[0] < 0 else Plan.OFF
    best, for_points = advice.best, advice.best_for_points
    if is_for_the_score(advice, for_points):
        return BoardPosition(surpluses, plan, plan_of(best, for_points, view), for_points)
    greediest = max(advice.options, key=lambda one: _for_and_against(one, view)[0])
    safest = min(advice.options, key=lambda one: _for_and_against(one, view)[1])
    rival = greediest if plan is Plan.ON else safest
    is_against_par = plan_of(best, rival, view) not in (plan, None)
    return BoardPosition(surpluses, plan, None if is_against_par else plan, None)
