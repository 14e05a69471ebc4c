"""What the networks for the game hole are shown. A change here needs them trained again."""

from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache
from itertools import accumulate, combinations, pairwise

from ..odds.crib import BEST_SHOW
from ..odds.holdings import HAND
from ..odds.pack import Pack
from ..referee.cards import KING, RANKS, SUITS, VALUES, Card
from ..referee.play_scoring import GO, LIMIT, fits
from ..referee.player_view import PlayerView
from ..referee.score_sheet import Score
from ..referee.totals import RANK_POINTS, key_of
from .network import Inputs
from .pegging.belief import needs_before, replayed
from .pegging.pile import EMPTY, Pile, pile_of
from .tables import NEAR

CLOSE = 5  # needs below this are also shown as a pair
PASSED_OVER = 0.75  # the doubt that they hold a card which would have pegged more than theirs did
WIDE_GAP = 3  # ranks that are further apart are shown as this far
FEW_PEGS = 3  # their hand is set against their need, and against it less 1 or 2 pegged
PIPS = VALUES[KING]


class Answer(IntEnum):
    """The best that we could do on their reply."""

    STUCK = 0
    BLANK = 1
    SCORES = 2
    MAKES_UP_THE_HAND = 3
    PEGS_OUT = 4


# The replies are also summed: by our answer, without and with points for them, and then by these.
GOES_OUT, TOO_HIGH, POINTS_GIVEN, POINTS_TAKEN = range(2 * len(Answer), 2 * len(Answer) + 4)
REPLY_SUMS = POINTS_TAKEN + 1


def _with_cut(ranks: Sequence[int], cut: int) -> int:
    """What a part of a hand makes with the cut."""
    return RANK_POINTS[key_of([*ranks, cut])]


def answers_lead(ranks: Sequence[int], led: int) -> bool:
    """Whether one of these cards would score on that lead."""
    return any(EMPTY.after(led).points[rank] for rank in ranks)


@lru_cache(maxsize=len(RANKS))
def share_with(ranks: tuple[int, ...], cut: int) -> list[float]:
    """By points: how often a hand with these ranks makes so many with this cut, suits apart."""
    if not ranks or ranks.count(cut) >= len(SUITS):
        return [0.0] * (NEAR + 1)
    ways, known = [0] * (BEST_SHOW + 1), key_of([*ranks, cut])
    for key, draws, _ in Pack(map(Card, [*ranks, cut])).draws(HAND - len(ranks)):
        ways[RANK_POINTS[known + key]] += draws
    return [sum(ways[points:]) / sum(ways) for points in range(NEAR + 1)]


def _at_score(seat: int, ours: int, theirs: int) -> Inputs:
    inputs = Inputs()
    inputs.one_of(seat * NEAR + ours - 1, 2 * NEAR)
    inputs.one_of(seat * NEAR + theirs - 1, 2 * NEAR)
    both = (min(ours, CLOSE) - 1) * CLOSE + min(theirs, CLOSE) - 1
    inputs.one_of(seat * CLOSE**2 + both, 2 * CLOSE**2)
    return inputs


def of_throw(keep: Sequence[Card], throw: Sequence[Card], seat: int, needs: Score) -> Inputs:
    """The hand's own points are left out, since the network has an output for each shortfall."""
    inputs, kept = _at_score(seat, *needs), sorted(card.rank for card in keep)
    values, thrown = [VALUES[rank] for rank in kept], [card.rank for card in throw]
    firsts_then_repeats = [r - 1 + len(RANKS) * (r in kept[:at]) for at, r in enumerate(kept)]
    inputs.some_of(firsts_then_repeats, 2 * len(RANKS))
    for cards, count in enumerate(accumulate(values), 1):
        inputs.one_of(count - 1, PIPS * cards)
    inputs.some_of([one + other - 1 for one, other in combinations(values, 2)], 2 * PIPS)
    inputs.some_of([min(WIDE_GAP, high - low) for low, high in pairwise(kept)], WIDE_GAP + 1)
    answered = [led - 1 for led in RANKS if answers_lead(kept, led)]
    inputs.some_of(answered, len(RANKS))
    inputs.one_of(len(answered), len(RANKS) + 1)
    inputs.some_of([rank - 1 for rank in thrown], len(RANKS))
    in_the_crib = sum(_with_cut(thrown, cut) for cut in RANKS) / len(RANKS)
    inputs.amounts([in_the_crib / 2, throw[0].suit == throw[1].suit != ""])
    return inputs


