"""Which card to lay, and why."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from ...odds.holdings import HAND
from ...odds.work import Work
from ...referee.cards import Card
from ...referee.player_view import PlayerView
from ...referee.score_sheet import Score
from .. import near_hole
from ..winning.between_deals import as_chance, is_near, needs_of, rules_ignored, worth_in_words
from .belief import position_of
from .lead_plans import plans_for
from .opponent import Opponent, skilled
from .pile import EMPTY, Pile
from .search import Branch, Search
from .to_the_score import Endgame

_SEARCHS_SAY = 0.3  # beside the network's, in choosing a card near the hole
_CERTAIN = (0, 1)  # the search has tried every card that they could hold, so it is right on these
_TIE_DIGITS = 9  # nets that agree this far are equal, and the higher card is laid


class Reply(NamedTuple):
    """A card that the opponent may lay next."""

    rank: int
    chance: float
    points: int
    answer: int  # our best card then, or 0
    answer_points: int


@dataclass(frozen=True)
class LayOption:
    card: Card
    net: float  # our points less theirs, from this card to the end of the play
    win: float | None
    points: int  # for the card itself
    replies: tuple[Reply, ...]  # the costliest first
    go: float  # the chance that they cannot play next

    def __repr__(self) -> str:
        return f"<Lay {self.card.face}: {worth_in_words(self.net, self.win)}>"


@dataclass(frozen=True)
class Lays:
    options: tuple[LayOption, ...]  # best first; none when the only move is to say go
    notes: tuple[str, ...] = ()  # on how the play was read, and on what the chances leave out
    at_the_hole: str = ""  # what decides the best card, when the game hole is near

    def __repr__(self) -> str:
        if not self.options:
            return "<Lays: none, say go>"
        return f"<Lays, best of {len(self.options)}: {self.options[0]!r}>"


def _chances(view: PlayerView, needs: Score, searched: dict[int, float]) -> dict[int, float]:
    """By rank. Near the hole, the search and the network each correct the other.

    Together they choose better than either. But the search promises too much, so the network says
    what the best card is worth. It has learned only the first cards and the choices.
    """
    is_learned = len(view.held) == HAND or len(searched) > 1
    if not (searched and is_near(needs) and is_learned and view.play.left(view.next_seat)):
        return searched
    learned = near_hole.lay_chances(view, needs)
    merits = [
        chance
        if chance in _CERTAIN
        else _SEARCHS_SAY * chance + (1 - _SEARCHS_SAY) * learned[rank].against_the_field
        for rank, chance in searched.items()
    ]
    stated = near_hole.as_stated(merits, [learned[rank] for rank in searched])
    return dict(zip(searched, stated, strict=True))


@cache
def _search_for_points(opponent: Opponent) -> Search:
    """Without a score the goal never changes, so each question builds on the last."""
    return Search(opponent)


def rank_lays(
    view: PlayerView, score: Score | None = None, opponent: Opponent | None = None
) -> Work[Lays]:
    """For a player whose turn it is, in two-player six-card."""
    needs = needs_of(score, view.play.rules) if score else None
    opponent = opponent or skilled()
    position = position_of(view, opponent, needs)
    yield 0
    if needs:
        search = Search(opponent, Endgame(view, position.belief, needs).goal)
    else:
        search = _search_for_points(opponent)
        search.forget_if_full()
    yield 0
    plans = plans_for(position.mine) if position.pile is EMPTY else None
    outlooks = yield from search.outlooks(position, plans)
    pile, options = position.pile, []
    searched = {rank: as_chance(outlook.played_for) for rank, outlook in outlooks.items()}
    wins = _chances(view, needs, searched) if needs else {}
    for card in view.held:
        if card.rank in outlooks:
            played_for, carried, branches = outlooks[card.rank]
            win, net = wins.get(card.rank), carried if needs else played_for
            replies = _replies(pile.after(card.rank), branches)
            go = sum(branch.chance for branch in branches if not branch.rank)
            options.append(LayOption(card, net, win, pile.points[card.rank], replies, go))
    options.sort(
        key=lambda lay: (lay.win or 0, round(lay.net, _TIE_DIGITS), lay.card.rank), reverse=True
    )
    return Lays(tuple(options), rules_ignored(score, view.play.rules))


def _replies(pile: Pile, branches: tuple[Branch, ...]) -> tuple[Reply, ...]:
    replies = [
        Reply(rank, chance, pile.points[rank], answer, answer and pile.after(rank).points[answer])
        for rank, chance, _, answer in branches
        if rank
    ]
    return tuple(sorted(replies, key=lambda reply: -reply.chance * reply.points))
