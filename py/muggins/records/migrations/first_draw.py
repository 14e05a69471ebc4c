"""How version 1 of an event drew its rounds, which it did not store.

Its migration needs this to find them, so the same names must always give the same rounds here.
That is why it shares no code with today's draw.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import count

from muggins.club.draw import Pair, Round


def _by_the_circle(names: Sequence[str], number: int) -> list[Pair]:
    """Berger's tables, which give out the first deals as evenly as can be. Rounds count from 0."""
    size = len(names) - 1 + len(names) % 2  # with an even number, the last player sits still
    if number >= size:
        return []
    pairs = []
    for step in range(1, size // 2 + 1):
        one, other = names[(number + step) % size], names[(number - step) % size]
        pairs.append((one, other) if step % 2 else (other, one))
    if size < len(names):
        pairs.append((names[number], names[-1]) if number % 2 else (names[-1], names[number]))
    return pairs


def _among_the_unmet(names: Sequence[str], earlier: Sequence[Round]) -> list[Pair]:
    """Whoever has played least is seated first, and whoever has dealt first least deals."""
    met = {pair for past in earlier for one in past.pairs for pair in (one, one[::-1])}
    dealt = Counter(dealer for past in earlier for dealer, _ in past.pairs)
    dealt.subtract(pone for past in earlier for _, pone in past.pairs)
    unmet = {a: [b for b in names if a != b and (a, b) not in met] for a in names}
    waiting = sorted(names, key=lambda name: -len(unmet[name]))
    partner: dict[str, str] = {}

    def seat(name: str, tried: set[str]) -> bool:
        """It may take another's partner, if that player can be seated elsewhere."""
        free_first = sorted(unmet[name], key=lambda one: (one in partner, waiting.index(one)))
        for other in free_first:
            if other not in tried:
                moved = partner.get(other)
                tried |= {name, other, moved or other}
                if moved is None or seat(moved, tried):
                    partner[name], partner[other] = other, name
                    return True
        return False

    for name in waiting:
        if name not in partner:
            seat(name, set())
    pairs = [(a, b) for a, b in partner.items() if waiting.index(a) < waiting.index(b)]
    return [(a, b) if dealt[a] <= dealt[b] else (b, a) for a, b in pairs]


def rounds(present: Callable[[int], Sequence[str]], last_change: int, most: int) -> list[Round]:
    """`present` gives the players in a round, from 1. With `most` at 0, everyone meets everyone.

    A change of players leaves the rounds before it as they were.
    """
    found: list[Round] = []
    is_as_begun = True
    for number in count(1):
        names = present(number)
        is_as_begun = is_as_begun and names == present(1)
        pairs = _by_the_circle(names, number - 1) if is_as_begun else _among_the_unmet(names, found)
        if 0 < most < number or (not pairs and number >= last_change):
            break
        found.append(Round(pairs, [name for name in names if not any(name in p for p in pairs)]))
    return found
