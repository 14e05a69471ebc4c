"""Draws the rounds of a round robin that have not begun.

Even byes matter most, then few second meetings, then even first deals. The same arguments always
give the same draw.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from math import ceil
from random import Random
from typing import NamedTuple

Pair = tuple[str, str]  # the first has the first deal

SWAPS_WEIGHED = 20_000  # This bounds the search, so that a phone is never held for long.
CHANCE_OF_A_WORSE_SWAP = 0.1  # Taking one now and then leads the search out of a dead end.
# Each price outweighs all that could be saved on the next. A third meeting costs 1 more.
BYE_PRICE, REPEAT_PRICE = 1_000_000, 1_000


class Round(NamedTuple):
    pairs: list[Pair]
    byes: list[str]


def draw(begun: Sequence[Round], present: Sequence[str], rounds: int) -> list[Round]:
    """Return the rounds that have begun and then the rest, which make `rounds` in all.

    With `rounds` at 0, it draws until all who are present have met, and nobody meets again.
    """
    if len(present) < 2 or 0 < rounds <= len(begun):
        return [*begun]
    if all(_is_same(past, _by_the_circle(present, at)) for at, past in enumerate(begun)):
        numbers = range(len(begun), rounds or _rounds_in_a_circle(present))
        rest = [_by_the_circle(present, number) for number in numbers]
    elif rounds:
        rest = _Seating(begun, present, rounds - len(begun), BYE_PRICE).search()
        rest = _dealing_in_turn(begun, _in_fair_order(begun, rest))
    else:
        rest = _dealing_in_turn(begun, _until_all_have_met(begun, present))
    _even_out_first_deals(begun, rest)
    return [*begun, *rest]


def _meetings(rounds: Sequence[Round]) -> Counter[frozenset[str]]:
    return Counter(frozenset(pair) for one in rounds for pair in one.pairs)


def _is_same(one: Round, other: Round) -> bool:
    return _meetings([one]) == _meetings([other]) and one.byes == other.byes


def _round_of(pairs: list[Pair], present: Sequence[str]) -> Round:
    seated = {name for pair in pairs for name in pair}
    return Round(pairs, [name for name in present if name not in seated])


def _rounds_in_a_circle(names: Sequence[str]) -> int:
    return len(names) - 1 + len(names) % 2


def _by_the_circle(names: Sequence[str], number: int) -> Round:
    """Return a round of Berger's tables, from 0. Each new lap swaps the first deals."""
    size = _rounds_in_a_circle(names)
    lap, turn = divmod(number, size)
    pairs = []
    for step in range(1, size // 2 + 1):
        one, other = names[(turn + step) % size], names[(turn - step) % size]
        pairs.append((one, other) if (step + lap) % 2 else (other, one))
    if size < len(names):  # With an even number, the last player sits still.
        pairs.append((names[turn], names[-1]) if (turn + lap) % 2 else (names[-1], names[turn]))
    return _round_of(pairs, names)


class _Seating:
    """The rounds to come, which are improved by swapping two players within a round.

    Players are numbers here. A round is a row of seats, and seats 0 and 1 share a table, as do
    2 and 3. An odd number of players is made even by `nobody`, whose opponent has the bye.
    """

    def __init__(
        self, begun: Sequence[Round], present: Sequence[str], rounds: int, bye_price: int
    ) -> None:
        self.present, self.nobody, self.bye_price = present, len(present), bye_price
        meetings = _meetings(begun)
        byes = [sum(name in past.byes for past in begun) for name in present]
        self.met = [[meetings[frozenset((a, b))] for b in present] for a in present]
        self.met = [[*row, bye] for row, bye in zip(self.met, byes, strict=True)] + [byes]
        self.cost = 0
        self.rows = [self._seat_a_round() for _ in range(rounds)]

    def _price(self, one: int, other: int) -> int:
        """Return what one more meeting of the two would add to the cost."""
        times = self.met[one][other]
        if self.nobody in (one, other):
            return self.bye_price * times
        return REPEAT_PRICE + times if times else 0

    def _meet(self, one: int, other: int) -> None:
        self.cost += self._price(one, other)
        self.met[one][other] += 1
        self.met[other][one] += 1

    def _part(self, one: int, other: int) -> None:
        self.met[one][other] -= 1
        self.met[other][one] -= 1
        self.cost -= self._price(one, other)

    def _seat_a_round(self) -> list[int]:
        """Give each player in turn the cheapest opponent left. The bye is given out first."""
        waiting = list(range(self.nobody + self.nobody % 2))
        row = []
        while waiting:
            one = waiting.pop()
            _, other = min((self._price(one, other), other) for other in waiting)
            waiting.remove(other)
            self._meet(one, other)
            row += [one, other]
        return row

    def _swap(self, row: list[int], seat: int, other: int) -> None:
        for at in (seat, other):
            self._part(row[at], row[at ^ 1])
        row[seat], row[other] = row[other], row[seat]
        for at in (seat, other):
            self._meet(row[at], row[at ^ 1])

    def _extra_cost(self, row: list[int], seat: int, other: int) -> int:
        """Return what swapping the players in two seats would add to the cost."""
        (a, b), (c, d) = (row[seat], row[seat ^ 1]), (row[other], row[other ^ 1])
        self.met[a][b] -= 1
        self.met[c][d] -= 1
        extra = self._price(c, b) + self._price(a, d) - self._price(a, b) - self._price(c, d)
        self.met[a][b] += 1
        self.met[c][d] += 1
        return extra

    def _repeats(self) -> list[tuple[list[int], int]]:
        """Return the row and first seat of each pair that meets twice more than another does."""
        fewest = min(min(self.met[one][:one]) for one in range(1, self.nobody))
        return [
            (row, seat)
            for row in self.rows
            for seat in range(0, len(row), 2)
            if self.met[row[seat]][row[seat + 1]] > fewest + 1
            and self.nobody not in (row[seat], row[seat + 1])
        ]

    def search(self) -> list[Round]:
        """Move players away from repeated meetings, and return the cheapest rounds found."""
        chance = Random(0).random  # Only `random` gives the same numbers in every Python.
        least, best = self.cost, [row[:] for row in self.rows]
        for _ in range(SWAPS_WEIGHED // len(self.present)):
            if len(self.present) == 2 or not (repeats := self._repeats()):
                break
            row, seat = repeats[int(chance() * len(repeats))]
            seat += chance() < 0.5
            others = [other for other in range(len(row)) if other // 2 != seat // 2]
            swaps = sorted((self._extra_cost(row, seat, at), chance(), at) for at in others)
            extra, _, other = swaps[0]
            if chance() < CHANCE_OF_A_WORSE_SWAP:
                extra, _, other = swaps[int(chance() * len(swaps))]
                if extra < 2 * REPEAT_PRICE:
                    self._swap(row, seat, other)
            elif extra <= 0:
                self._swap(row, seat, other)
            if self.cost < least:
                least, best = self.cost, [row[:] for row in self.rows]
        return [self._named(row) for row in best]

    def _named(self, row: list[int]) -> Round:
        tables = [
            table for table in zip(row[::2], row[1::2], strict=True) if self.nobody not in table
        ]
        return _round_of([(self.present[a], self.present[b]) for a, b in tables], self.present)


def _in_fair_order(begun: Sequence[Round], rest: Sequence[Round]) -> list[Round]:
    """Order the rounds so that the draw is still fair if it is cut short.

    Nobody has a second bye before all have had one, and a late arrival has theirs late.
    """
    met = _meetings(begun)
    byes = Counter(name for past in begun for name in past.byes)
    games = Counter(name for past in begun for pair in past.pairs for name in pair)

    def unfairness(one: Round) -> tuple[int, int, int]:
        return (
            sum(byes[name] for name in one.byes),
            -sum(games[name] for name in one.byes),
            sum(met[frozenset(pair)] for pair in one.pairs),
        )

    waiting, ordered = [*rest], []
    while waiting:
        ordered.append(fairest := min(waiting, key=unfairness))
        waiting.remove(fairest)
        met += _meetings([fairest])
        byes.update(fairest.byes)
    return ordered


def _until_all_have_met(begun: Sequence[Round], present: Sequence[str]) -> list[Round]:
    """Draw as few rounds as could hold the missing games, and more if some did not fit."""
    unmet = {frozenset(pair) for pair in combinations(present, 2)} - set(_meetings(begun))
    rest: list[Round] = []
    while unmet:
        most_to_meet = max(Counter(name for pair in unmet for name in pair).values())
        rounds = max(most_to_meet, ceil(len(unmet) / (len(present) // 2)))
        for drawn in _Seating([*begun, *rest], present, rounds, bye_price=0).search():
            if pairs := [pair for pair in drawn.pairs if frozenset(pair) in unmet]:
                unmet -= set(map(frozenset, pairs))
                rest.append(_round_of(pairs, present))
    return sorted(rest, key=lambda one: len(one.byes))


def _leads(rounds: Sequence[Round]) -> Counter[str]:
    """Return each player's lead, which is their first deals less their opponents'."""
    lead = Counter(dealer for one in rounds for dealer, _ in one.pairs)
    lead.subtract(pone for one in rounds for _, pone in one.pairs)
    return lead


def _dealing_in_turn(begun: Sequence[Round], rest: list[Round]) -> list[Round]:
    """Even out the first deals two rounds at a time, since anyone may leave early."""
    for at in range(len(rest)):
        _even_out_first_deals([*begun, *rest[:at]], rest[at : at + 2])
    return rest


def _even_out_first_deals(begun: Sequence[Round], rest: Sequence[Round]) -> None:
    """Turn pairs of `rest` round, until no player can hand a first deal to one with fewer."""
    lead = _leads([*begun, *rest])
    while chain := _chain_to_turn(rest, lead):
        for pairs, table in chain:
            dealer, pone = pairs[table]
            pairs[table] = pone, dealer
            lead[dealer] -= 2
            lead[pone] += 2


def _chain_to_turn(rest: Sequence[Round], lead: Counter[str]) -> list[tuple[list[Pair], int]]:
    """Find games in which A deals to B, B to C and so on, where A leads the last by over 2.

    Turning them all moves one first deal from A to the last, and leaves the others as they were.
    """
    deals_in: dict[str, list[tuple[list[Pair], int]]] = {name: [] for name in lead}
    for one in reversed(rest):  # Late games are turned first, so that early rounds stay even.
        for table, (dealer, _) in enumerate(one.pairs):
            deals_in[dealer].append((one.pairs, table))
    chains: dict[str, list[tuple[list[Pair], int]]] = {}
    for first, most in lead.most_common():
        chains[first], reached = [], [first]
        for dealer in reached:
            if most - lead[dealer] > 2:
                return chains[dealer]
            for pairs, table in deals_in[dealer]:
                if (pone := pairs[table][1]) not in chains:
                    chains[pone] = [*chains[dealer], (pairs, table)]
                    reached.append(pone)
    return []
