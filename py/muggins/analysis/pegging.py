"""Which card to lay, and why."""

from dataclasses import dataclass
from typing import NamedTuple

from ..referee.cards import Card
from .endgame import Endgame
from .opponent import Opponent, skilled
from .piles import Pile
from .search import NET_POINTS, Branch, Search
from .sight import Sight
from .winning import Score, needs_of
from .work import Work


class Reply(NamedTuple):
    """A card that the opponent may lay next."""

    rank: int
    chance: float
    points: int
    answer: int  # our best card then, or 0
    answer_points: int


@dataclass(frozen=True)
class Lay:
    card: Card
    net: float  # our points less theirs, from this card to the end of the play
    win: float | None
    points: int  # for the card itself
    replies: tuple[Reply, ...]  # the costliest first
    go: float  # the chance that they cannot play next


@dataclass(frozen=True)
class Lays:
    options: tuple[Lay, ...]  # best first; none when the only move is to say go


def rank_lays(
    sight: Sight, score: Score | None = None, opponent: Opponent | None = None
) -> Work[Lays]:
    sight.check()
    needs = needs_of(score, sight.play.rules) if score else None
    opponent = opponent or skilled()
    position = sight.position(opponent)
    yield 0
    goal = Endgame(sight, position.belief, needs).goal if needs else NET_POINTS
    yield 0
    outlooks = yield from Search(opponent, goal).outlooks(position)
    pile, options = position.pile, []
    for card in sight.held:
        if card.rank in outlooks:
            worth, branches = outlooks[card.rank]
            win = round(min(1.0, max(0.0, worth.real)), 6) if needs else None
            replies = _replies(pile.after(card.rank), branches)
            go = sum(branch.chance for branch in branches if not branch.rank)
            net = worth.imag if needs else worth.real
            options.append(Lay(card, net, win, pile.points[card.rank], replies, go))
    options.sort(key=lambda lay: (lay.win or 0, round(lay.net, 9), lay.card.rank), reverse=True)
    return Lays(tuple(options))


def _replies(pile: Pile, branches: tuple[Branch, ...]) -> tuple[Reply, ...]:
    replies = [
        Reply(rank, chance, pile.points[rank], answer, answer and pile.after(rank).points[answer])
        for rank, chance, _, answer in branches
        if rank
    ]
    return tuple(sorted(replies, key=lambda reply: -reply.chance * reply.points))
