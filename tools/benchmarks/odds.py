"""Odds by rank pattern, against scoring every case."""

from collections import Counter
from itertools import combinations

import muggins
from muggins.referee import totals
from tests import reference
from tools.benchmarks.timing import report, seconds


def brute_force() -> Counter[int]:
    pack = [card for card in reference.PACK if card not in ("5H", "JH")]
    return Counter(
        reference.total(["5H", "JH", *pair], cut, crib=True)
        for pair in combinations(pack, 2)
        for cut in pack
        if cut not in pair
    )


def from_empty_tables() -> None:
    totals.RANK_PARTS.clear()
    muggins.odds("5H JH ? ?", crib=True)


def main() -> None:
    report(
        "a crib with three unknown cards", seconds(from_empty_tables), seconds(brute_force, 1), 100
    )


if __name__ == "__main__":
    main()
