"""When the page collects its garbage.

Left to itself, the collector stops a search to walk every table and every pile that is cached.
"""

import gc

_AT_THE_LATEST = 100_000  # new objects. Only a long job, such as a review, gets this far.
_WORTH_A_SWEEP = 20_000


def put_off_sweeps() -> None:
    gc.freeze()
    gc.set_threshold(_AT_THE_LATEST)


def is_sweep_due() -> bool:
    return gc.get_count()[0] > _WORTH_A_SWEEP


def sweep() -> None:
    """Collect garbage between jobs. What survives is meant to last, and is not walked again."""
    gc.collect()
    gc.freeze()
