"""Subtotals that a player typed in place of cards."""

from functools import cache

from .cards import JACK
from .errors import ImpossibleError, quoted
from .rules import Rules
from .show import Subtotals
from .totals import key_of, patterns, rank_parts
from .words import listed, number_word

FIELDS = {
    "fifteen_count": "Number of fifteens",
    "pairs": "Points for pairs",
    "runs": "Points for runs",
    "flush": "Points for a flush",
    "nobs": "Points for nobs",
}


@cache
def _reachable(held: int) -> frozenset[Subtotals]:
    """Every set of subtotals that some hand of this size gives."""
    found = set()
    for ranks in patterns(held + 1):
        parts, distinct = rank_parts(key_of(ranks)), len(set(ranks))
        for nobs in (0, 1) if JACK in ranks and distinct > 1 else (0,):
            found.add((*parts, 0, nobs))
            if distinct == held + 1:
                found.add((*parts, held + 1, nobs))
        if distinct >= held:  # never with nobs: a held jack is of the flush's suit, not the cut's
            found.add((*parts, held, 0))
    return frozenset(Subtotals(*parts) for parts in found)


@cache
def allowed(held: int) -> dict[str, list[int]]:
    """The values that each field can take."""
    fifteens, *rest = (sorted(set(column)) for column in zip(*_reachable(held), strict=True))
    return dict(zip(FIELDS, [[points // 2 for points in fifteens], *rest], strict=True))


def add_up(entries: dict[str, int], crib: bool, rules: Rules) -> tuple[Subtotals, tuple[str, ...]]:
    """Check the fields and turn them into points, with a note on anything doubtful."""
    held = rules.held(crib)
    for name, values in allowed(held).items():
        if type(value := entries.get(name, 0)) is not int or value not in values:
            raise ImpossibleError(
                f"{FIELDS[name]} must be {listed(values, 'or')}, not {quoted(value)}."
            )
    fifteen_count, *rest = (entries.get(name, 0) for name in FIELDS)
    points = Subtotals(2 * fifteen_count, *rest)
    notes = []
    if points.flush == held and not rules.flush_points(crib, with_cut=False):
        notes.append(f"A crib flush needs the cut too, so the flush of {held} counts 0.")
        points = points._replace(flush=0)
    if points not in _reachable(held):
        notes.append(f"No {number_word(held + 1)} cards give these together. Check them again.")
    return points, tuple(notes)
