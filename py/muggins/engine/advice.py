"""The engine's only door: the library, the screens, the game, the review and the drills use it."""

from collections.abc import Sequence
from dataclasses import replace

from muggins.referee.cards import Card, check_size
from muggins.referee.deal import Deal, Phase
from muggins.referee.play import Play
from muggins.referee.player_view import PlayerView
from muggins.referee.rules import PONE, Rules, check_number
from muggins.referee.score_sheet import Scores
from muggins.work import Work

from .cribs import OPPONENTS, CribTable, crib_share, crib_table
from .forms import lays as form_lays
from .forms import outlook as form_outlook
from .forms.race import result_of
from .needs import needs_in, needs_of, rules_ignored
from .options import (
    TIE_POINTS,
    TIE_VALUE,
    Advice,
    Discards,
    LayOption,
    Lays,
    Option,
    Reply,
    ThrowOption,
    is_tie,
)
from .pegging.lays import rank_lays
from .throwing.throws import rank_throws
from .winning import outlook
from .winning.results import Chances, Payoff

__all__ = [
    "ENGINE", "OPPONENTS", "TIE_POINTS", "TIE_VALUE", "Advice", "Chances", "CribTable", "Discards",
    "LayOption", "Lays", "Option", "Payoff", "Reply", "ThrowOption", "advise", "after_cut",
    "at_the_end", "before_deal", "crib_share", "crib_table", "dealt_view", "from_the_pegs",
    "in_show", "is_tie", "needs_in", "needs_of", "rules_ignored",
]  # fmt: skip

# This names the engine, so that a stored review is never shown for another. A test works it out
# from the tables and from sample answers, and fails until it is changed here.
ENGINE = "802e4051"
_REMEMBERED = 12
_answers: dict[tuple[PlayerView, str | None, str], Discards | Lays] = {}


def _is_searched(rules: Rules) -> bool:
    """Six-card has a full search. The other forms share one look-ahead."""
    return rules.game == "six-card"


def dealt_view(
    cards: Sequence[Card],
    dealer: bool,
    rules: Rules,
    score: Scores | None = None,
    seat: int | None = None,
) -> PlayerView:
    """Return what a player sees before the throw. Without a seat, they are the dealer or pone.

    The score is their own side's, and then the others' in the order of play.
    """
    check_size(f"a deal in {rules.game} play", len(cards), rules.form.dealt)
    if seat is None:
        seat = rules.form.dealer if dealer else PONE
    check_number("A seat", seat, PONE, rules.form.dealer)
    return PlayerView(seat, tuple(cards), Play(rules), scores=score or ())


def advise(
    view: PlayerView, scoring: str | None = None, opponent: str = "skilled"
) -> Work[Discards | Lays]:
    """Rank every move: by net points, or with a score by its value under the scoring.

    A hint, the coach and the review may each ask about one position, so answers are kept.
    """
    if view.scores:  # A bad score is refused before it is used as a key.
        needs_of(view.scores, view.rules)
    # The cards are put in order, so that not even the rounding depends on how they were given.
    view = replace(view, held=tuple(sorted(view.held)), thrown=tuple(sorted(view.thrown)))
    question = view, scoring, opponent
    if question not in _answers:
        if view.is_throwing:
            _answers[question] = yield from rank_throws(view, scoring, opponent)
        else:
            of_lays = rank_lays if _is_searched(view.rules) else form_lays.rank_lays
            _answers[question] = yield from of_lays(view, scoring)
        for old in list(_answers)[:-_REMEMBERED]:
            del _answers[old]
    return _answers[question]


def before_deal(scores: Scores, rules: Rules, seat: int = PONE) -> Chances:
    """Return a seat's chances before the cards are dealt. The scores start with pone's."""
    if _is_searched(rules):
        return outlook.before_deal(scores, rules, seat)
    return form_outlook.before_deal(scores, rules, seat)


def after_cut(view: PlayerView, score: Scores) -> Chances:
    """Return a player's chances once they have thrown and seen the cut.

    The score starts with their own, and is the one before his heels.
    """
    if _is_searched(view.rules):
        return outlook.after_cut(view, score)
    return form_outlook.after_cut(view, score)


def in_show(deal: Deal, seat: int) -> Chances:
    """Return a seat's chances once the play is over. The crib is hidden until it is counted."""
    if deal.winner is not None:
        return at_the_end(deal.scores, deal.rules, seat)
    if _is_searched(deal.rules):
        return outlook.in_show(deal, seat)
    return form_outlook.in_show(deal, seat)


def from_the_pegs(deal: Deal, seat: int) -> Chances:
    """Return a seat's chances at any point of a deal. Before the show it looks at no cards."""
    if deal.phase in (Phase.SHOW, Phase.OVER):
        return in_show(deal, seat)
    return before_deal(deal.scores, deal.rules, seat)


def at_the_end(scores: Scores, rules: Rules, seat: int = PONE) -> Chances:
    """Return a seat's result in a game that is over. The scores start with pone's."""
    needs = tuple(rules.game_hole - points for points in scores)
    return result_of(needs, needs.index(0), seat % rules.form.sides)
