"""Long work is a generator that yields how far it has got, so that the page can slice it."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")
Work: TypeAlias = Generator[float, None, T]


def finish(work: Work[T]) -> T:
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result


def within(work: Work[T], start: float, stop: float) -> Work[T]:
    """Do work that is one part of a larger job, and report its progress as that part."""
    while True:
        try:
            done = next(work)
        except StopIteration as finished:
            result: T = finished.value
            return result
        yield start + done * (stop - start)
