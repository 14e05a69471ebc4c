"""How much less a run with --quick does."""

from math import ceil

SHARE = 1 / 8
is_on = False  # conftest.py sets this before any test is collected


def fewer(count):
    """Returns how many seeds, or random steps, this run takes of a whole run's count."""
    return ceil(count * SHARE) if is_on else count
