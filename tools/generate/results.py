"""The chance of each result before a deal, by dynamic programming over the two needs."""

from collections.abc import Iterator

from muggins.engine import tables
from muggins.engine.throwing.deal_results import ByCut, Race
from muggins.engine.winning.between_deals import MOST_IN_A_DEAL, swapped
from muggins.engine.winning.correction import BEFORE_THE_DEAL, odds_factor
from muggins.engine.winning.packed import Packed, packed, rescaled
from muggins.engine.winning.results import Chances, ending
from muggins.referee.cards import RANKS
from muggins.referee.rules import DEALER

_NO_TILT = (0, 0)


def _usual_shows() -> Iterator[ByCut]:
    table = tables.winning()
    cuts = sum(map(sum, table.pone_hand))
    for cut in RANKS:
        share = sum(table.pone_hand[cut - 1]) / cuts
        pone, dealer, crib = (
            tables.show_chances(shows, cut)
            for shows in (table.pone_hand, table.dealer_hand, table.crib)
        )
        yield cut, [share * chance for chance in pone], rescaled(packed(dealer) * packed(crib))


def table(reach: int) -> dict[str, object]:
    """Return the table, for needs up to `reach`.

    The dealer always pegs, so a deal leads only to needs that are worked out already.
    """
    defence, by_cut = tables.winning().usual_defence, list(_usual_shows())
    found: dict[tuple[int, int], Chances] = {}
    # By pone's need after a deal, and the dealer's. The seats then change.
    after = {pone: [ending(DEALER, pone)] for pone in range(1, reach + 1)}

    def by_dealers_points(pone: int, dealer: int) -> list[Packed]:
        row = after[pone]
        return [0, *(row[max(0, dealer - points)] for points in range(1, MOST_IN_A_DEAL + 1))]

    for both in range(2, 2 * reach + 1):
        needs = [
            (pone, both - pone) for pone in range(max(1, both - reach), min(reach, both - 1) + 1)
        ]
        for pone, dealer in needs:
            race = Race((pone, dealer), by_dealers_points)
            chances = Chances.of(race.results(race.shows(by_cut), _NO_TILT, defence))
            found[pone, dealer] = chances.with_odds(odds_factor(BEFORE_THE_DEAL, (pone, dealer)))
        for pone, dealer in needs:
            after[dealer].append(swapped(packed(found[pone, dealer])))
    parts = {
        "pone_wins": (0, 3),
        "pone_skunks": (1, 3),
        "pone_double_skunks": (2, 3),
        "dealer_skunks": (4, 6),
        "dealer_double_skunks": (5, 6),
    }
    needs_up = range(1, reach + 1)
    return {
        name: [
            [round(tables.WIN_SCALE * sum(found[a, b][start:stop])) for b in needs_up]
            for a in needs_up
        ]
        for name, (start, stop) in parts.items()
    }
