"""Cards and chances, as they are said at a table."""

from collections.abc import Collection, Iterable
from fractions import Fraction

from muggins.odds.pack import NEGLIGIBLE
from muggins.referee.cards import ACE, FACES, JACK, KING, QUEEN, RANK_NAMES, Card
from muggins.referee.words import listed, number_word

LONGEST = 140  # characters in a reason
TEN_CARDS = {10, JACK, QUEEN, KING}
_SELDOM = 0.05
_FRACTIONS = [
    *(Fraction(1, times) for times in (2, 3, 4, 5, 6, 8, 10, 15, 20)),
    *(Fraction(times - 1, times) for times in (3, 4, 5, 10)),
    *(Fraction(times, 5) for times in (2, 3)),
]


def rank_word(rank: int) -> str:
    return RANK_NAMES[rank] if rank == ACE or rank >= JACK else FACES[rank]


def the(card: Card) -> str:
    return f"the {rank_word(card.rank)}"


def joined(cards: Collection[Card]) -> str:
    """Name some cards as "2-3-3-10", or a single one as "the 5"."""
    if len(cards) == 1:
        return the(*cards)
    return "-".join(FACES[card.rank] for card in sorted(cards))


def any_of(ranks: Iterable[int]) -> str:
    """Name any one of these ranks, as in "an 8 or 9" or "a 2 or any ten-card"."""
    some = set(ranks)
    tens = ["any ten-card"] if some >= TEN_CARDS else []
    single = sorted(some - TEN_CARDS if tens else some)
    article = "" if not single else "an " if single[0] in (ACE, 8) else "a "
    return article + listed([*map(rank_word, single), *tens], "or")


def how_often(chance: float) -> str:
    """Say a chance that is above zero in words, such as "about one time in four"."""
    if chance > 1 - NEGLIGIBLE:
        return "every time"
    if chance > 1 - _SELDOM:
        return "nearly always"
    if chance < _SELDOM:
        return "almost never"
    near = min(_FRACTIONS, key=lambda fraction: abs(fraction - chance))
    if near == Fraction(1, 2):
        return "about half the time"
    times = "time" if near.numerator == 1 else "times"
    return f"about {number_word(near.numerator)} {times} in {number_word(near.denominator)}"


def about_points(points: float) -> str:
    halves = round(2 * points)
    if halves < 2:
        return "about half a point" if halves else "a fraction of a point"
    whole = max(1, round(points))
    return "about a point" if whole == 1 else f"about {whole} points"
