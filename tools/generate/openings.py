"""Searches every lead and every reply to a lead. That gives the opponent's first card, and the
pegging value of each keep."""

from functools import partial
from typing import NamedTuple

import numpy as np

from muggins.engine.pegging.goal import NetPoints, PackedGoal, Pegged
from muggins.engine.pegging.opponent import FOR_POINTS, Opponent, skilled
from muggins.engine.pegging.pile import EMPTY
from muggins.engine.pegging.search import Position, Search
from muggins.engine.tables import OPENING_SCALE
from muggins.engine.winning.packed import SLOT, Packed
from muggins.odds.holdings import HOLDINGS, place_of
from muggins.referee.cards import RANKS, SUITS
from muggins.referee.rules import DEALER
from muggins.work import finish
from tools.batches import in_batches
from tools.generate.throwing import Array

SLACK = 0.1  # points: a strong player mixes cards that are about this close
CLOSE = 2 * SLACK  # a later round searches only the cards that were this close to the best
LEDS = range(len(RANKS) + 1)  # 0 stands for the lead itself


class NetAndOwn(PackedGoal):
    """This goal plays for net points, and carries our own points along."""

    def worth(self, pegged: Pegged) -> Packed:
        ours, theirs, _ = pegged
        return (ours - theirs << SLOT) + ours

    def read(self, worth: Packed) -> tuple[float, float]:
        """Return the net points and our own."""
        net, own = divmod(worth, 1 << SLOT)
        return net / self.whole_belief, own / self.whole_belief


class Book(NamedTuple):
    net: Array  # by card led, holding and rank laid; -inf where it is not held
    own: Array  # our own points, likewise
    met: Array  # by card led and holding: how often that lead is met, to any scale

    def means(self) -> tuple[Array, Array]:
        """Return the net and own points by seat and holding, after the best first card."""
        best = self.net.argmax(2)[:, :, None]
        shares = self.met[1:] / self.met[1:].sum(0)

        def by_role(values: Array) -> Array:
            chosen = np.take_along_axis(values, best, 2)[:, :, 0]
            return np.array([chosen[0], (chosen[1:] * shares).sum(0)])

        return by_role(self.net), by_role(self.own)

    def policy(self) -> Array:
        weights = np.exp((self.net - self.net.max(2, keepdims=True)) / SLACK)
        found: Array = weights / weights.sum(2, keepdims=True)
        return found


def unseen_with(mine: tuple[int, ...]) -> list[int]:
    """Return how many of each rank are left, for a player who has seen only this keep."""
    return [len(SUITS) - mine.count(rank) for rank in LEDS]


def _search(every: int, batch: tuple[int, range, Array]) -> Array:
    led, places, behind = batch
    opponent, goal = skilled(), NetAndOwn()
    search, found = Search(opponent, goal), np.zeros((len(places), 3, len(RANKS)))
    found[:, 0], last = -np.inf, (0.0, 0.0)
    for row, place, gaps in zip(found, places, behind, strict=True):
        mine = HOLDINGS[4][place]
        if place % every:  # outside the sample: its lowest card is worth what was last found
            row[:2, mine[0] - 1], row[2] = last, 1
            continue
        belief = opponent.prior(not led, unseen_with(mine))
        if led:
            belief = opponent.having_played(led, EMPTY, 4, FOR_POINTS, 4, belief)
        if not sum(belief):  # we hold all four of the rank led
            row[0, mine[0] - 1] = 0
            continue
        row[2] = sum(belief)
        position = Position(EMPTY.after(led) if led else EMPTY, mine, belief)
        close = [rank for rank in mine if gaps[rank - 1] <= CLOSE]
        for rank, outlook in finish(search.outlooks(position, only=close)).items():
            row[:2, rank - 1] = last = goal.read(outlook.worth)
        row[0] = np.where(gaps > CLOSE, row[0].max() - gaps, row[0])
    search.close()
    return found


def search_all(name: str, every: int, earlier: Book | None) -> Book:
    """One holding in `every` is searched. A card that was well behind keeps its earlier gap."""
    size, step = len(HOLDINGS[4]), len(HOLDINGS[4]) // 2
    behind = np.zeros((len(LEDS), size, len(RANKS)))
    if earlier:
        behind = earlier.net.max(2, keepdims=True) - earlier.net
    batches = [
        (led, range(at, at + step), behind[led, at : at + step])
        for led in LEDS
        for at in range(0, size, step)
    ]
    searched = in_batches(name, partial(_search, every), batches)
    found = np.concatenate(searched).reshape(len(LEDS), size, 3, -1)
    return Book(found[:, :, 0], found[:, :, 1], found[:, :, 2, 0])


def _answers(every: int, places: range) -> list[str]:
    search, found = Search(skilled(), NetPoints()), []
    for place in places:
        mine, outlooks, digits = HOLDINGS[4][place], {}, ""
        if place % every == 0:
            belief = skilled().prior(DEALER, unseen_with(mine))
            outlooks = finish(search.outlooks(Position(EMPTY, mine, belief)))
        for lead in dict.fromkeys(mine):
            branches = outlooks[lead].branches if outlooks else ()
            answers = {branch.rank: branch.answer for branch in branches}
            # A reply that is never expected gets the first card that is left.
            other = mine[mine[0] == lead]
            digits += "".join(str(mine.index(answers.get(reply, other))) for reply in RANKS)
        found.append(digits)
    return found


def lead_table(every: int) -> dict[str, object]:
    size, step = len(HOLDINGS[4]), len(HOLDINGS[4]) // 4
    places = [range(at, at + step) for at in range(0, size, step)]
    batches = in_batches("leads", partial(_answers, every), places)
    return {"answers": [digits for batch in batches for digits in batch]}


def policy_of(opponent: Opponent) -> Array:
    """Return first cards chosen by the features alone, with no thought for the rest of a hand."""
    held = np.array([[rank in ranks for rank in RANKS] for ranks in HOLDINGS[4]])
    tables = [(EMPTY.after(led), 3) if led else (EMPTY, 4) for led in LEDS]
    appeal = [opponent.appeal[pile, against, FOR_POINTS][1:] for pile, against in tables]
    weights = np.array(appeal)[:, None, :] * held
    found: Array = weights / weights.sum(2, keepdims=True)
    return found


def as_table(policy: Array) -> object:
    """Return the policy in whole sixtieths, laid out as the opponent model reads it."""
    edges = np.rint(OPENING_SCALE * policy.cumsum(2)).astype(int)
    shares = np.diff(edges, axis=2, prepend=0)
    places = {rank: [place_of((*rest, rank)) for rest in HOLDINGS[3]] for rank in RANKS}
    return [[shares[led, places[rank], rank - 1].tolist() for rank in RANKS] for led in LEDS]
