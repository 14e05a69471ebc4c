"""Whether a figure holds still from a player's throw to their first card."""

import random
from functools import partial
from typing import NamedTuple

from muggins.bots.table import deal_from
from muggins.engine.advice import ThrowOption, after_cut
from muggins.referee.moves import Cut, Lay, Throw
from muggins.referee.rules import DEALER, PONE
from muggins.referee.score_sheet import Score
from tools.arena import figures
from tools.arena.players import advised
from tools.arena.table import TARGET
from tools.batches import for_each_seed

STRETCHES = (range(60), range(60, 100), range(100, 112), range(112, TARGET - 2))  # of the board
_APART = 10  # the most holes between the players


class Jump(NamedTuple):
    """A jump is what the first card states, less what the throw stated."""

    points: float
    chance: float


def score_in(stretch: range, rng: random.Random) -> Score:
    pone = rng.choice(stretch)
    return pone, rng.choice([hole for hole in stretch if abs(hole - pone) <= _APART])


def jumps(stretch: range | None, seed: str) -> list[Jump]:
    """Return pone's jump and the dealer's in one deal. Without a stretch, there is no score.

    The throw's chance is the part that falls to this cut, which takes out the cut's luck.
    """
    rng = random.Random(seed)
    deal = start = deal_from(rng, score_in(stretch, rng) if stretch else ())
    throws = [advised(deal.seen_by(seat)) for seat in (PONE, DEALER)]
    for throw in throws:
        deal = deal.after(Throw(throw.cards))
    deal, found = deal.after(Cut()), []
    for seat, throw in enumerate(throws):
        assert isinstance(throw, ThrowOption)
        view = deal.seen_by(seat)
        first = advised(view)
        chance = first.worth - after_cut(view, start.seen_by(seat).scores).win if stretch else 0
        found.append(Jump(first.net - throw.pegging, chance))
        deal = deal.after(Lay(first.cards[0]))
    return found


def report(seed: str, deals: int) -> None:
    print("The first card's figure less the throw's: | pone | dealer |")
    for stretch in (None, *STRETCHES):
        where = f"chance, {stretch[0]} to {stretch[-1]}" if stretch else "points, no score"
        found = for_each_seed(f"{seed} steady {where}", partial(jumps, stretch), deals)
        said = [
            figures.gap([one.chance for one in seat])
            if stretch
            else figures.points([one.points for one in seat])
            for seat in zip(*found, strict=True)
        ]
        print(f"| {where} | {' | '.join(said)} |", flush=True)
