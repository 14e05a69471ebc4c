"""What a card pegs and what may come next, with each go and last card that is then sure."""

from collections.abc import Sequence

from muggins.engine.options import Reply
from muggins.referee.cards import VALUES
from muggins.referee.play_scoring import GO, LIMIT

from .pile import Pile, Ranks, without
from .search import Branch


def _with_go(pile: Pile, rank: int, others: Ranks) -> int:
    """Return a card's points, with the go if none of these other cards can follow it."""
    after = pile.after(rank)
    is_go = after.count > 0 and all(other > after.fits for other in others)
    return pile.points[rank] + (GO.points if is_go else 0)


def our_points(pile: Pile, rank: int, mine: Ranks, alone: bool = False) -> int:
    """Return what our card pegs. Its go is sure only if they have said go or have no cards."""
    if alone or pile.left == len(mine):
        return _with_go(pile, rank, without(mine, rank))
    return pile.points[rank]


def replies_to(pile: Pile, mine: Ranks, branches: Sequence[Branch]) -> tuple[Reply, ...]:
    """Return the opponent's replies, the costliest first."""
    replies = [
        Reply(
            rank,
            chance,
            _with_go(pile, rank, mine),
            answer,
            answer and our_points(pile.after(rank), answer, mine),
        )
        for rank, chance, answer in branches
        if rank
    ]
    return tuple(sorted(replies, key=lambda reply: -reply.chance * reply.points))


def _most_alone(pile: Pile, mine: Ranks) -> int:
    """Return the most that we can peg with all of these cards, which fit, and the go."""
    if not mine:
        return GO.points if pile.count else 0
    return max(pile.points[r] + _most_alone(pile.after(r), without(mine, r)) for r in mine)


def leaves_them_the_last_card(pile: Pile, mine: Ranks, need: int | None) -> bool:
    """Whether, if they must say go, we lay all that we hold and they then lay their last."""
    if pile.left - len(mine) != 1 or pile.count + sum(VALUES[rank] for rank in mine) > LIMIT:
        return False
    return need is None or _most_alone(pile, mine) < need
