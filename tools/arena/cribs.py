"""The mean crib for each throw, when that throw is made, beside a published table."""

import csv
import random
from collections import defaultdict
from itertools import product
from pathlib import Path
from statistics import fmean

import muggins
from muggins.referee.cards import LETTERS, PACK
from tools.arena.table import Hand
from tools.batches import in_batches

BATCH = 1000
MEETINGS = 100  # each hand meets this many of the other seat's, where their cards allow
OFTEN = 0.005  # the share of deals from which a throw counts as often made
# The skilled player throws for hand and crib. The advice weighs the play as well.
MATCHES = [("skilled", "skilled"), ("advice", "skilled"), ("advice", "advice")]

SAMPLE = 20  # random hands whose stated crib is dealt out, besides these with fives and pairs
AWKWARD = ["5H 5D 6C 7S KH QD", "2H 3D 8C 9S KH QD", "5H 5D 5C JS 2H 9D", "7H 7D 8C 8S AH KD"]
CUTS = 6  # for each hand that it meets

Dealt = tuple[frozenset[str], dict[tuple[str, bool], Hand]]


def _throws(seed: str) -> list[Dealt]:
    rng, found = random.Random(seed), []
    for _ in range(BATCH):
        hand, throws = rng.sample(PACK, 6), {}
        for dealer in (False, True):
            options = muggins.discard(hand, dealer=dealer).options
            throws["advice", dealer] = options[0].throw
            throws["skilled", dealer] = max(options, key=lambda o: o.net - o.pegging).throw
        found.append((frozenset(map(str, hand)), throws))
    return found


def means(dealt: list[Dealt], ours: str, theirs: str, dealer: bool, seed: str) -> dict[str, float]:
    rng, cribs = random.Random(seed), defaultdict[str, list[int]](list)
    for hand, throws in dealt:
        throw = throws[ours, dealer]
        found = cribs["".join(LETTERS[card.rank] for card in sorted(throw))]
        meetings = zip(rng.choices(dealt, k=MEETINGS), rng.choices(PACK, k=MEETINGS), strict=True)
        for (other, their_throws), cut in meetings:
            if hand.isdisjoint(other) and str(cut) not in hand | other:
                found.append(
                    muggins.total(throw + their_throws[theirs, not dealer], cut, crib=True)
                )
    cases = sum(map(len, cribs.values()))
    return {throw: fmean(found) for throw, found in cribs.items() if len(found) >= OFTEN * cases}


def _dealt(seed: str, hands: int) -> list[Dealt]:
    seeds = [f"{seed} cribs {at}" for at in range(hands // BATCH)]
    return [one for batch in in_batches(f"{seed} cribs", _throws, seeds) for one in batch]


def stated(seed: str, hands: int) -> None:
    """Print how far the stated crib for a hand is from its mean over dealt hands and cuts."""
    dealt, rng = _dealt(seed, hands), random.Random(seed)
    sample = [list(muggins.parse_cards(hand)) for hand in AWKWARD]
    sample += [rng.sample(PACK, 6) for _ in range(SAMPLE)]
    gaps = defaultdict[str, list[float]](list)
    for cards, dealer in product(sample, (False, True)):
        ours, best = frozenset(map(str, cards)), muggins.discard(cards, dealer=dealer).options[0]
        for theirs in ("skilled", "advice"):
            cribs = [
                muggins.total(best.throw + throws[theirs, not dealer], cut, crib=True)
                for other, throws in dealt
                if ours.isdisjoint(other)
                for cut in rng.sample(PACK, CUTS)
                if str(cut) not in ours and str(cut) not in other
            ]
            gaps[theirs].append(abs(best.crib - fmean(cribs)))
    for theirs, found in gaps.items():
        print(
            f"Against {theirs}: {fmean(found):.3f} off, at most {max(found):.3f}, of {len(found)}"
        )


def compare(seed: str, hands: int, table: Path | None, columns: list[str]) -> None:
    rows = list(csv.DictReader(table.read_text(encoding="utf-8-sig").splitlines())) if table else []
    dealt = _dealt(seed, hands)
    for ours, theirs in MATCHES:
        for dealer, column in zip((False, True), columns, strict=True):
            found = means(dealt, ours, theirs, dealer, seed)
            said = ", ".join(f"{throw} {mean:.2f}" for throw, mean in sorted(found.items()))
            gaps = [
                abs(found[r["discard"]] - float(r[column])) for r in rows if r["discard"] in found
            ]
            if gaps:
                said = (
                    f"{len(gaps)} throws, {fmean(gaps):.3f} from {column}, at most {max(gaps):.3f}"
                )
            print(f"{ours} against {theirs}, as {'dealer' if dealer else 'pone'}: {said}")
