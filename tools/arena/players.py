"""The advice as it ships, and the baselines that it is measured against."""

from functools import lru_cache
from math import comb

from muggins.analysis.discard import rank_throws
from muggins.analysis.pack import Pack
from muggins.analysis.pegging import rank_lays
from muggins.analysis.sight import Sight
from muggins.analysis.winning import Score
from muggins.analysis.work import finish
from muggins.referee.cards import RANKS, Card
from muggins.referee.pegs import LIMIT, count_of, pegs_for
from muggins.referee.rules import STANDARD
from tools.arena.table import Hand, Player, fitting


# Duplicate deals ask the same questions again.
@lru_cache(maxsize=64)
def best_throw(hand: Hand, dealer: bool, score: Score | None) -> Hand:
    return finish(rank_throws(hand, dealer, STANDARD, score=score)).options[0].throw


@lru_cache(maxsize=64)
def best_lay(sight: Sight, score: Score | None) -> Card:
    return finish(rank_lays(sight, score)).options[0].card


def throw_for_points(hand: Hand, dealer: bool, score: Score) -> Hand:
    return best_throw(hand, dealer, None)


def _points(ranks: tuple[int, ...]) -> int:
    return sum(peg.points for peg in pegs_for(ranks)) if count_of(ranks) <= LIMIT else 0


def greedy(sight: Sight, score: Score) -> Card:
    """The most points now, and on a tie the highest rank."""
    return max(
        fitting(sight), key=lambda card: (_points((*sight.play.ranks, card.rank)), card.rank)
    )


def one_ply(sight: Sight, score: Score) -> Card:
    """Points now, less the expected best reply from a hand drawn from the unseen cards."""
    play, pack = sight.play, Pack([*sight.own, *sight.laid_by(not sight.dealer)])
    held = 0 if play.pending_go else play.left(not sight.dealer)

    def worth(card: Card) -> tuple[float, int]:
        ranks = (*play.ranks, card.rank)
        risk, rest = 0.0, pack.size
        replies = [(_points((*ranks, rank)), rank) for rank in RANKS if pack.left[rank]]
        for points, rank in sorted(replies, reverse=True):
            best = comb(rest, held) - comb(rest - pack.left[rank], held)
            risk += points * best / comb(pack.size, held)
            rest -= pack.left[rank]
        return round(_points(ranks) - risk, 9), card.rank

    return max(fitting(sight), key=worth)


PLAYERS = {
    "points": Player(throw_for_points, lambda sight, score: best_lay(sight, None)),
    "score": Player(best_throw, best_lay),
    "greedy": Player(throw_for_points, greedy),
    "one-ply": Player(throw_for_points, one_ply),
}
