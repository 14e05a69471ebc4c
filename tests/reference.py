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


def card_points(pile):
    """What the last card of one count scores, go apart."""
    points = 2 if sum(map(pips, pile)) in (15, 31) else 0
    tails = [pile[-size:] for size in range(2, len(pile) + 1)]
    alike = [len(tail) for tail in tails if len({card[0] for card in tail}) == 1]
    runs = [len(tail) for tail in tails if is_run(tail)]
    return points + {0: 0, 2: 2, 3: 6, 4: 12}[max(alike, default=0)] + max(runs, default=0)


def play_out(hands, choose, one_count=False):
    """Play real hands. Returns the words said, and [card, player, count, points] for each card.

    Where a count ends below 31, the words hold a list of the players who have yet to say go.
    """
    hands = [list(hand) for hand in hands]
    words, plays, player = [], [], 0
    while any(hands):
        pile, said_go = [], set()
        while any(sum(map(pips, pile)) + pips(card) <= 31 for hand in hands for card in hand):
            fitting = [card for card in hands[player] if sum(map(pips, pile)) + pips(card) <= 31]
            if fitting:
                card = choose(fitting)
                hands[player].remove(card)
                pile.append(card)
                words.append(card)
                plays.append([card, player, sum(map(pips, pile)), card_points(pile)])
            elif hands[player] and player not in said_go:
                said_go.add(player)
                words.append("go")
            player = (player + 1) % len(hands)
        if plays[-1][2] < 31:
            plays[-1][3] += 1
            words.append([p for p, hand in enumerate(hands) if hand and p not in said_go])
        player = (plays[-1][1] + 1) % len(hands)
        if one_count:
            break
    return words, plays
