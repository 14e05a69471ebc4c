"""What the opponent is likely to hold, given what a player has seen."""

from collections.abc import Iterator

from muggins.odds.holdings import HAND, HOLDINGS, Weights
from muggins.odds.pack import Pack
from muggins.referee.errors import ImpossibleError
from muggins.referee.play import Laid, Play
from muggins.referee.play_scoring import fits
from muggins.referee.player_view import PlayerView
from muggins.referee.score_sheet import Score

from .opponent import FOR_POINTS, Opponent
from .pile import EMPTY, Pile, pile_of
from .search import Position


def _needs_at_the_cut(view: PlayerView, needs: Score) -> Score:
    """Return what each side needed before the play, given what they need now."""
    pegged = view.play.totals
    return needs[0] + pegged[view.seat], needs[1] + pegged[view.next_seat]


def _replayed(play: Play) -> Iterator[tuple[int, Laid, Pile]]:
    """Yield each card's place in the play, the card, and the pile that it was laid on."""
    pile, series = EMPTY, 0
    for at, laid in enumerate(play.plays):
        if laid.series > series:
            pile, series = pile.cleared(), laid.series
        yield at, laid, pile
        pile = pile.after(laid.card.rank)


def position_of(view: PlayerView, opponent: Opponent, needs: Score | None = None) -> Position:
    """Replay the cards, weighing each hand that the opponent may hold by how they played."""
    play = view.play
    # Later, a hand that shifted with the score could let a point hurt the player who gets it.
    is_early = play.left(view.next_seat) >= HAND - 1
    at_the_cut = _needs_at_the_cut(view, needs) if needs and is_early else None
    belief = opponent.prior(view.next_seat, Pack(view.own).left, at_the_cut)
    we_hold = they_hold = HAND
    for at, laid, pile in _replayed(play):
        if laid.player == view.seat:
            we_hold -= 1
        else:
            plays_on_alone = pile.count > 0 and play.plays[at - 1].player == laid.player
            against = 0 if plays_on_alone else we_hold
            # Their cards are read as laid for points at any score. Otherwise one hole more would
            # change what they seem to hold, and a point could hurt the player who gets it.
            rank = laid.card.rank
            belief = opponent.having_played(rank, pile, against, FOR_POINTS, they_hold, belief)
            they_hold -= 1
    belief = _after_gos(view, belief, they_hold)
    if not any(belief):
        raise ImpossibleError("No unseen cards fit what your opponent has said and played.")
    ranks = tuple(sorted(card.rank for card in view.held))
    return Position(pile_of(play), ranks, belief, play.pending_go)


def _after_gos(view: PlayerView, belief: Weights, size: int) -> Weights:
    """Return the belief without the holdings that could have played when they said go."""
    counts = [go.running for go in view.play.gos if go.player != view.seat]
    if not (counts and size):
        return belief
    lowest = min(counts)
    return [
        0 if fits(ranks[0], lowest) else weight
        for weight, ranks in zip(belief, HOLDINGS[size], strict=True)
    ]
