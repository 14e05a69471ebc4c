"""Means with their 95% intervals."""

from collections.abc import Sequence
from statistics import fmean

from muggins.bots.duplicate import margin_of


def points(values: Sequence[float]) -> str:
    return f"{fmean(values):+.3f} ± {margin_of(values):.3f}"


def share(values: Sequence[float]) -> str:
    return f"{fmean(values):.1%} ± {margin_of(values):.1%}"


def gap(values: Sequence[float]) -> str:
    """In points of a percentage."""
    return f"{100 * fmean(values):+.1f} ± {100 * margin_of(values):.1f}"
