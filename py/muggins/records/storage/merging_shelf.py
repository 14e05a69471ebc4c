"""A shelf that goes into a backup, and merges with another device's: games, lessons or events.

Something that went on in two ways is kept twice. Its copies share their id up to a dash.
Which copy counts depends only on what is in them, and not on when each came to the device.
"""

import json
from collections import defaultdict
from collections.abc import Callable, Container, Iterable
from dataclasses import Field, dataclass, field, replace
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar

from muggins.work import Work, finish

from .codec import as_object
from .documents import Write
from .shelf import ID, Shelf
from .store import Store

_LONGEST_ROOT = 56  # an id has room for a copy's number after this


class Dated(Protocol):
    """Anything that has an id, and the time when it began."""

    @property
    def id(self) -> str: ...
    @property
    def started(self) -> int: ...


class Mergeable(Dated, Protocol):
    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]


M = TypeVar("M", bound=Mergeable)


def root_of(identity: str) -> str:
    """Return the part of an id that all the copies share."""
    return identity.partition("-")[0][:_LONGEST_ROOT]


def _copy_number(copy: Mergeable) -> int:
    number = copy.id.rpartition("-")[2]
    return int(number) if "-" in copy.id and number.isdigit() and len(number) < 7 else 1


class _Open(NamedTuple):
    game: str  # an id, of whatever kind


_OPEN = as_object(_Open, game=ID).converted(lambda stored: stored.game, _Open)


class Pointer(NamedTuple):
    """Where the id of the open one is kept."""

    key: str
    in_backup: str


@dataclass
class Gains(Generic[M]):
    """What another device's shelf adds to ours."""

    new: list[M] = field(default_factory=list)
    longer: list[M] = field(default_factory=list)
    copies: list[M] = field(default_factory=list)
    known_as: dict[str, str] = field(default_factory=dict)  # for each one's id here, its id there

    @property
    def to_save(self) -> list[M]:
        """The longer ones come last, since one may go on from a copy that came with it."""
        return [*self.new, *self.copies, *self.longer]


@dataclass(frozen=True, kw_only=True)
class MergingShelf(Shelf[M]):
    in_backup: str  # the name of its list in a backup
    noun: str
    qualifier: str = ""  # it follows the noun, as in "2 games in Play"
    pointer: Pointer | None = None
    # Given our copy and theirs, this says whether theirs adds nothing.
    has_all_of: Callable[[M, M], bool]
    # Given the same, this returns ours with their progress added, or None if the two have parted.
    continued: Callable[[M, M], M | None]
    # Given a copy and all the copies, this returns its rank. The lowest counts in the records.
    rank: Callable[[M, list[M]], tuple[Any, ...]] = lambda *_: ()

    def every(self, store: Store) -> list[M]:
        return list(self.by_identity(store).values())

    def saved(self, value: M) -> Write:
        return self.saved_as(value.id, value)

    def current(self, store: Store) -> M | None:
        identity = store.get(self.pointer.key, _OPEN.decode) if self.pointer else None
        return self.get(store, identity) if identity else None

    def made_current(self, identity: str) -> Write:
        assert self.pointer
        return Write(self.pointer.key, _OPEN.encode(identity), _OPEN.decode)

    def grouped(self, values: Iterable[M]) -> dict[str, list[M]]:
        """Return the ranked copies under each root."""
        copies: dict[str, list[M]] = defaultdict(list)
        for one in values:
            copies[root_of(one.id)].append(one)
        return {root: self.ranked(same) for root, same in copies.items()}

    def ranked(self, copies: list[M]) -> list[M]:
        """Sort the copies, with the one that counts first. Every screen goes by this order."""
        if len(copies) == 1:  # ranking would replay a game for nothing
            return copies

        def place(one: M) -> tuple[tuple[Any, ...], str]:
            # An id tells when a copy came to this device, so a tie goes by all the rest.
            content = json.dumps(self.encode(one) | {"id": ""}, sort_keys=True)
            return self.rank(one, copies), content

        return sorted(copies, key=place)

    def copies_of(self, store: Store, roots: Container[str]) -> Work[dict[str, list[M]]]:
        """Return the ranked copies under these roots, and read no others."""
        wanted, found = [one for one in self.identities(store) if root_of(one) in roots], []
        for done, identity in enumerate(wanted):
            yield done / len(wanted)
            found.append(self.get(store, identity))
        return self.grouped(filter(None, found))

    def gains(self, store: Store, imported: Iterable[M]) -> Work[Gains[M]]:
        gains, brought = Gains[M](), self.grouped(imported)
        here = yield from self.copies_of(store, brought)
        for root, theirs in brought.items():
            yield 1
            if root in here:
                for one in theirs:
                    self._add(one, here[root], gains)
            else:
                gains.new += theirs[:1]
                gains.copies += theirs[1:]
                gains.known_as |= {one.id: one.id for one in theirs}
        return gains

    def _add(self, theirs: M, copies: list[M], gains: Gains[M]) -> None:
        """Add their copy to ours, if it has anything that they lack."""
        if any(self.has_all_of(ours, theirs) for ours in copies):
            return
        for place, ours in enumerate(copies):
            if longer := self.continued(ours, theirs):
                copies[place] = longer
                gains.longer.append(longer)
                gains.known_as[longer.id] = theirs.id
                return
        number = max(map(_copy_number, copies)) + 1
        copy = replace(theirs, id=f"{root_of(theirs.id)}-{number}")
        copies.append(copy)
        gains.copies.append(copy)
        gains.known_as[copy.id] = theirs.id

    def successors_merged(self, store: Store) -> list[Write]:
        """Return the writes that merge what an older tab saved beside ours, as an import would.

        Its documents are deleted by a later call, once all that they added is safely stored.
        """
        successors = store.successors(self.key(""), self.decode)
        if not successors:
            return []
        gained = finish(self.gains(store, successors.values())).to_save
        if gained or store.unsaved:
            return [self.saved(one) for one in gained]
        return [Write(key, None, self.decode) for key in successors]
