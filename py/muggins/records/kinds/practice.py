"""Attempts at drills as they are stored: one document a day, so that an answer is cheap to save."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import chain
from typing import Any

from muggins.coach.drills.kinds import NAMES
from muggins.coach.drills.learner import Attempt, Learner
from muggins.coach.drills.marking import Mark
from muggins.coach.drills.questions import DRILLS, Question
from muggins.coach.themes import Theme
from muggins.records.migrations.versions import Document
from muggins.records.storage.documents import LATEST_TIME, Write, expect, take
from muggins.records.storage.store import Store
from muggins.referee.errors import NotationError
from muggins.referee.rules import FORMS, check_choice, check_number

_KIND = "practice"
_PREFIX = f"{_KIND}:"
_DAY = 24 * 60 * 60
_MOST = 999  # points or seconds


def encode(attempts: Iterable[Attempt]) -> list[object]:
    return [
        [one.time, *one.question, *one.mark, one.seconds, one.theme.name if one.theme else ""]
        for one in attempts
    ]


def _kinds(kinds: object) -> tuple[str, ...]:
    names = tuple(expect(kinds, list, "A list of kinds"))
    for name in names:
        check_choice("A kind", name, NAMES)
    return names


def _decode_one(stored: Any) -> Attempt:
    if len(expect(stored, list, "An attempt")) != 11:
        raise NotationError("An attempt is not a list of 11 values.")
    time, drill, game, cards, crib, number, tested, missed, lost, seconds, theme = stored
    check_number("An attempt's time", time, 0, LATEST_TIME)
    check_choice("A drill", drill, DRILLS)
    check_choice("A drill's game", game, FORMS)
    if not all(type(n) in (int, float) and 0 <= n <= _MOST for n in (lost, seconds)):
        raise NotationError(f"An attempt's points and seconds are numbers from 0 to {_MOST}.")
    question = Question(
        drill,
        game,
        expect(cards, str, "A question"),
        expect(crib, bool, "A question's crib"),
        expect(number, int, "A question's number"),
    )
    if theme != "":
        check_choice("A theme", theme, Theme.__members__)
    mark = Mark(_kinds(tested), _kinds(missed), lost)
    return Attempt(time, question, mark, seconds, Theme[theme] if theme else None)


def decode(document: Document) -> list[Attempt]:
    return list(map(_decode_one, take(document, "attempts", list)))


def _in_order(days: Iterable[list[Attempt]]) -> list[Attempt]:
    """Each attempt once, the earliest first."""
    return sorted(dict.fromkeys(chain(*days)), key=lambda attempt: attempt.time)


def _day(store: Store, key: str) -> list[Attempt]:
    """With the attempts that an older tab saved beside ours."""
    found = list(store.get_all(key, decode).values())
    return found[0] if len(found) == 1 else _in_order(found)


def every(store: Store) -> list[Attempt]:
    return [attempt for key in store.keys(_PREFIX) for attempt in _day(store, key)]


def learner(store: Store) -> Learner:
    """It is worked out again only when an attempt has been saved."""
    stamps = store.stamps(_KIND)
    if Learner not in store.derived or store.derived[Learner][0] != stamps:
        store.derived[Learner] = stamps, Learner(every(store))
    known: Learner = store.derived[Learner][1]
    return known


def added(store: Store, attempts: Iterable[Attempt]) -> list[Write]:
    """What to save, leaving out the attempts that are here already."""
    days = defaultdict(list)
    for attempt in attempts:
        days[f"{_PREFIX}{attempt.time // _DAY:05}"].append(attempt)
    writes = []
    for key, theirs in days.items():
        ours = _day(store, key)
        both = _in_order([ours, theirs])
        if len(both) > len(ours):
            writes.append(Write(key, {"attempts": encode(both)}, decode))
    return writes


def reset(store: Store) -> list[Write]:
    """The answers go. The mistakes from games stay, to be asked afresh."""
    writes = []
    for day in store.keys(_PREFIX):
        kept = [attempt for attempt in _day(store, day) if attempt.is_from_a_game]
        emptied = [key for key in store.get_all(day, decode) if not (kept and key == day)]
        writes += [Write(key, None, decode) for key in emptied]
        if kept:
            writes.append(Write(day, {"attempts": encode(kept)}, decode))
    return writes
