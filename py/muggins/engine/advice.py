"""The advice for a player's own view of a game, with throws and cards in one shape.

The game against Muggins, the review and the drills all ask here.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ..coach import reasons
from ..coach.hole_reasons import explained_lays, explained_throws
from ..odds.work import Work
from ..referee.cards import Card
from ..referee.player_view import PlayerView
from ..referee.score_sheet import Score
from .pegging.lays import Lays
from .throwing.throws import TIE_POINTS, TIE_WIN, Discards
from .winning.between_deals import is_near, needs_of

# This names the engine, so that a stored review is never shown for another. A test works it out
# from the tables and from sample answers, and fails until it is changed here.
ENGINE = "7dfbcfc5"
_TIE_NEAR_THE_HOLE = 0.005  # the networks' chances are rougher than the search's
_REMEMBERED = 12
_answers: dict[PlayerView, "Advice"] = {}


class Option(NamedTuple):
    cards: tuple[Card, ...]  # a throw, or the one card to lay
    win: float  # 0 where the view has no score
    net: float


def score_of(view: PlayerView) -> Score | None:
    return (view.scores[0], view.scores[1]) if view.scores else None


def tie_margin(view: PlayerView) -> float:
    """Two moves that are closer than this are as good as each other."""
    if (score := score_of(view)) is None:
        return TIE_POINTS
    return _TIE_NEAR_THE_HOLE if is_near(needs_of(score, view.play.rules)) else TIE_WIN


class Advice(NamedTuple):
    view: PlayerView
    found: Discards | Lays

    @property
    def options(self) -> list[Option]:
        """The best is first."""
        if isinstance(self.found, Discards):
            return [Option(one.throw, one.win or 0, one.net) for one in self.found.options]
        return [Option((one.card,), one.win or 0, one.net) for one in self.found.options]

    @property
    def best(self) -> Option:
        return self.options[0]

    def option(self, cards: Sequence[Card]) -> Option:
        return next(one for one in self.options if sorted(one.cards) == sorted(cards))

    def cost(self, cards: Sequence[Card]) -> float:
        """What a move gives up: a chance of winning, or points where there is no score."""
        best, chosen = self.best, self.option(cards)
        return best.win - chosen.win if self.view.scores else best.net - chosen.net

    def is_right(self, cards: Sequence[Card]) -> bool:
        return self.cost(cards) < tie_margin(self.view)

    def why(self, instead_of: Sequence[Card] = ()) -> str:
        """Why the best move is best: beside another move, or else beside the next best."""
        ranks = sorted(card.rank for card in self.best.cards)
        others = [one for one in self.options if sorted(c.rank for c in one.cards) != ranks]
        is_other = instead_of and self.option(instead_of) != self.best
        rival = self.option(instead_of) if is_other else [*others, self.best][0]
        at = self.options.index(rival)
        if self.found.at_the_hole:
            return self.found.at_the_hole
        if isinstance(self.found, Discards):
            return reasons.compare(self.found.options[0], self.found.options[at], self.view.dealer)
        return reasons.compare_lays(self.found.options[0], self.found.options[at])


def advise(view: PlayerView) -> Work[Advice]:
    """A hint, the coach and the review may each ask about one position, so answers are kept."""
    if view not in _answers:
        score = score_of(view)
        found: Discards | Lays
        if view.is_throwing:
            found = yield from explained_throws(
                view.held, view.dealer, view.play.rules, "skilled", score
            )
        else:
            found = yield from explained_lays(view, score)
        _answers[view] = Advice(view, found)
        for old in list(_answers)[:-_REMEMBERED]:
            del _answers[old]
    return _answers[view]
