"""A count said aloud with one human mistake in it."""

from collections.abc import Iterator
from typing import NamedTuple

from muggins.referee.cards import faces
from muggins.referee.combinations import Combination
from muggins.referee.errors import ImpossibleError
from muggins.referee.show import Count
from muggins.referee.spoken import say
from muggins.referee.words import listed

from .kinds import MISTAKES, in_show, kind_of


class Announcement(NamedTuple):
    mistake: str  # its kind, or nothing for a true count
    said: tuple[Combination, ...]
    wrong: tuple[Combination, ...] = ()  # what was left out, or put in

    @property
    def total(self) -> int:
        return sum(one.points for one in self.said)

    @property
    def spoken(self) -> str:
        return say(self.said)

    @property
    def cause(self) -> str:
        """Say what was wrong with the count."""
        if not self.wrong:
            return "Their count was true."
        if self.mistake == "crib flush":
            return "A crib's flush needs the cut."
        if self.wrong[0] in self.said:
            return f"They counted a fifteen twice: {faces(self.wrong[0].cards)}."
        left_out = listed(f"{one.kind} ({faces(one.cards)})" for one in self.wrong)
        return f"They left out: {left_out}."


def announcements(count: Count) -> Iterator[Announcement]:
    """Yield the true count, and then each mistake that these cards invite.

    Muggins miscounts only in these ways, so a drill can ask about any call that a player missed.
    """
    found = count.combinations
    yield Announcement("", found)
    for kind in (kind for kind in MISTAKES if kind in in_show(count)):
        alike = tuple(one for one in found if kind_of(one, count) == kind)
        if kind == "crib flush":
            flush = Combination("flush", count.hand, len(count.hand), tuple(range(len(count.hand))))
            yield Announcement(kind, (*found, flush), (flush,))
            continue
        # These two are planted only where they are unmistakable.
        if kind == "three alike" and (len(alike) != 3 or count.of("run")):
            continue
        if kind == "pair in run" and len(count.of("pair")) != 1:
            continue
        dropped = alike[1:] if kind == "three alike" else alike[-1:]
        yield Announcement(kind, tuple(one for one in found if one not in dropped), dropped)
    if len(fifteens := count.of("fifteen")) > 1:  # With several, one is easily said twice.
        yield Announcement(kind_of(fifteens[-1], count), (fifteens[-1], *found), (fifteens[-1],))


def announce(count: Count, total: int) -> Announcement:
    for announcement in announcements(count):
        if announcement.total == total:
            return announcement
    raise ImpossibleError(f"No usual mistake makes these cards {total}.")