def _doubts(view: PlayerView, needs: Score) -> list[float]:
    """By rank, from the ace: how far their gos and the points they passed over say they lack it."""
    gos = [go.running for go in view.play.gos if go.player != view.seat]
    doubts = [1.0 if any(fits(rank, count) for count in gos) else 0.0 for rank in RANKS]
    for at, laid, pile in replayed(view.play):
        if laid.player != view.seat:
            need = needs_before(view, needs, at)[1]
            for rank, points in enumerate(pile.points):
                if rank and points > pile.points[laid.card.rank]:
                    doubts[rank - 1] = max(doubts[rank - 1], 1 if points >= need else PASSED_OVER)
    return doubts


def _answer(best: int | None, need: int, short: int) -> Answer:
    if best is None:
        return Answer.STUCK
    if best >= need:
        return Answer.PEGS_OUT
    if 0 < short <= best:
        return Answer.MAKES_UP_THE_HAND
    return Answer.SCORES if best else Answer.BLANK


def _add_replies(
    inputs: Inputs, pile: Pile, rest: list[int], shares: list[float], needs: Score, short: int
) -> None:
    """Four rows by the rank of their reply, and then the sums."""
    goes_out, given, answered, punished = ([0.0] * len(RANKS) for _ in range(4))
    sums = [0.0] * REPLY_SUMS
    sums[TOO_HIGH] = sum(shares[pile.fits :])
    for at, share in enumerate(shares[: pile.fits]):
        points, after = pile.points[at + 1], pile.after(at + 1)
        best = max((after.points[rank] for rank in rest if rank <= after.fits), default=None)
        if points + (GO.points if best is None and after.count else 0) >= needs[1]:
            goes_out[at] = share
            sums[GOES_OUT] += share
            continue
        answer, given[at] = _answer(best, needs[0], short), share * points / 2
        answered[at] = share if answer is Answer.SCORES else 0
        punished[at] = share if answer > Answer.SCORES else 0
        sums[answer + (len(Answer) if points else 0)] += share
        sums[POINTS_GIVEN] += given[at]
        sums[POINTS_TAKEN] += share * (best or 0) / 2
    inputs.amounts([*goes_out, *given, *answered, *punished, *(n / len(SUITS) for n in sums)])


class Lays:
    """What the network is shown of the table, once we have laid a card from this view."""

    def __init__(self, view: PlayerView, needs: Score) -> None:
        self.view, self.needs, self.pile = view, needs, pile_of(view.play)
        self._own_laid = [card.rank for card in view.play.laid_by(view.seat)]
        self._their_laid = tuple(card.rank for card in view.play.laid_by(view.next_seat))
        self._thrown = [card.rank for card in view.thrown]
        self._they_hold = HAND - len(self._their_laid)
        self._doubts = _doubts(view, needs) if self._they_hold else [0.0] * len(RANKS)

    def _shares(self, cut: int) -> list[float]:
        """By rank, from the ace: the share of its cards that they could hold."""
        seen = [*(card.rank for card in self.view.keep), *self._thrown, *self._their_laid, cut]
        return [(1 - seen.count(r) / len(SUITS)) * (1 - self._doubts[r - 1]) for r in RANKS]

    def inputs(self, rank: int, cut: int, hand: int) -> Inputs:
        """Our hand will count so many points with that cut."""
        seat, laid, they_hold = self.view.seat, self._their_laid, self._they_hold
        pile, alone = self.pile.after(rank), self.view.play.pending_go
        ours, theirs = self.needs[0] - self.pile.points[rank], self.needs[1]
        rest = [card.rank for card in self.view.held]
        rest.remove(rank)
        inputs = _at_score(seat, ours, theirs)
        for short in (ours - hand, theirs - _with_cut(laid, cut)):
            inputs.one_of(seat * (NEAR + 1) + max(0, short), 2 * (NEAR + 1))
        inputs.one_of((seat * HAND + len(rest)) * (HAND + 1) + they_hold, 2 * HAND * (HAND + 1))
        inputs.one_of(pile.count, LIMIT)
        inputs.one_of(rank - 1, len(RANKS))
        inputs.one_of(laid[-1] if laid else 0, len(RANKS) + 1)
        inputs.one_of(cut - 1, len(RANKS))
        inputs.some_of([other - 1 for other in rest], len(RANKS))
        inputs.some_of([min(LIMIT, pile.count + VALUES[other] - 1) for other in rest], LIMIT + 1)
        for ranks in (self._own_laid, self._thrown, laid):
            inputs.some_of([other - 1 for other in ranks], len(RANKS))
        inputs.amounts(self._doubts)
        inputs.amounts([share_with(laid, cut)[max(0, theirs - n)] for n in range(FEW_PEGS)])
        inputs.amounts([_with_cut(self._thrown, cut) / 4, alone and they_hold > 0])
        can_reply = they_hold and not (alone and pile.count)
        shares = self._shares(cut) if can_reply else []
        _add_replies(inputs, pile, rest, shares, (ours, theirs), ours - hand)
        return inputs
