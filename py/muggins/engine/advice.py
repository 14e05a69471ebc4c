"""The engine's only door: the library, the screens, the game, the review and the drills use it."""

from collections.abc import Sequence
from dataclasses import replace

from muggins.referee.cards import Card, check_size
from muggins.referee.play import Play
from muggins.referee.player_view import PlayerView
from muggins.referee.rules import PONE, Rules
from muggins.referee.score_sheet import Score
from muggins.work import Work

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
from .throwing.throws import OPPONENTS, rank_throws
from .winning.between_deals import needs_in, needs_of, rules_ignored
from .winning.outlook import after_cut, at_the_end, before_deal, from_the_pegs, in_show
from .winning.results import Chances, Payoff

__all__ = [
    "ENGINE", "OPPONENTS", "TIE_POINTS", "TIE_VALUE", "Advice", "Chances", "Discards",
    "LayOption", "Lays", "Option", "Payoff", "Reply",
    "ThrowOption", "advise", "after_cut", "at_the_end", "before_deal", "dealt_view",
    "from_the_pegs", "in_show", "is_tie", "needs_in", "needs_of", "rules_ignored",
]  # fmt: skip

# This names the engine, so that a stored review is never shown for another. A test works it out
# from the tables and from sample answers, and fails until it is changed here.
ENGINE = "a184fe65"
_REMEMBERED = 12
_answers: dict[tuple[PlayerView, str | None, str], Discards | Lays] = {}


def dealt_view(
    cards: Sequence[Card], dealer: bool, rules: Rules, score: Score | None = None
) -> PlayerView:
    """What a player sees before the throw. The score is theirs and then the opponent's."""
    check_size(f"a deal in {rules.game} play", len(cards), rules.form.dealt)
    seat = rules.form.dealer if dealer else PONE
    return PlayerView(seat, tuple(cards), Play(rules), scores=score or ())


def advise(
    view: PlayerView, scoring: str | None = None, opponent: str = "skilled"
) -> Work[Discards | Lays]:
    """Rank every move: by net points, or with a score by its value under the scoring.

    A hint, the coach and the review may each ask about one position, so answers are kept.
    """
    needs_in(view)  # a bad score is refused before it is used as a key
    # The cards are put in order, so that not even the rounding depends on how they were given.
    view = replace(view, held=tuple(sorted(view.held)), thrown=tuple(sorted(view.thrown)))
    question = view, scoring, opponent
    if question not in _answers:
        if view.is_throwing:
            _answers[question] = yield from rank_throws(view, scoring, opponent)
        else:
            _answers[question] = yield from rank_lays(view, scoring)
        for old in list(_answers)[:-_REMEMBERED]:
            del _answers[old]
    return _answers[question]
