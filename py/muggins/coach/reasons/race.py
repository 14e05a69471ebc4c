"""Who needs what, who counts first, and what that asks of a move."""

from dataclasses import dataclass
from functools import cached_property

from muggins.coach.board_position import Plan, board_position, plan_of
from muggins.coach.themes import Theme
from muggins.engine.advice import TIE_POINTS, TIE_VALUE, Advice, Option, needs_of
from muggins.odds.hands import hands_in_play
from muggins.referee.game_points import SKUNK, counts_skunks
from muggins.referee.player_view import PlayerView
from muggins.referee.rules import PONE

from . import facts as f
from .keeps import Keep

NEAR = 15  # a player who needs no more than this may well go out in this deal
USUAL_PEGS = 3  # what a player may hope to add in the play
_VERY_NEAR = 5  # a need that a hand nearly always meets
_PEGGABLE = 8  # a need that the play alone may meet
_WITH_THE_CRIB = 26  # a need that a hand and a crib together may well meet
_CLEAR_LEAD = 6
_WELL_AHEAD, _BEHIND = 0.8, 0.4  # chances of winning


@dataclass(frozen=True)
class Race:
    view: PlayerView
    needs: tuple[int, ...]  # ours, and then the other sides' in the order of play

    @staticmethod
    def of(view: PlayerView) -> "Race | None":
        return Race(view, needs_of(view.scores, view.rules)) if view.scores else None

    @property
    def ours(self) -> int:
        return self.needs[0]

    @property
    def theirs(self) -> int:
        """This is the need of the nearest other side."""
        return min(self.needs[1:])

    @property
    def counts_first(self) -> bool:
        return self.view.seat == PONE

    @property
    def they_count_first(self) -> bool:
        """Whether a player of the nearest other side shows before any of ours."""
        sides = len(self.needs)
        return (self.view.seat + self.needs.index(self.theirs, 1)) % sides < self.view.seat % sides

    @property
    def is_tight(self) -> bool:
        """Whether they may go out before we count again."""
        return self.theirs <= _WITH_THE_CRIB

    @property
    def must_peg(self) -> bool:
        """Whether they are all but sure to count out before our hand is shown."""
        return self.they_count_first and self.theirs <= _VERY_NEAR

    @property
    def crib_matters(self) -> bool:
        """Whether the crib may be counted. An opponent who is very near goes out without it."""
        dealers_need = self.needs[(self.view.rules.form.dealer - self.view.seat) % len(self.needs)]
        return self.view.has_crib or dealers_need > _VERY_NEAR

    @cached_property
    def hand(self) -> int | None:
        """In the play, this is the least that our hand will count."""
        if self.view.is_throwing or not self.view.cut:
            return None
        return min(points for _, points in hands_in_play(self.view))

    @property
    def has_enough(self) -> bool:
        """Whether we win unless they peg out."""
        return self.counts_first and self.hand is not None and self.hand >= self.ours

    def only_defends(self, keep: Keep) -> bool:
        return self.counts_first and keep.is_enough(self.ours)

    def turns_on_the_play(self, other: Keep) -> bool:
        """Whether no count can be what makes another keep better than this one."""
        return self.must_peg or other.is_enough(self.ours)

    def needs_of_us(self, plan: Plan | None = None) -> f.Needs:
        return f.Needs(True, self.ours, self.counts_first, plan)

    def needs_of_them(self, plan: Plan | None = None) -> f.Needs:
        return f.Needs(False, self.theirs, self.they_count_first, plan)

    def at_the_hole(self, plan: Plan | None, best: Keep | None) -> tuple[Theme, f.Score] | None:
        """Return what the last few holes ask for, if a move with this plan gives it."""
        has_enough = self.only_defends(best) if best else self.has_enough
        if has_enough:
            is_the_point = self.theirs <= NEAR and plan is not Plan.ON
            return (Theme.PEGGING_OUT, f.HandIsEnough(self.theirs)) if is_the_point else None
        if self.must_peg and self.ours <= _PEGGABLE and plan is not Plan.OFF:
            return Theme.PEGGING_OUT, f.MustPeg(self.ours, self.theirs)
        if plan is Plan.ON and self.counts_first and self.is_tight and self.hand is not None:
            short = self.ours - self.hand
            return (Theme.COUNTING_OUT, f.HandIsShort(short)) if short <= _PEGGABLE else None
        if plan is Plan.OFF and self.they_count_first and self.theirs <= NEAR:
            return Theme.PEGGING_OUT, self.needs_of_them()
        return None

    def in_the_last_holes(self, best: Keep | None) -> tuple[Theme, f.Score] | None:
        """Return the need that a reason must not be silent on, whatever the move does."""
        if best and self.only_defends(best) and self.theirs <= _PEGGABLE:
            return Theme.PEGGING_OUT, f.HandIsEnough(self.theirs)
        if self.must_peg:
            return Theme.PEGGING_OUT, self.needs_of_them()
        return (Theme.PEGGING_OUT, self.needs_of_us()) if self.ours <= _VERY_NEAR else None

    def by_the_board(self, plan: Plan | None) -> tuple[Theme, f.Score | None]:
        """Return why the score favours a move that gives up points, and has this plan."""
        lead = self.theirs - self.ours
        if self.they_count_first and self.theirs <= (_PEGGABLE if plan is Plan.ON else NEAR):
            return Theme.PEGGING_OUT, self.needs_of_them()
        if plan is Plan.OFF and self.is_tight:
            return Theme.PAR, self.needs_of_them(plan)
        if plan is Plan.ON and self.ours <= _WITH_THE_CRIB:
            return Theme.PAR, self.needs_of_us(plan)
        if abs(lead) >= _CLEAR_LEAD and plan is (Plan.OFF if lead > 0 else Plan.ON):
            return Theme.PAR, f.Lead(lead)
        if min(self.needs) > NEAR:
            return Theme.PAR, None
        return Theme.PAR, self.needs_of_us() if lead > 0 else self.needs_of_them()


