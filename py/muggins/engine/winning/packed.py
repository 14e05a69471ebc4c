"""A list of chances packed into one integer, so that a sum or a product works on all at once.

Multiplying two such integers gives the chances of the sum of two scores. Every rounding is upward,
so a thing that can happen never comes to look impossible.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from math import ceil
from struct import pack, unpack

Packed = int
SLOT = 64  # bits for one chance, which is the width of the "Q" that packs it
_UNIT_BITS = 30
UNIT = 1 << _UNIT_BITS  # a certainty, small enough that the product of two fits a slot


def joined(units: Sequence[int]) -> Packed:
    return int.from_bytes(pack(f"<{len(units)}Q", *units), "little")


def packed(chances: Iterable[float]) -> Packed:
    return joined([ceil(chance * UNIT) for chance in chances])


def slots_of(chances: Packed, size: int = 0) -> tuple[int, ...]:
    """Unpack the slots. Without a size, this stops at the last one that is not empty."""
    size = size or ceil(chances.bit_length() / SLOT)
    return unpack(f"<{size}Q", chances.to_bytes(size * SLOT // 8, "little"))


@cache
def _masks(size: int) -> tuple[int, int]:
    return joined([UNIT - 1] * size), joined([(1 << SLOT - _UNIT_BITS) - 1] * size)


def rescaled(product: Packed) -> Packed:
    """Bring a product of two chances from units of UNIT squared back to UNITs."""
    upward, keep = _masks(product.bit_length() // SLOT + 1)
    return (product + upward) >> _UNIT_BITS & keep


def average(cases: Iterable[tuple[float, Packed]]) -> Packed:
    """Return the sum of the cases, each weighed by the chance that comes with it."""
    return rescaled(sum([ceil(chance * UNIT) * case for chance, case in cases]))
