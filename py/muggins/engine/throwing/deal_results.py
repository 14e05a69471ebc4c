"""How a game may end after a given throw, taking the deal's points in counting order."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from math import exp
from operator import mul

from muggins.engine import tables
from muggins.engine.winning.between_deals import by_dealers_points
from muggins.engine.winning.correction import DEALERS_THROW, PONES_THROW, odds_factor
from muggins.engine.winning.packed import SLOT, UNIT, Packed, average, packed, rescaled, slots_of
from muggins.engine.winning.results import Chances, ending
from muggins.odds.crib import BEST_SHOW, Crib
from muggins.odds.hands import Hands
from muggins.odds.holdings import place_of
from muggins.referee.cards import JACK, Card
from muggins.referee.lazy_dict import LazyDict
from muggins.referee.rules import DEALER, HEELS, PONE
from muggins.referee.score_sheet import Score

Pegging = Sequence[tuple[int, int, float]]  # pone's points in the play, the dealer's, the chance
# By his heels and pone's hand: the chance of each total of the dealer's hand and crib.
Shows = Mapping[tuple[int, int], Packed]
ByCut = tuple[int, Sequence[float], Packed]  # the cut's rank, pone's hand, the dealer's total


class Race:
    """A race is one deal, which starts from what pone and the dealer need."""

    def __init__(
        self, needs: Score, after_deal: Callable[[int, int], list[Packed]] = by_dealers_points
    ) -> None:
        self.pone_needs, self.dealer_needs = needs
        self._rows: LazyDict[int, list[Packed]] = LazyDict(
            lambda scored: after_deal(self.pone_needs - scored, self.dealer_needs)
        )
        most = max(max(pone, dealer) for pone, dealer, _ in tables.winning().pegged)
        self._is_far_off = self.pone_needs > most + BEST_SHOW and self.dealer_needs > most + HEELS
        self._dealer_may_peg_out = self.dealer_needs <= most + HEELS

    def shows(self, by_cut: Iterable[ByCut]) -> Shows:
        """Return the chances of the dealer's total, by his heels and pone's hand.

        The chances of pone's hand and of the dealer's total multiply to those of the deal.
        """
        cases: dict[tuple[int, int], list[tuple[float, Packed]]] = defaultdict(list)
        for cut, pone, totals in by_cut:
            heels = HEELS if cut == JACK else 0
            if self._is_far_off:  # his heels may as well come last, which saves time
                totals, heels = totals << SLOT * heels, 0
            for points, chance in enumerate(pone):
                if chance:
                    # Every score that takes pone out is as good as the next.
                    cases[heels, min(points, self.pone_needs)].append((chance, totals))
        return {key: average(some) for key, some in cases.items()}

    def results(self, shows: Shows, tilts: Sequence[int], defence: Sequence[int]) -> Packed:
        """Return pone's results, in units of UNIT squared.

        Pone counts first. So with a hand that is enough, pone pegs only to hold the dealer down.
        """
        if not self._dealer_may_peg_out:
            return self._results(pegging_with(tilts), shows)
        enough = {key: totals for key, totals in shows.items() if key[1] >= self.pone_needs}
        short = {key: totals for key, totals in shows.items() if key not in enough}
        parts = (short, ()), (enough, defence)
        return sum([self._results(pegging_with(tilts, held), some) for some, held in parts if some])

    def _results(self, pegging: Pegging, shows: Shows) -> Packed:
        results, scored = 0, defaultdict[int, Packed](int)  # the dealer's points, by pone's
        for heels in {heels for heels, _ in shows}:
            hands = {hand: totals for (early, hand), totals in shows.items() if early == heels}
            mass = sum(slots_of(sum(hands.values())))
            in_the_play, goes_on = self._play(pegging, heels)
            results += mass * in_the_play
            for pone, dealers in goes_on.items():
                pegged, pone_out = packed(dealers), 0
                for hand, totals in hands.items():
                    if pone + hand < self.pone_needs:
                        scored[pone + hand] += pegged * totals
                    else:
                        pone_out += totals
                if pone_out:
                    results += sum(slots_of(pone_out)) * self._pone_counts_out(dealers)
        for pone, dealers_points in scored.items():
            results += sum(map(mul, slots_of(rescaled(dealers_points)), self._rows[pone]))
        return results

    def _pone_counts_out(self, dealers: list[float]) -> Packed:
        """Return the results when pone's hand goes out. The dealer's show is never counted."""
        needs = self.dealer_needs
        return average((chance, ending(PONE, needs - pegs)) for pegs, chance in enumerate(dealers))

    def _play(self, pegging: Pegging, heels: int) -> tuple[Packed, dict[int, list[float]]]:
        """Return the results of games that end in the play, and the pegs in those that go on.

        Those pegs are the chance of each of the dealer's, by pone's.
        """
        pone_needs, needs = self.pone_needs, self.dealer_needs - heels
        if needs <= 0:
            return ending(DEALER, pone_needs), {}
        endings, goes_on = list[tuple[float, Packed]](), defaultdict[int, list[float]](list)
        for pone, dealer, chance in pegging:
            if pone < pone_needs and dealer < needs:
                row = goes_on[pone]
                row += [0.0] * (heels + dealer + 1 - len(row))
                row[heels + dealer] += chance
                continue
            # The loser's pegs are taken to come evenly among the winner's.
            first = 0 if pone < pone_needs else 1 if dealer < needs else self._pone_first(needs)
            if first:
                endings.append(
                    (chance * first, ending(PONE, needs - dealer * pone_needs // (pone + 1)))
                )
            if first < 1:
                pegged = pone * needs // (dealer + 1)
                endings.append((chance * (1 - first), ending(DEALER, pone_needs - pegged)))
        return average(endings), goes_on

    def _pone_first(self, dealer_needs: int) -> float:
        """Return the chance that pone is out first, when both players peg enough."""
        first = tables.winning().pone_first
        chance = first[min(self.pone_needs, len(first)) - 1][min(dealer_needs, len(first)) - 1]
        return chance / tables.HUNDREDTHS


def pegging_with(tilts: Sequence[int], defence: Sequence[int] = ()) -> Pegging:
    """Return the self-played results of the play, tilted by a keep and by pone's defence."""
    for_pone, for_dealer = (tilt / tables.HUNDREDTHS for tilt in tilts)
    held = {dealer: gain / tables.HUNDREDTHS for dealer, gain in enumerate(defence, 1)}
    found = [
        (pone, dealer, count * exp(for_pone * pone + for_dealer * dealer + held.get(dealer, 0)))
        for pone, dealer, count in tables.winning().pegged
    ]
    mass = sum([weight for _, _, weight in found])
    return [(pone, dealer, weight / mass) for pone, dealer, weight in found]


