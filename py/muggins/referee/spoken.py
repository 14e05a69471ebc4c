"""A count in words: as players say it, and in one line of shorthand."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from .combinations import Combination, alike_groups, run_families
from .play_scoring import GO, LAST_CARD, Peg, PegKind
from .words import number_word

_TIMES = {2: "double", 3: "triple", 4: "quadruple"}
ALIKE = {2: "a pair", 3: "three of a kind", 4: "four of a kind"}


class Call(NamedTuple):
    """One thing that a player names in a count."""

    name: str
    points: int
    places: tuple[int, ...] = ()  # of its cards, as in a `Combination`


def calls(found: Sequence[Combination]) -> list[Call]:
    """What a player names, in order. A multiple run takes in its pairs."""
    said = [Call("fifteen", 2, one.places) for one in found if one.kind == "fifteen"]
    alike = alike_groups(found)
    for family in run_families(found):
        run = family[0]
        inside = sorted(
            (len(alike.pop(c.rank)) for c in run.cards if c.rank in alike), reverse=True
        )
        length = f" of {number_word(run.points)}" if run.points > 3 or not inside else ""
        name = " ".join(["a", *(_TIMES[same] for same in inside), "run"]) + length
        if len(family) > 1 and not inside:  # only in a miscount, which has lost the pair
            name = f"{number_word(len(family))} runs{length}"
        points = run.points * len(family) + sum(n * (n - 1) for n in inside)
        said.append(Call(name, points, tuple(sorted({at for one in family for at in one.places}))))
    said += [Call(ALIKE[len(same)], len(same) * (len(same) - 1), same) for same in alike.values()]
    said += [Call("a flush", one.points, one.places) for one in found if one.kind == "flush"]
    return said + [Call("nobs", 1, one.places) for one in found if one.kind == "nobs"]


def phrases(said: Sequence[Call]) -> list[str]:
    """The words for each call, with the running total."""
    found, running = [], 0
    for name, points, _ in said:
        running += points
        found.append(f"{name} {'' if name == 'fifteen' else 'is '}{number_word(running)}")
    if len(said) > 1 and said[-1].name != "fifteen":
        found[-1] = "and " + found[-1]
    return found


def recite(said: Sequence[Call]) -> str:
    return ", ".join(phrases(said)) or "no score"


def say(found: Sequence[Combination]) -> str:
    return recite(calls(found))


def say_pegs(pegs: Sequence[Peg]) -> str:
    """What a card of the play scores, as it is said at a table."""
    if len(pegs) == 1 and pegs[0] in (GO, LAST_CARD):
        return "one for the go" if pegs[0] == GO else "one for last card"
    said = recite([Call(_called(peg), peg.points) for peg in pegs])
    return said.replace("thirty-one is", "thirty-one for")


def _called(peg: Peg) -> str:
    match peg.kind:
        case PegKind.ALIKE:
            return ALIKE[peg.cards]
        case PegKind.RUN:
            return "a run" if peg.cards == 3 else f"a run of {number_word(peg.cards)}"
        case PegKind.GO:
            return "the go"
        case PegKind.FIFTEEN | PegKind.THIRTY_ONE | PegKind.LAST_CARD:
            return peg.reason


def summarise(found: Sequence[Combination]) -> str:
    kinds = Counter(one.kind for one in found)
    parts = []
    if fifteens := kinds["fifteen"]:
        parts.append(f"15×{fifteens} = {2 * fifteens}")
    if pairs := kinds["pair"]:
        parts.append(f"pair{_times(pairs)} = {2 * pairs}")
    for family in run_families(found):
        length = family[0].points
        parts.append(f"run of {length}{_times(len(family))} = {length * len(family)}")
    parts += [f"{one.kind} = {one.points}" for one in found if one.kind in ("flush", "nobs")]
    return "; ".join(parts) or "no score"


def _times(number: int) -> str:
    return f" ×{number}" if number > 1 else ""
