"""Long work in short slices, so that it never blocks a tap.

A view asks for what it needs. Work that the latest view did not ask for is dropped, which is how
the next input cancels it.
"""

from collections.abc import Callable, Hashable
from time import perf_counter
from typing import Any, NamedTuple, ParamSpec, TypeVar

from ..analysis.work import Work
from ..referee.errors import MugginsError

P = ParamSpec("P")
T = TypeVar("T")

FIRST_SLICE = 0.03  # seconds: most answers arrive with the tap, and never show a progress bar
SLICE = 0.008
_KEPT = 8  # finished answers, so that Back and undo are instant


class Working(NamedTuple):
    done: float


class Jobs:
    def __init__(self) -> None:
        self._running: dict[Hashable, Work[Any]] = {}
        self._answers: dict[Hashable, Any] = {}
        self._asked: set[Hashable] = set()

    @property
    def busy(self) -> bool:
        return bool(self._running)

    def ask(self, work: Callable[P, Work[T]], *args: P.args, **named: P.kwargs) -> T | Working:
        key = (work, args, *named.items())
        self._asked.add(key)
        if key not in self._answers:
            self._running[key], self._answers[key] = work(*args, **named), Working(0)
            self._advance(key, FIRST_SLICE)
        answer: T | Working = self._answers[key]
        if isinstance(answer, MugginsError):
            raise answer.with_traceback(None)
        return answer

    def sweep(self) -> None:
        """Call after each view."""
        for key in self._running.keys() - self._asked:
            del self._running[key], self._answers[key]
        for key in [key for key in self._answers if key not in self._asked][:-_KEPT]:
            del self._answers[key]
        self._asked.clear()

    def tick(self) -> None:
        for key in list(self._running):
            self._advance(key, SLICE)

    def _advance(self, key: Hashable, seconds: float) -> None:
        # Taken out while it runs, so that a fault of ours cannot leave it half done.
        work, stop = self._running.pop(key), perf_counter() + seconds
        del self._answers[key]
        try:
            done = next(work)
            while perf_counter() < stop:
                done = next(work)
            self._running[key], self._answers[key] = work, Working(done)
        except StopIteration as finished:
            self._answers[key] = finished.value
        except MugginsError as error:
            self._answers[key] = error
