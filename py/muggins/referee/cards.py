"""Cards and the pack."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from .errors import ImpossibleError, quoted
from .words import plural

ACE, JACK, QUEEN, KING = 1, 11, 12, 13
RANKS = range(ACE, KING + 1)
SUITS = ("C", "D", "H", "S")

# These four are indexed by rank.
VALUES = (0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10)
LETTERS = " A23456789TJQK"
FACES = ("", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
RANK_NAMES = ("", *"ace two three four five six seven eight nine ten jack queen king".split())

SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
SUIT_SIGNS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠", "": ""}

# A card's `bits` hold a three-bit counter for each rank, each suit and each card of the pack.
# Adding the bits of a hand therefore tallies it, which is what makes a bare total fast.
# The sum of some cards' RANK_KEYs is their "rank key".
COUNTER_BITS = 3
COUNTER_MASK = 0b111
RANK_KEY = (0, *(1 << COUNTER_BITS * place for place in range(len(RANKS))))
SUIT_KEY = {suit: 1 << COUNTER_BITS * place for place, suit in enumerate(SUITS, len(RANKS))}
_FIRST_CARD_COUNTER = len(RANKS) + len(SUITS)


@dataclass(frozen=True, order=True, slots=True)
class Card:
    """A rank from 1 (ace) to 13 (king), and a suit: C, D, H, S, or "" when it was not given."""

    rank: int
    suit: str = ""
    bits: int = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        if type(self.rank) is not int or self.rank not in RANKS:
            raise ImpossibleError(f"A rank is a number from 1 to 13, not {quoted(self.rank)}.")
        if self.suit not in ("", *SUITS):
            raise ImpossibleError(f"A suit is C, D, H or S, not {quoted(self.suit)}.")
        bits = RANK_KEY[self.rank]
        if self.suit:
            place = _FIRST_CARD_COUNTER + len(SUITS) * (self.rank - 1) + SUITS.index(self.suit)
            bits += SUIT_KEY[self.suit] + (1 << COUNTER_BITS * place)
        object.__setattr__(self, "bits", bits)

    def __str__(self) -> str:
        return LETTERS[self.rank] + self.suit

    @property
    def value(self) -> int:
        """What the card adds to a fifteen or to the count."""
        return VALUES[self.rank]

    @property
    def face(self) -> str:
        """As printed on the card: 10♦."""
        return FACES[self.rank] + SUIT_SIGNS[self.suit]

    @property
    def name(self) -> str:
        """As said aloud: ten of diamonds."""
        rank = RANK_NAMES[self.rank]
        return f"{rank} of {SUIT_NAMES[self.suit]}" if self.suit else rank


PACK = tuple(Card(rank, suit) for rank in RANKS for suit in SUITS)


def rank_plural(rank: int) -> str:
    return "sixes" if rank == 6 else RANK_NAMES[rank] + "s"


def faces(cards: Iterable[Card], between: str = " ") -> str:
    return between.join(card.face for card in cards)


def check_one_pack(cards: Iterable[Card | None]) -> None:
    """Refuse cards that cannot all come from one pack. Unknown cards are passed over."""
    seen: set[Card] = set()
    alike: Counter[int] = Counter()
    for card in filter(None, cards):
        if card.suit and card in seen:
            raise ImpossibleError(f"The {card.name} ({card}) is there twice. Change one of them.")
        seen.add(card)
        alike[card.rank] += 1
        if alike[card.rank] > len(SUITS):
            raise ImpossibleError(
                f"That makes five {rank_plural(card.rank)}, and a pack has four. Change one."
            )


def check_size(what: str, cards: int, size: int) -> None:
    if cards != size:
        fault, cure = ("few", "Add") if cards < size else ("many", "Take out")
        raise ImpossibleError(
            f"Too {fault} cards: {what} has {size}, not {cards}. "
            f"{cure} {plural(abs(size - cards), 'card')}."
        )
