"""The cards of a game, from its seed and nothing else.

Links hold seeds, so this must never change. It uses SHA-256 and not `random`, whose shuffle may
differ from one Python to the next.
"""

import re
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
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
    """Return the shuffled pack for a deal, from 1. Pack 0 is the one that is cut for the deal."""
    return tuple(sorted(PACK, key=lambda card: draw(seed, f"{deal}/{card}")))


@dataclass(frozen=True)
class Packs:
    """Where a game's cards come from. These are the cards that the page deals for the seed."""

    seed: str

    def for_deal(self, number: int, size: int) -> tuple[Card, ...]:
        """Return that many cards from the top of that deal's pack."""
        return pack_for(self.seed, number)[:size]


def cut_for_deal(seed: str, players: int = 2) -> tuple[Card, ...]:
    """Return each player's card. The lowest deals, so on a tie for that they all cut again."""
    pack = pack_for(seed, 0)
    cuts = (pack[at : at + players] for at in range(0, len(pack) - players + 1, players))
    return next(cut for cut in cuts if _has_one_lowest([card.rank for card in cut]))


def _has_one_lowest(ranks: list[int]) -> bool:
    return ranks.count(min(ranks)) == 1
