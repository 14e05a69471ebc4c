"""The advice as it ships, and the baselines that it is measured against."""

from dataclasses import replace
from functools import lru_cache
from math import comb
from pathlib import Path

from muggins.engine.advice import advise
from muggins.odds.habits import by_the_book
from muggins.odds.pack import Pack
from muggins.odds.work import finish
from muggins.referee.cards import RANKS, Card
from muggins.referee.play_scoring import count_of, fits, pegs_for
from muggins.referee.player_view import PlayerView
from muggins.solo.levels import LEVELS, choose
from tools.arena.rival import rival
from tools.arena.table import Hand, Player


# Duplicate deals ask the same questions again.
@lru_cache(maxsize=64)
def advised_throw(view: PlayerView) -> tuple[Hand, float | None]:
    """The best throw at the view's score, if it has one, and its chance of winning."""
    best = finish(advise(view)).options[0]
    return best.cards, best.win


@lru_cache(maxsize=64)
def advised_lay(view: PlayerView) -> tuple[Card, float | None]:
    best = finish(advise(view)).options[0]
    return best.cards[0], best.win


def throw_for_points(view: PlayerView) -> Hand:
    return advised_throw(replace(view, scores=()))[0]


def _points(pile: tuple[int, ...], rank: int) -> int:
    if not fits(rank, count_of(pile)):
        return 0
    return sum(peg.points for peg in pegs_for((*pile, rank)))


def greedy(view: PlayerView) -> Card:
    """The most points now, and on a tie the highest rank."""
    return max(view.playable, key=lambda card: (_points(view.play.ranks, card.rank), card.rank))


def one_ply(view: PlayerView) -> Card:
    """Points now, less the expected best reply from a hand drawn from the unseen cards."""
    play, pack = view.play, Pack([*view.own, *view.play.laid_by(view.next_seat)])
    held = 0 if play.pending_go else play.left(view.next_seat)

    def worth(card: Card) -> tuple[float, int]:
        ranks = (*play.ranks, card.rank)
        risk, rest = 0.0, pack.size
        replies = [(_points(ranks, rank), rank) for rank in RANKS if pack.left[rank]]
        for points, rank in sorted(replies, reverse=True):
            best = comb(rest, held) - comb(rest - pack.left[rank], held)
            risk += points * best / comb(pack.size, held)
            rest -= pack.left[rank]
        return round(_points(play.ranks, card.rank) - risk, 9), card.rank

    return max(view.playable, key=worth)


def _level(name: str) -> Player:
    return Player(
        lambda view: finish(choose(view, name)), lambda view: finish(choose(view, name))[0]
    )


PLAYERS = {name: _level(name) for name in LEVELS} | {
    "points": Player(throw_for_points, lambda view: advised_lay(replace(view, scores=()))[0]),
    "score": Player(lambda view: advised_throw(view)[0], lambda view: advised_lay(view)[0]),
    "greedy": Player(throw_for_points, greedy),
    "one-ply": Player(throw_for_points, one_ply),
    "book": Player(throw_for_points, by_the_book),
}


def player(name: str) -> Player:
    """One of those above, or the advice of the checkout in that folder."""
    return PLAYERS[name] if name in PLAYERS else rival(Path(name))
