"""Timing for the benchmarks, whose targets are ratios within one run."""

import time
from collections.abc import Callable


def seconds(work: Callable[[], object], repeats: int = 5) -> float:
    """The best of a few runs."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def report(what: str, ours: float, theirs: float, target: float | None = None) -> None:
    ratio = theirs / ours
    verdict = (
        "" if target is None else f"  target {target:g}: {'met' if ratio >= target else 'MISSED'}"
    )
    print(f"{what:46}{ours * 1000:10.2f} ms against {theirs * 1000:10.2f} {ratio:9.1f}×{verdict}")
