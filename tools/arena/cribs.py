"""The mean crib for each throw, when that throw is made in self-play, beside a published table."""

import csv
import random
from collections import defaultdict
from pathlib import Path
from statistics import fmean

from muggins.referee.cards import LETTERS, PACK
from muggins.referee.totals import total
from tools.arena.players import best_throw
from tools.arena.table import Hand
from tools.batches import in_batches

BATCH = 1000
MEETINGS = 150  # each hand meets this many of the other seat's, where their cards allow
OFTEN = 0.005  # the share of deals from which a throw counts as often made


def _throws(seed: str) -> list[tuple[Hand, Hand, Hand]]:
    rng = random.Random(seed)
    hands = [tuple(rng.sample(PACK, 6)) for _ in range(BATCH)]
    return [(hand, best_throw(hand, False, None), best_throw(hand, True, None)) for hand in hands]


def means(seed: str, hands: int) -> list[dict[str, float]]:
    """For pone's throws, then the dealer's."""
    seeds = [f"{seed} cribs {at}" for at in range(hands // BATCH)]
    dealt = [one for batch in in_batches(f"{seed} cribs {hands}", _throws, seeds) for one in batch]
    rng, cribs = random.Random(seed), [defaultdict[str, list[int]](list) for _ in range(2)]
    for hand, pone, _ in dealt:
        for other, _, dealer in rng.sample(dealt, MEETINGS):
            cut = rng.choice(PACK)
            if len({*hand, *other, cut}) == 13:
                points = total([*pone, *dealer], cut, crib=True)
                for found, throw in zip(cribs, (pone, dealer), strict=True):
                    found["".join(LETTERS[card.rank] for card in sorted(throw))].append(points)
    cases = sum(map(len, cribs[0].values()))
    return [{t: fmean(c) for t, c in found.items() if len(c) >= OFTEN * cases} for found in cribs]


def compare(seed: str, hands: int, table: Path | None, columns: list[str]) -> None:
    rows = list(csv.DictReader(table.read_text(encoding="utf-8-sig").splitlines())) if table else []
    for role, found, column in zip(("Pone", "Dealer"), means(seed, hands), columns, strict=True):
        print(f"{role}:", ", ".join(f"{throw} {mean:.2f}" for throw, mean in sorted(found.items())))
        gaps = [abs(found[r["discard"]] - float(r[column])) for r in rows if r["discard"] in found]
        if gaps:
            print(f"  {len(gaps)} throws: {fmean(gaps):.3f} from {column}, at most {max(gaps):.3f}")
