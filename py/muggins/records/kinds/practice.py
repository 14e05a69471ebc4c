"""Attempts at drills as they are stored: one document a day, so that an answer is cheap to save."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import chain
from typing import Annotated, NamedTuple

from muggins.coach.drills.kinds import NAMES
from muggins.coach.drills.learner import Attempt, Learner
from muggins.coach.drills.marking import Mark
from muggins.coach.drills.questions import DRILLS, Question
from muggins.coach.themes import Theme
from muggins.records.storage.codec import (
    as_object,
    as_row,
    codec_for,
    number,
    one_of,
    optional,
    tuple_of,
)
from muggins.records.storage.documents import Write
from muggins.records.storage.store import Store
from muggins.referee.rules import FORMS

from .fields import TIME

_KIND = "practice"
_PREFIX = f"{_KIND}:"
_DAY = 24 * 60 * 60
_MOST = 999  # points or seconds

_KINDS = tuple_of(one_of(NAMES))
_ATTEMPTS = tuple_of(
    as_row(
        Attempt,
        time=TIME,
        question=as_row(Question, drill=one_of(DRILLS), game=one_of(FORMS)),
        mark=as_row(Mark, tested=_KINDS, missed=_KINDS, lost=number(0, _MOST)),
        seconds=number(0, _MOST),
        theme=optional(codec_for(Theme), absent=""),
    )
).converted(list, tuple)


class _Day(NamedTuple):
    attempts: Annotated[list[Attempt], _ATTEMPTS]


_CODEC = as_object(_Day).converted(lambda day: day.attempts, _Day)
encode, decode = _ATTEMPTS.encode, _CODEC.decode


def key_of(attempt: Attempt) -> str:
    return f"{_PREFIX}{attempt.time // _DAY:05}"


def _in_order(days: Iterable[list[Attempt]]) -> list[Attempt]:
    """Return each attempt once, with the earliest first."""
    return sorted(dict.fromkeys(chain(*days)), key=lambda attempt: attempt.time)


def _day(store: Store, key: str) -> list[Attempt]:
    """Return a day's attempts, including any that an older tab saved beside ours."""
    found = list(store.get_all(key, decode).values())
    return found[0] if len(found) == 1 else _in_order(found)


def every(store: Store) -> list[Attempt]:
    return [attempt for key in store.keys(_PREFIX) for attempt in _day(store, key)]


def learner(store: Store) -> Learner:
    """Return what the attempts say of the player. It is cached until an attempt is saved."""
    return store.cached(Learner, store.stamps(_KIND), lambda: Learner(every(store)))


def added(store: Store, attempts: Iterable[Attempt]) -> list[Write]:
    """Return the writes that save those of the attempts that are not stored yet."""
    days = defaultdict(list)
    for attempt in attempts:
        days[key_of(attempt)].append(attempt)
    writes = []
    for key, theirs in days.items():
        ours = _day(store, key)
        both = _in_order([ours, theirs])
        if len(both) > len(ours):
            writes.append(Write(key, _CODEC.encode(both), decode))
    return writes


def reset(store: Store) -> list[Write]:
    """Return the writes that delete the answers. Mistakes from games stay, to be asked afresh."""
    writes = []
    for day in store.keys(_PREFIX):
        kept = [attempt for attempt in _day(store, day) if attempt.is_from_a_game]
        emptied = [key for key in store.get_all(day, decode) if not (kept and key == day)]
        writes += [Write(key, None, decode) for key in emptied]
        if kept:
            writes.append(Write(day, _CODEC.encode(kept), decode))
    return writes
