"""The chance of winning with a given throw, taking the deal's points in counting order."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import zip_longest
from math import ceil, exp
from operator import mul

from ...odds.crib import BEST_SHOW, Crib
from ...odds.hands import Hands
from ...odds.holdings import place_of
from ...referee.cards import JACK, Card
from ...referee.lazy_dict import LazyDict
from ...referee.rules import DEALER, HEELS, PONE
from ...referee.score_sheet import Score
from .. import tables
from ..tables import HUNDREDTHS
from ..winning.between_deals import as_chance, pone_wins_by_dealers_points

_WIDTH = 2 * BEST_SHOW + HEELS + 1  # every score of the dealer's hand and crib
# Two lists of chances are convolved by packing each into one integer, and multiplying those.
_SLOT = 64  # bits for one chance, which is the width of the "Q" that unpacks it
_UNIT = 1 << 30  # a certainty, small enough that the product of two fits a slot
_PRODUCT_SCALE = 1 / _UNIT**2


def show_chances(shows: list[list[int]], cut: int) -> list[float]:
    """The chance of each score with this rank of cut, from a table of self-played shows."""
    counts = shows[cut - 1]
    cases = sum(counts)
    return [count / cases for count in counts]


def _packed(chances: Sequence[float]) -> int:
    return sum([round(chance * _UNIT) << _SLOT * at for at, chance in enumerate(chances) if chance])


def _summed(one: int, other: int) -> list[float]:
    """The distribution of the sum of two packed scores, up to the highest that can be made."""
    product = one * other
    slots = product.to_bytes(ceil(product.bit_length() / _SLOT) * _SLOT // 8, "little")
    return [weight * _PRODUCT_SCALE for weight in memoryview(slots).cast("Q")]


def _mixed(cases: list[tuple[float, list[float]]]) -> list[float]:
    """The weighted sum of some distributions."""
    weights, rows = zip(*cases, strict=True)
    return [sum(map(mul, weights, column)) for column in zip_longest(*rows, fillvalue=0.0)]


class DealChances:
    def __init__(self, needs: Score, dealer: bool, crib: Crib) -> None:
        self.dealer, self.crib = dealer, crib
        self.pone_needs, self.dealer_needs = needs[::-1] if dealer else needs
        self._table = tables.winning()
        their_hands = self._table.pone_hand if dealer else self._table.dealer_hand
        self._theirs: LazyDict[int, list[float]] = LazyDict(
            lambda cut: show_chances(their_hands, cut)
        )
        self._their_packed: LazyDict[int, int] = LazyDict(lambda cut: _packed(self._theirs[cut]))
        self._rows = LazyDict(self._row)
        self._most_pegged = max(pegged for _, pegged, _ in self._table.pegged)

    def _row(self, pone: int) -> list[list[float]]:
        """Pone's chance after scoring so many in the deal, by the dealer's pegs and then show."""
        early = self._most_pegged + HEELS + 1
        row = pone_wins_by_dealers_points(self.pone_needs - pone, self.dealer_needs, _WIDTH + early)
        return [row[pegged:] for pegged in range(early)]

    def _pegging(self, keep: Sequence[Card]) -> list[tuple[int, int, float]]:
        """Pone's and the dealer's pegs: the self-play counts, tilted to this hand's means."""
        for_pone, for_dealer = self._table.tilts[DEALER if self.dealer else PONE][
            place_of(c.rank for c in keep)
        ]
        found = [
            (pone, dealer, count * exp((for_pone * pone + for_dealer * dealer) / HUNDREDTHS))
            for pone, dealer, count in self._table.pegged
        ]
        mass = sum([weight for _, _, weight in found])
        return [(pone, dealer, weight / mass) for pone, dealer, weight in found]

    def _shows(self, throw: Sequence[Card], hands: Hands) -> dict[tuple[int, int], list[float]]:
        """By early heels and pone's hand: the chance of each total of dealer's hand and crib."""
        mine: dict[int, dict[int, float]] = defaultdict(dict)
        for (cut, points), chance in hands.items():
            mine[cut][points] = chance
        by_cut = []
        for cut, scores in mine.items():
            own = [scores.get(points, 0) for points in range(max(scores) + 1)]
            pone = self._theirs[cut] if self.dealer else own
            dealer = _packed(own) if self.dealer else self._their_packed[cut]
            totals = _summed(dealer, _packed(self.crib.chances(throw, Card(cut))))
            heels = HEELS if cut == JACK else 0
            if self.dealer_needs > self._most_pegged + HEELS:  # too far off for the order to matter
                totals, heels = [0.0] * heels + totals, 0
            by_cut.append((heels, pone, totals))
        # For each score of pone's hand: its chance with each cut, and the totals with that cut.
        parts: dict[tuple[int, int], list[tuple[float, list[float]]]] = defaultdict(list)
        for heels, pone, totals in by_cut:
            for points, chance in enumerate(pone):
                if chance:
                    # Every score that takes pone out is as good as the next.
                    parts[heels, min(points, self.pone_needs)].append((chance, totals))
        return {key: _mixed(cases) for key, cases in parts.items()}

    def _pone_out_first(self, dealer_needs: int) -> float:
        """When both players peg enough to go out."""
        first = self._table.pone_first
        chance = first[min(self.pone_needs, len(first)) - 1][min(dealer_needs, len(first)) - 1]
        return chance / HUNDREDTHS

    def win(self, keep: Sequence[Card], throw: Sequence[Card], hands: Hands) -> float:
        pegging, pone_wins = self._pegging(keep), 0.0
        for (heels, hand), totals in self._shows(throw, hands).items():
            needs, mass = self.dealer_needs - heels, sum(totals)
            if needs <= 0:
                continue
            totals = totals[:needs]  # beyond this the dealer is out, unless pone was first
            for pone, dealer, chance in pegging:
                if dealer >= needs:
                    if pone >= self.pone_needs:
                        pone_wins += chance * mass * self._pone_out_first(needs)
                elif pone + hand >= self.pone_needs:
                    pone_wins += chance * mass
                else:
                    row = self._rows[pone + hand][heels + dealer]
                    pone_wins += chance * sum(map(mul, totals, row))
        return as_chance(1 - pone_wins if self.dealer else pone_wins)
