"""Whether a card fits in the play, and what it scores."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from .cards import KING, VALUES

LIMIT = 31


class PegKind(Enum):
    FIFTEEN = "fifteen"
    THIRTY_ONE = "thirty-one"
    ALIKE = "cards alike"
    RUN = "run"
    GO = "go"
    LAST_CARD = "last card"


_ALIKE = {2: "pair", 3: "three of a kind", 4: "four of a kind"}


class Peg(NamedTuple):
    """One thing that a card of the play scores for."""

    kind: PegKind
    points: int
    cards: int = 1  # how many of the last cards make it

    @property
    def reason(self) -> str:
        if self.kind is PegKind.ALIKE:
            return _ALIKE[self.cards]
        return f"run of {self.cards}" if self.kind is PegKind.RUN else self.kind.value


GO, LAST_CARD = Peg(PegKind.GO, 1), Peg(PegKind.LAST_CARD, 1)


def fits(rank: int, count: int) -> bool:
    """Whether a card may be laid on this count."""
    return count + VALUES[rank] <= LIMIT


def go_possible(count: int) -> bool:
    """Whether some card would not fit."""
    return not fits(KING, count)


def count_of(ranks: Sequence[int]) -> int:
    return sum([VALUES[rank] for rank in ranks])


def is_run(ranks: Sequence[int]) -> bool:
    return len(set(ranks)) == len(ranks) == max(ranks) - min(ranks) + 1 > 2


def pegs_for(ranks: Sequence[int]) -> tuple[Peg, ...]:
    """What the last of these cards scores, go apart. They are the cards of one count, in order."""
    found = []
    count = count_of(ranks)
    if count in (15, LIMIT):
        found.append(Peg(PegKind.FIFTEEN if count == 15 else PegKind.THIRTY_ONE, 2, len(ranks)))
    alike = 1
    while alike < len(ranks) and ranks[-1 - alike] == ranks[-1]:
        alike += 1
    if alike > 1:
        found.append(Peg(PegKind.ALIKE, alike * (alike - 1), alike))
    for length in range(len(ranks), 2, -1):
        if is_run(ranks[-length:]):
            found.append(Peg(PegKind.RUN, length, length))
            break
    return tuple(found)
