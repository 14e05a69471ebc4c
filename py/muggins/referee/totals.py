"""Bare totals for bulk work, from a table keyed by rank pattern."""

from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement

from .cards import (
    COUNTER_BITS,
    COUNTER_MASK,
    JACK,
    PACK,
    RANK_KEY,
    RANKS,
    SUIT_KEY,
    VALUES,
    Card,
    check_one_pack,
    check_size,
)
from .errors import NotationError
from .lazy_dict import LazyDict
from .rules import STANDARD, Rules, as_flag, check_rules

_ABOVE_ONE = 0b110  # the bits of a counter that are set only when it holds 2 or more
_PAIR_BITS = _ABOVE_ONE * sum(RANK_KEY)
_RANK_BITS = COUNTER_MASK * sum(RANK_KEY)
_SUIT_BITS = COUNTER_MASK * sum(SUIT_KEY.values())
_OWN_BIT = {card: card.bits & ~(_RANK_BITS | _SUIT_BITS) for card in PACK}
_NOBS = {"": 0} | {card.suit: bit for card, bit in _OWN_BIT.items() if card.rank == JACK}
_TWICE = _ABOVE_ONE * sum(_OWN_BIT.values())
_ONE_SUIT = [{size * key: suit for suit, key in SUIT_KEY.items()} for size in range(6)]


def patterns(size: int) -> Iterator[tuple[int, ...]]:
    """Every way that `size` cards can fall by rank, each in rising order."""
    for ranks in combinations_with_replacement(RANKS, size):
        if size < 5 or all(low != high for low, high in zip(ranks, ranks[4:], strict=False)):
            yield ranks


def key_of(ranks: Sequence[int]) -> int:
    return sum([RANK_KEY[rank] for rank in ranks])


def how_many(rank: int, key: int) -> int:
    """How many cards of this rank a rank key holds."""
    return key // RANK_KEY[rank] & COUNTER_MASK


def has_pair(key: int) -> bool:
    return bool(key & _PAIR_BITS)


def rank_parts(key: int) -> tuple[int, int, int]:
    """Points for fifteens, pairs and runs."""
    sums = 1  # byte n counts the groups of cards that add up to n
    pairs = runs = length = 0
    ways = 1
    for rank in RANKS:
        alike = key & COUNTER_MASK
        key >>= COUNTER_BITS
        if alike:
            if alike > 4:
                check_one_pack([Card(rank)] * alike)
            for _ in range(alike):
                sums += sums << 8 * VALUES[rank]
            pairs += alike * (alike - 1)
            length, ways = length + 1, ways * alike
        elif length:
            runs += length * ways if length > 2 else 0
            length, ways = 0, 1
    runs += length * ways if length > 2 else 0
    return 2 * (sums >> 8 * 15 & 255), pairs, runs


RANK_PARTS = LazyDict(rank_parts)
RANK_POINTS: LazyDict[int, int] = LazyDict(lambda key: sum(RANK_PARTS[key]))


def points_before_cut(keep: Sequence[Card], rules: Rules) -> int:
    is_flush = keep[0].suit and len({card.suit for card in keep}) == 1
    flush = rules.flush_points(crib=False, with_cut=False) if is_flush else 0
    return RANK_POINTS[key_of([card.rank for card in keep])] + flush


def total(hand: Sequence[Card], cut: Card, *, crib: bool = False, rules: Rules = STANDARD) -> int:
    """The score of a hand or crib, without its combinations."""
    held = 0
    try:  # this costs nothing until an argument is of the wrong type
        for card in hand:
            held += card.bits
        both = held + cut.bits
        if crib is not False:
            crib = as_flag("crib", crib)
        size = rules.held(crib)
        amiss = both & _TWICE or len(hand) != size
    except (AttributeError, TypeError):
        check_rules(rules)
        name, wanted = ("hand", "a list of Cards") if isinstance(cut, Card) else ("cut", "a Card")
        raise NotationError(f"{name} must be {wanted}. For text, use score().") from None
    if amiss:
        check_size("a crib" if crib else "a hand", len(hand), size)
        check_one_pack([*hand, cut])
    points = RANK_POINTS[both & _RANK_BITS]
    if held & _NOBS[cut.suit]:
        points += 1
    if suit := _ONE_SUIT[size].get(held & _SUIT_BITS):
        points += rules.flush_points(crib, with_cut=cut.suit == suit)
    return points