def against_par(advice: Advice, other: Option, plan: Plan | None) -> f.AgainstPar | None:
    """Return where par leaves the player, if the best move does what it asks."""
    position = board_position(advice)
    if not (plan and position and position.surpluses and position.by_par is plan is position.plan):
        return None
    win = advice.best.win or 0
    if win > _WELL_AHEAD if plan is Plan.ON else win < _BEHIND:
        return None  # The cards of this deal have overtaken what par said as it began.
    agrees = plan_of(advice.best, other, advice.view) in (plan, None)
    return f.AgainstPar(*position.surpluses) if agrees else None


def same_at_par(advice: Advice) -> f.SameAtPar | None:
    """Return where par leaves the player, if it matters and has not changed the throw."""
    position = board_position(advice) if advice.view.is_throwing else None
    if not (position and position.by_par and position.surpluses) or position.is_changed:
        return None
    return f.SameAtPar(*position.surpluses)


def skunk_line(advice: Advice, other: Option, race: Race) -> f.SkunkLine | None:
    """Return the line, if it and not the win sets the moves apart.

    A move that loses points would be wrong with no skunk line, so it keeps its own reason.
    """
    best = advice.best
    if not (counts_skunks(advice.scoring) and best.chances and other.chances):
        return None
    wins, value = best.chances.win - other.chances.win, best.worth - other.worth
    if best.net - other.net >= TIE_POINTS or value < TIE_VALUE or 2 * wins >= value:
        return None
    saved = other.chances.skunked - best.chances.skunked
    is_ours = saved > best.chances.skunk - other.chances.skunk
    points = (race.ours if is_ours else race.theirs) - SKUNK
    return f.SkunkLine(is_ours, points) if points > 0 else None
