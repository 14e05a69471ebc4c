"""How well each keep holds the dealer down, when pone's hand is enough and nothing else matters."""

from functools import partial

import numpy as np

from muggins.engine import tables
from muggins.engine.pegging.goal import Pegged, PlainGoal
from muggins.engine.pegging.opponent import Stakes, skilled, stakes_of
from muggins.engine.pegging.pile import EMPTY
from muggins.engine.pegging.search import Position, Search
from muggins.engine.throwing.deal_results import pegging_with
from muggins.engine.winning.correction import THE_LEAD, odds_factor
from muggins.odds.holdings import HAND, HOLDINGS
from muggins.referee.rules import DEALER, PONE
from muggins.work import finish
from tools.batches import in_batches
from tools.generate.openings import unseen_with
from tools.generate.throwing import Array, ways_to_draw

_PONE_NEEDS = 4  # stands for any need that a hand can meet
_DEALER_NEEDS = range(2, tables.DEFENDED + 1)  # the dealer always pegs one
_LEAST_SHARE = 0.005  # no number of points is ruled out
_ROUNDED_TO = 4  # hundredths, which is finer than the estimate and keeps the table small


class HoldThem(PlainGoal):
    """This goal is the chance that the dealer pegs less than they need."""

    def __init__(self, need: int) -> None:
        self.need = need

    def after_ours(self, pegged: Pegged, points: int) -> Pegged:
        return pegged

    def stakes(self, pegged: Pegged) -> Stakes | None:
        left = self.need - pegged[1]
        return stakes_of((_PONE_NEEDS, left)) if left > 0 else None

    def worth(self, pegged: Pegged) -> float:
        return float(pegged[1] < self.need)


def _holds(every: int, batch: tuple[int, range]) -> list[float]:
    """Return each keep's chance after its best lead and the allowance, or 0 outside the sample."""
    need, places = batch
    needs, search = (_PONE_NEEDS, need), Search(skilled(), HoldThem(need))
    factor, found = odds_factor(THE_LEAD, needs), dict.fromkeys(places, 0.0)
    for place in places[::every]:
        mine = HOLDINGS[HAND][place]
        position = Position(EMPTY, mine, skilled().prior(DEALER, unseen_with(mine), needs))
        best = max(lead.worth for lead in finish(search.outlooks(position)).values())
        found[place] = best * factor / (best * factor + 1 - best)
    search.close()
    return list(found.values())


def _shares_for_points(tilts: list[int]) -> Array:
    """Return the chance that the dealer pegs 1, 2 and so on. The last is for DEFENDED or more."""
    _, dealer, chances = np.array(pegging_with(tilts)).T
    places = np.clip(dealer.astype(int), 1, tables.DEFENDED) - 1
    return np.bincount(places, chances, tables.DEFENDED).astype(float)


def _log_odds(defended: Array, usual: Array) -> object:
    """Return what turns the usual shares into the defended ones. The last share takes none."""
    gains = np.log(np.maximum(defended, _LEAST_SHARE) / np.maximum(usual, _LEAST_SHARE))
    steps = tables.HUNDREDTHS * (gains[..., :-1] - gains[..., -1:]) / _ROUNDED_TO
    return (_ROUNDED_TO * np.rint(steps).astype(int)).tolist()


def unfitted() -> dict[str, object]:
    """Return the tables of a pone who pegs for points to the last."""
    return {"defence": [[]] * len(HOLDINGS[HAND]), "usual_defence": []}


def table(every: int) -> dict[str, object]:
    """Return the tables of defence. One holding in `every` is searched."""
    usual = np.array([_shares_for_points(tilts) for tilts in tables.winning().tilts[PONE]])
    size, step = len(usual), len(usual) // 2
    batches = [
        (need, range(at, at + step)) for need in _DEALER_NEEDS for at in range(0, size, step)
    ]
    holds = np.reshape(in_batches("defence", partial(_holds, every), batches), (-1, size)).T
    # Defence never does worse than play for points, or a point more could hurt pone.
    holds = np.maximum.accumulate(np.maximum(holds, usual.cumsum(1)[:, :-1]), axis=1)
    defended = np.diff(holds, axis=1, prepend=0, append=1)
    kept = np.array(tables.discards().keeps[PONE]) * ways_to_draw(HAND)
    kept = kept / kept.sum()
    return {
        "defence": _log_odds(defended, usual),
        "usual_defence": _log_odds(kept @ defended, kept @ usual),
    }
