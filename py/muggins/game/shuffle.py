"""The cards of a game, from its seed and nothing else.

Links hold seeds, so this must never change. It uses SHA-256 and not `random`, whose shuffle may
differ from one Python to the next.
"""

import re
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from itertools import pairwise
from random import Random

from muggins.referee.cards import PACK, Card
from muggins.referee.errors import NotationError, quoted


def new_seed(rng: Random) -> str:
    return f"{rng.getrandbits(64):016x}"


def check_seed(seed: str) -> None:
    if not re.fullmatch("[0-9a-z]{1,32}", seed):
        raise NotationError(f"A seed is 1 to 32 lower-case letters and digits, not {quoted(seed)}.")


def draw(seed: str, purpose: str) -> int:
    """Return a large number that is as good as random, and always the same."""
    return int.from_bytes(sha256(f"{seed}/{purpose}".encode()).digest())


@lru_cache(maxsize=32)
def pack_for(seed: str, deal: int) -> tuple[Card, ...]:
    """Deals are numbered from 1. Pack 0 is the one that is cut for the deal."""
    return tuple(sorted(PACK, key=lambda card: draw(seed, f"{deal}/{card}")))


@dataclass(frozen=True)
class Packs:
    """Where a game's cards come from. These are the cards that the page deals for the seed."""

    seed: str

    def for_deal(self, number: int, size: int) -> tuple[Card, ...]:
        """Return that many cards from the top of that deal's pack."""
        return pack_for(self.seed, number)[:size]


def cut_for_deal(seed: str) -> tuple[Card, Card]:
    """The player's card and Muggins'. On a tie they cut again, and the lower card deals."""
    cuts = list(pairwise(pack_for(seed, 0)))[::2]
    return next((ours, theirs) for ours, theirs in cuts if ours.rank != theirs.rank)
