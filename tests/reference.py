"""Slow, obvious cribbage, sharing no code with the package. A card is text, such as "TD"."""

from itertools import combinations

ORDER = "A23456789TJQK"
PACK = [rank + suit for rank in ORDER for suit in "CDHS"]


def pips(card):
    return min(10, ORDER.index(card[0]) + 1)


def is_run(cards):
    places = sorted(ORDER.index(card[0]) for card in cards)
    return len(cards) >= 3 and places == list(range(places[0], places[0] + len(cards)))


def parts(hand, cut, crib=False, crib_flush=False):
    cards = [*hand, cut]
    groups = [set(g) for size in range(2, len(cards) + 1) for g in combinations(cards, size)]
    runs = [group for group in groups if is_run(group)]
    flush = 0
    if len({card[1] for card in cards}) == 1:
        flush = len(cards)
    elif len({card[1] for card in hand}) == 1 and (crib_flush or not crib):
        flush = len(hand)
    return {
        "fifteens": 2 * sum(sum(map(pips, group)) == 15 for group in groups),
        "pairs": 2 * sum(a[0] == b[0] for a, b in combinations(cards, 2)),
        "runs": sum(len(run) for run in runs if not any(run < other for other in runs)),
        "flush": flush,
        "nobs": int("J" + cut[1] in hand),
    }


def total(hand, cut, crib=False, crib_flush=False):
    return sum(parts(hand, cut, crib, crib_flush).values())
