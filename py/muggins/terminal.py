"""Long work with a progress bar, where someone is watching."""

import sys
from typing import TypeVar

from .work import Work

T = TypeVar("T")
_BAR = 20  # characters


def with_progress(title: str, work: Work[T]) -> T:
    shown = ""
    try:
        while True:
            done = next(work)
            line = f"\r{title}: [{'#' * round(done * _BAR):{_BAR}}] {done:.0%}"
            if line != shown and sys.stderr.isatty():
                print(shown := line, end="", file=sys.stderr, flush=True)
    except StopIteration as finished:
        found: T = finished.value
        return found
    finally:
        if shown:
            print("\r" + " " * len(shown) + "\r", end="", file=sys.stderr)
