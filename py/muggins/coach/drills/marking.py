"""Marks an answer by the real rules, and says which kinds it got wrong."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from muggins.engine.advice import Advice
from muggins.referee.audit import rule_on
from muggins.referee.cards import Card
from muggins.referee.combinations import Combination
from muggins.referee.miscounts import guess
from muggins.referee.play import Laid
from muggins.referee.show import Count

from . import kinds
from .mistakes import announce

_MISCOUNT_KINDS = {
    "false nobs": "nobs",
    "heels": "nobs",
    "false flush": "flush",
    "false run": "run",
}


class Mark(NamedTuple):
    tested: tuple[str, ...]
    missed: tuple[str, ...] = ()  # empty when the answer is right
    lost: float = 0  # points


def _blaming(tested: Sequence[str], blamed: Collection[str], lost: float) -> Mark:
    """Return the mark for a wrong answer. If nothing is blamed, the hardest kind is."""
    missed = tuple(kind for kind in kinds.NAMES if kind in blamed) or (tested[0],)
    return Mark(tuple(dict.fromkeys([*tested, *missed])), missed, lost)


def mark_total(count: Count, declared: int) -> Mark:
    """Mark a declared total. Each simplest explanation of a wrong one shares the blame."""
    tested = kinds.in_show(count)
    if declared == count.total:
        return Mark(tested)
    guesses = guess(count, declared)
    fewest = min((len(one.miscounts) for one in guesses), default=0)
    miscounts = [
        miscount.kind
        for one in guesses
        if len(one.miscounts) == fewest
        for miscount in one.miscounts
    ]
    blamed = [_MISCOUNT_KINDS.get(kind, kind) for kind in miscounts]
    return _blaming(tested, blamed, max(0, count.total - declared))


def named(count: Count, kind: str, places: Collection[int]) -> list[Combination]:
    """Return the combinations of this kind that the chosen cards make.

    Three alike may be named at once, and nobs may be named with the cut.
    """
    chosen = set(places) - ({len(count.hand)} if kind == "nobs" else set())
    if kind == "pair" and len({count.cards[place].rank for place in chosen}) == 1:
        return [one for one in count.of(kind) if set(one.places) <= chosen]
    return [one for one in count.of(kind) if set(one.places) == chosen]


def mark_built(count: Count, found: Collection[Combination], false: Collection[str]) -> Mark:
    """Mark a count that was built up card by card. `false` has the kinds that were made up."""
    tested, left = kinds.in_show(count), [one for one in count.combinations if one not in found]
    if not (left or false):
        return Mark(tested)
    blamed = {kinds.kind_of(one, count) for one in left}
    blamed |= {
        "crib flush" if kind == "flush" and "crib flush" in tested else kind for kind in false
    }
    return _blaming(tested, blamed, sum(one.points for one in left))


def call_outcome(count: Count, said: int, call: str, number: int) -> tuple[int, int]:
    """Return what the caller pegs, and what the counter pegs for a wrong call.

    The call is "accept", "muggins" or "overcount".
    """
    audit = rule_on(said, count.total, count.rules, called=number if call == "muggins" else None)
    gains = {"muggins": int(audit.claimable), "overcount": audit.penalty}
    return gains.get(call, 0), audit.wrong_call


def mark_call(count: Count, said: int, call: str, number: int) -> Mark:
    tested, gap = (announce(count, said).mistake or kinds.in_show(count)[0],), count.total - said
    right = ("muggins" if gap > 0 else "overcount" if gap else "accept", abs(gap))
    if (call, number) == right:
        return Mark(tested)
    gained, given = call_outcome(count, said, call, number)
    return Mark(tested, tested, call_outcome(count, said, *right)[0] - gained + given)


def mark_peg(laid: Laid, pegged: int) -> Mark:
    worth, gap = kinds.in_play(laid), laid.points - pegged
    if not gap:
        return Mark(tuple(worth))
    return _blaming(tuple(worth), [kind for kind in worth if worth[kind] == gap], max(0, gap))


def mark_move(advice: Advice, cards: Sequence[Card]) -> Mark:
    tested, lost = (kinds.in_position(advice.view),), advice.best.net - advice.option(cards).net
    return Mark(tested, () if advice.is_right(cards) else tested, round(max(0, lost), 2))
