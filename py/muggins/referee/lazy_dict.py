"""A table that is filled as it is read, so that start-up pays for nothing."""

from collections.abc import Callable
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


class LazyDict(dict[K, V]):
    """A lookup here is quicker than a call of a cached function."""

    def __init__(self, compute: Callable[[K], V]) -> None:
        self.compute = compute

    def __missing__(self, key: K) -> V:
        value = self[key] = self.compute(key)
        return value


def release(*tables: object) -> None:
    """End the use of those that are a `LazyDict`.

    A table that is filled by its owner's method makes a cycle with it. Only the garbage collector
    would free the two, and that stops the page for as long as a second.
    """
    for table in tables:
        if isinstance(table, LazyDict):
            table.clear()
            vars(table).clear()
