"""Long work in short slices, so that it never blocks a tap, and pauses.

A screen has one job and one pause at most. A new one replaces the old, so the old one's result is
never delivered. Jobs do not run in a worker, which would have to start and hold a second Python.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from time import perf_counter
from typing import Any, Generic, NamedTuple, ParamSpec, TypeVar

from muggins.referee.errors import MugginsError
from muggins.work import Work

P = ParamSpec("P")
S = TypeVar("S")
T = TypeVar("T")

FIRST_SLICE = 0.03  # seconds: most answers arrive with the tap, and never show a progress bar
SLICE = 0.016  # a frame: shorter ones spend much of their time handing over to the browser
PROGRESS_EVERY = 0.2
FAULT = "Something went wrong in Muggins ({}). What you saved is safe."
_KEPT = 8  # finished answers, so that Back and undo are instant


@dataclass(frozen=True)
class Job(Generic[T]):
    """A question that takes time to answer. Equal jobs have the same answer."""

    work: Callable[..., Work[T]]
    args: tuple[object, ...]
    named: tuple[tuple[str, object], ...] = ()


def job(work: Callable[P, Work[T]], *args: P.args, **named: P.kwargs) -> Job[T]:
    """Make a job whose arguments mypy has checked."""
    return Job(work, args, tuple(named.items()))


class Working(NamedTuple):
    done: float  # from 0 to 1


@dataclass(frozen=True)
class Report(Generic[T]):
    """The message that says how a job stands."""

    job: Job[T]
    outcome: T | Working | MugginsError


class Run(NamedTuple):
    """The effect that starts a job in place of the screen's last one."""

    job: Job[Any] | None  # None only stops the last one
    at_once: bool = True  # its first slice is worked before the tap is answered


def ask(report: Report[T] | None, wanted: Job[T] | None) -> tuple[Report[T] | None, Run]:
    """Return the report if it is still about the wanted job, and the effect that runs the job."""
    if report is None or report.job != wanted:
        return None, Run(wanted)
    return report, Run(wanted if isinstance(report.outcome, Working) else None)


def outcome_of(report: Report[T] | None) -> T | Working:
    """Return a job's result or progress. A failed job raises its error, for a view to show."""
    if report is None:
        return Working(0)
    if isinstance(report.outcome, MugginsError):
        raise report.outcome.with_traceback(None)
    return report.outcome


class Scheduler(Generic[S]):
    """Runs what the screens have asked for. S is what a screen is known by."""

    def __init__(self, log: Callable[[Exception], None]) -> None:
        self._log = log
        self._reported = 0.0  # when progress was last sent
        self._running: dict[S, tuple[Job[Any], Work[Any]]] = {}
        self._answers: dict[Job[Any], Report[Any]] = {}
        self._pauses: dict[S, tuple[float, object]] = {}  # when each ends, and its message

    @property
    def busy(self) -> bool:
        return bool(self._running)

    @property
    def next_wake(self) -> float | None:
        return min((end for end, _ in self._pauses.values()), default=None)

    def start(self, screen: S, wanted: Job[Any] | None, at_once: bool) -> Report[Any] | None:
        if screen in self._running and self._running[screen][0] == wanted:
            return None
        self._running.pop(screen, None)
        if wanted is None:
            return None
        if wanted in self._answers:
            return self._answers[wanted]
        self._running[screen] = wanted, wanted.work(*wanted.args, **dict(wanted.named))
        self._reported = perf_counter()
        return self._advance(screen, FIRST_SLICE) if at_once else None

    def pause(self, screen: S, end: float, message: object) -> None:
        self._pauses[screen] = end, message

    def cancel(self, screen: S) -> None:
        self._running.pop(screen, None)
        self._pauses.pop(screen, None)

    def tick(self, now: float) -> Iterator[tuple[S, object]]:
        """Work for a slice, and yield each screen's messages."""
        # Delivering one message may cancel what another screen was waiting for.
        for screen in list(self._pauses):
            if screen in self._pauses and self._pauses[screen][0] <= now:
                yield screen, self._pauses.pop(screen)[1]
        for screen in list(self._running):
            if screen in self._running:
                report = self._advance(screen, SLICE)
                if screen not in self._running or perf_counter() >= self._reported + PROGRESS_EVERY:
                    self._reported = perf_counter()
                    yield screen, report

    def _advance(self, screen: S, seconds: float) -> Report[Any]:
        (wanted, work), stop = self._running.pop(screen), perf_counter() + seconds
        try:
            done = next(work)
            while perf_counter() < stop:
                done = next(work)
        except StopIteration as finished:
            report = self._answers[wanted] = Report(wanted, finished.value)
            for old in list(self._answers)[:-_KEPT]:
                del self._answers[old]
            return report
        except MugginsError as error:
            return Report(wanted, error)
        except Exception as fault:
            self._log(fault)
            return Report(wanted, MugginsError(FAULT.format(type(fault).__name__)))
        self._running[screen] = wanted, work
        return Report(wanted, Working(done))