class DealResults:
    """This works out one six-card player's chances after each throw. Their own need is first."""

    def __init__(self, needs: Score, seat: int, crib: Crib) -> None:
        self._seat, self._crib = seat, crib
        self._odds_factor = odds_factor((PONES_THROW, DEALERS_THROW)[seat], needs)
        self._race = Race(needs if seat == PONE else (needs[1], needs[0]))
        table = tables.winning()
        their_hands = table.dealer_hand if seat == PONE else table.pone_hand
        theirs = LazyDict[int, list[float]](lambda cut: tables.show_chances(their_hands, cut))
        self._theirs = theirs
        self._theirs_packed: LazyDict[int, Packed] = LazyDict(lambda cut: packed(theirs[cut]))

    def after(self, keep: Sequence[Card], throw: Sequence[Card], hands: Hands) -> Chances:
        mine: dict[int, list[float]] = defaultdict(lambda: [0.0] * (BEST_SHOW + 1))
        for (cut, points), chance in hands.items():
            mine[cut][points] = chance
        by_cut = []
        for cut, own in mine.items():
            if self._seat == PONE:
                pone, dealer = own, self._theirs_packed[cut]
            else:
                pone, dealer = self._theirs[cut], packed(own)
            totals = rescaled(dealer * packed(self._crib.chances(throw, Card(cut))))
            by_cut.append((cut, pone, totals))
        table, kept = tables.winning(), place_of(card.rank for card in keep)
        defence = table.defence[kept] if self._seat == PONE else table.usual_defence
        results = self._race.results(
            self._race.shows(by_cut), table.tilts[self._seat][kept], defence
        )
        # Rare plays are left out of the table, so no throw is ever called certain.
        results += (ending(PONE, 1) + ending(DEALER, 1)) // UNIT
        return Chances.of(results, self._seat).with_odds(self._odds_factor)
