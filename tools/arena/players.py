"""The advice as it ships, and the baselines that it is measured against."""

from dataclasses import replace
from functools import lru_cache
from math import comb
from pathlib import Path

from muggins.coach.next_card import points_for
from muggins.engine.advice import Option, advise
from muggins.odds.pack import Pack
from muggins.odds.rules_of_thumb import by_the_book
from muggins.referee.cards import RANKS, Card
from muggins.referee.game_points import skunks_at
from muggins.referee.play_scoring import count_of, fits
from muggins.referee.player_view import PlayerView
from muggins.table.levels import LEVELS, choose
from muggins.work import finish
from tools.arena.rival import rival
from tools.arena.table import TARGET, Hand, Player


@lru_cache(maxsize=512)  # the second game of a pair asks many of the first one's questions
def _options(view: PlayerView, scoring: str | None) -> tuple[Option, ...]:
    return finish(advise(view, scoring)).options


def advised(view: PlayerView, scoring: str | None = None) -> Option:
    """Return the best move. Scorings share an answer where they cannot change the move."""
    can_be_skunked = any(skunks_at(TARGET - points) for points in view.scores)
    return _options(view, scoring if can_be_skunked else None)[0]


def playing_for(scoring: str | None) -> Player:
    return Player.of(lambda view: advised(view, scoring).cards)


def for_points(view: PlayerView) -> Hand:
    return advised(replace(view, scores=())).cards


def _points(pile: tuple[int, ...], rank: int) -> int:
    return points_for((*pile, rank)) if fits(rank, count_of(pile)) else 0


def greedy(view: PlayerView) -> Card:
    """Lay the card that pegs most now, and on a tie the highest."""
    return max(view.playable, key=lambda card: (_points(view.play.ranks, card.rank), card.rank))


def one_ply(view: PlayerView) -> Card:
    """Lay the card that pegs most, less the mean best reply from the unseen cards."""
    play, pack = view.play, Pack([*view.own, *view.laid_by_others])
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
    return Player.of(lambda view: finish(choose(view, name)))


PLAYERS = {name: _level(name) for name in LEVELS} | {
    "points": Player.of(for_points),
    "score": playing_for(None),
    "greedy": Player(for_points, greedy),
    "one-ply": Player(for_points, one_ply),
    "book": Player(for_points, by_the_book),
}


def player(name: str) -> Player:
    """Return the player of this name, or the advice of the checkout in this folder."""
    return PLAYERS[name] if name in PLAYERS else rival(Path(name))
