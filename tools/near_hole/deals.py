"""One deal near the hole, from the cut to the end, as compiled code plays it."""

import numpy as np

from muggins.engine.hole_inputs import PASSED_OVER
from muggins.odds.holdings import HAND
from muggins.referee.rules import DEALER, HEELS, PONE
from tools.near_hole.arrays import (
    AFTER,
    CLEARED,
    COUNT,
    JACK,
    KEYS,
    LEFT,
    NO_FIT,
    PEGS,
    RANKS,
    SUITS,
    show,
)
from tools.near_hole.compiled import Array, Record, compiled

OPEN = -1  # nobody has gone out
_NEITHER = -2  # nor will they in this deal
# The fields with a first size of 2 are by seat. Cards are counted by rank.
DEAL = np.dtype(
    [
        ("doubts", "f4", (2, RANKS)),  # how far the play says that they lack each rank
        ("laid_key", "i4", 2),
        ("thrown_key", "i4", 2),
        ("pile", "i4"),
        ("held", "i1", (2, RANKS)),
        ("laid", "i1", (2, RANKS)),
        ("thrown", "i1", (2, RANKS)),
        ("holds", "i1", 2),  # how many cards
        ("last", "i1", 2),  # 1 more than the rank last laid
        ("needs", "i1", 2),
        ("hands", "i1", 2),  # what each will count
        ("crib_cards", "i1", HAND),
        ("crib", "i1"),
        ("cut", "i1"),  # its rank
        ("turn", "i1"),
        ("alone", "i1"),  # whether the other player has said go
        ("winner", "i1"),
    ],
    align=True,
)


@compiled
def _peg(deal: Record, seat: int, points: int) -> None:
    deal["needs"][seat] -= points
    if deal["needs"][seat] <= 0 and deal["winner"] == OPEN:
        deal["winner"] = seat


@compiled
def sit(deal: Record, seat: int, need: int, cards: Array, cut: int, tells_throw: bool) -> None:
    """The first four cards are kept. A user may not tell the advice what they threw."""
    deal["needs"][seat], deal["hands"][seat] = need, show(cards, cut, False)
    deal["holds"][seat] = HAND
    deal["last"][seat] = deal["laid_key"][seat] = deal["thrown_key"][seat] = 0
    for rank in range(RANKS):
        deal["held"][seat, rank] = deal["laid"][seat, rank] = deal["thrown"][seat, rank] = 0
        deal["doubts"][seat, rank] = 0
    for place in range(HAND):
        deal["held"][seat, cards[place] // SUITS] += 1
    for place in range(2):
        card = deal["crib_cards"][2 * seat + place] = cards[HAND + place]
        if tells_throw:
            deal["thrown"][seat, card // SUITS] += 1
            deal["thrown_key"][seat] += KEYS[card // SUITS]


@compiled
def turn_up(deal: Record, cut: int) -> None:
    deal["cut"], deal["crib"] = cut // SUITS, show(deal["crib_cards"], cut, True)
    deal["pile"], deal["turn"], deal["alone"], deal["winner"] = 0, PONE, False, OPEN
    if deal["cut"] == JACK:
        _peg(deal, DEALER, HEELS)


@compiled
def can_lay(deal: Record, rank: int) -> bool:
    return bool(deal["held"][deal["turn"], rank] and PEGS[deal["pile"], rank] != NO_FIT)


@compiled
def lay(deal: Record, rank: int) -> None:
    seat, pile = deal["turn"], deal["pile"]
    for other in range(RANKS):
        if PEGS[pile, other] > PEGS[pile, rank]:
            doubt = 1.0 if PEGS[pile, other] >= deal["needs"][seat] else PASSED_OVER
            deal["doubts"][seat, other] = max(deal["doubts"][seat, other], doubt)
    _peg(deal, seat, PEGS[pile, rank])
    deal["held"][seat, rank] -= 1
    deal["laid"][seat, rank] += 1
    deal["holds"][seat] -= 1
    deal["laid_key"][seat] += KEYS[rank]
    deal["last"][seat] = rank + 1
    deal["pile"] = AFTER[pile, rank]
    if not COUNT[deal["pile"]]:
        deal["alone"] = False
    if not deal["alone"]:
        deal["turn"] = 1 - seat


@compiled
def _cannot_lay(deal: Record) -> None:
    seat = deal["turn"]
    if deal["alone"]:
        _peg(deal, seat, 1)
    for rank in range(RANKS):
        if PEGS[deal["pile"], rank] != NO_FIT and deal["holds"][seat]:
            deal["doubts"][seat, rank] = 1
    if deal["alone"]:
        deal["pile"] = CLEARED[deal["pile"]]
    deal["turn"], deal["alone"] = 1 - seat, not deal["alone"]


@compiled
def reach_a_choice(deal: Record) -> bool:
    """Makes every forced move, and takes a card that wins. False once the play is over."""
    while deal["winner"] == OPEN and LEFT[deal["pile"]]:
        seat, ranks, only = deal["turn"], 0, 0
        for rank in range(RANKS):
            if can_lay(deal, rank):
                ranks, only = ranks + 1, rank
                if PEGS[deal["pile"], rank] >= deal["needs"][seat]:
                    deal["winner"] = seat
                    return False
        if ranks > 1 or deal["holds"][seat] == HAND:
            return True
        if ranks:
            lay(deal, only)
        else:
            _cannot_lay(deal)
    return False


@compiled
def count(deal: Record, pone_wins: Array) -> float:
    """Ends a deal whose play is over. It gives pone's chance, by the table between deals."""
    _peg(deal, PONE, deal["hands"][PONE])
    _peg(deal, DEALER, deal["hands"][DEALER] + deal["crib"])
    if deal["winner"] == OPEN:
        deal["winner"] = _NEITHER
        return float(1 - pone_wins[deal["needs"][DEALER] - 1, deal["needs"][PONE] - 1])
    return 1.0 if deal["winner"] == PONE else 0.0
