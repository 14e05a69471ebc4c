"""A shelf of things that grow as they are played, and how two devices' shelves become one.

Something that went on in two ways is kept twice. Its copies share their id up to a dash.
Which copy counts depends only on what is in them, and never on the order in which they came.
"""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Container, Hashable, Iterable
from dataclasses import Field, dataclass, field, replace
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar

from muggins.records.migrations.versions import Document
from muggins.referee.errors import NotationError
from muggins.work import Work, finish

from .documents import Write, take
from .index import Index
from .shelf import Shelf
from .store import Store

_LONGEST_ROOT = 56  # an id has room for a copy's number after this


class Listed(Protocol):
    """A game or its summary: it has an id, and the time when it began."""

    @property
    def id(self) -> str: ...
    @property
    def started(self) -> int: ...


class Identified(Listed, Protocol):
    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]


G = TypeVar("G", bound=Identified)
L = TypeVar("L", bound=Listed)


def identity_in(document: Document, name: str) -> str:
    if not re.fullmatch("[0-9a-z-]{1,64}", identity := take(document, name, str)):
        raise NotationError("A game's id is 1 to 64 lower-case letters, digits and dashes.")
    return identity


def root_of(identity: str) -> str:
    return identity.partition("-")[0][:_LONGEST_ROOT]


def _number_of(game: Identified) -> int:
    """Which copy this is, from 1."""
    number = game.id.rpartition("-")[2]
    return int(number) if "-" in game.id and number.isdigit() and len(number) < 7 else 1


def _decode_pointer(document: Document) -> str:
    return identity_in(document, "game")


class Pointer(NamedTuple):
    """Where the id of the open game is kept."""

    key: str
    in_backup: str


@dataclass
class Gains(Generic[G]):
    """What another device's games add to ours."""

    new: list[G] = field(default_factory=list)
    longer: list[G] = field(default_factory=list)
    copies: list[G] = field(default_factory=list)
    known_as: dict[str, str] = field(default_factory=dict)  # for each one's id here, its id there

    @property
    def games(self) -> list[G]:
        return [*self.new, *self.longer, *self.copies]


@dataclass(frozen=True, kw_only=True)
class GameShelf(Shelf[G]):
    index: Index[Any] | None = None  # for a kind that is listed
    in_backup: str  # the name of its list in a backup
    noun: str = "game"
    qualifier: str = ""  # it follows the noun, as in "2 games against Muggins"
    pointer: Pointer | None = None
    # These two take our copy and then theirs. The first says that theirs adds nothing. The second
    # gives ours as it stands after their further play, or None if the two have parted.
    has_all_of: Callable[[G, G], bool]
    continued: Callable[[G, G], G | None]
    # This takes a copy and all the copies. The one that ranks lowest counts in the records.
    rank: Callable[[G, list[G]], tuple[int, ...]] = lambda *_: ()
    # This takes a summary. Those with an equal answer are listed as the copies of one game.
    same_game: Callable[[Any], Hashable] = lambda summary: root_of(summary.id)

    def every(self, store: Store) -> list[G]:
        return list(self.by_identity(store).values())

    def saved(self, game: G) -> Write:
        return self.saved_as(game.id, game)

    def current(self, store: Store) -> G | None:
        identity = store.get(self.pointer.key, _decode_pointer) if self.pointer else None
        return self.get(store, identity) if identity else None

    def made_current(self, identity: str) -> Write:
        assert self.pointer
        return Write(self.pointer.key, {"game": identity}, _decode_pointer)

    def grouped(self, games: Iterable[G]) -> dict[str, list[G]]:
        """The copies of each game, by their root. The one that counts is first."""
        copies: dict[str, list[G]] = defaultdict(list)
        for game in games:
            copies[root_of(game.id)].append(game)
        return {root: self.ranked(same) for root, same in copies.items()}

    def ranked(self, copies: list[G]) -> list[G]:
        """The copy that counts is first. Every screen and every record goes by this order."""
        if len(copies) == 1:  # ranking would replay the game for nothing
            return copies

        def place(game: G) -> tuple[tuple[int, ...], str]:
            # An id tells when a copy came to this device, so a tie goes by all the rest.
            content = json.dumps(self.encode(game) | {"id": ""}, sort_keys=True)
            return self.rank(game, copies), content

        return sorted(copies, key=place)

    def listed(self, store: Store, summaries: dict[str, L]) -> list[list[L]]:
        """The copies of each game, in rank, with the latest game first."""
        copies: dict[Hashable, list[L]] = defaultdict(list)
        for summary in summaries.values():
            copies[self.same_game(summary)].append(summary)
        lists = [self._in_rank(store, same) if len(same) > 1 else same for same in copies.values()]
        return sorted(lists, key=lambda same: (-same[0].started, same[0].id))

    def _in_rank(self, store: Store, copies: list[L]) -> list[L]:
        known = [game for one in copies if (game := self.get(store, one.id))]
        ranks = {game.id: at for at, game in enumerate(self.ranked(known))}
        return sorted(copies, key=lambda one: ranks.get(one.id, len(ranks)))

    def copies_of(self, store: Store, roots: Container[str]) -> Work[dict[str, list[G]]]:
        """Only the games with these roots are read."""
        wanted, found = [one for one in self.identities(store) if root_of(one) in roots], []
        for done, identity in enumerate(wanted):
            yield done / len(wanted)
            found.append(self.get(store, identity))
        return self.grouped(filter(None, found))

    def gains(self, store: Store, imported: Iterable[G]) -> Work[Gains[G]]:
        gains, brought = Gains[G](), self.grouped(imported)
        here = yield from self.copies_of(store, brought)
        for root, theirs in brought.items():
            yield 1
            if root in here:
                for game in theirs:
                    self._add(game, here[root], gains)
            else:
                gains.new += theirs[:1]
                gains.copies += theirs[1:]
                gains.known_as |= {game.id: game.id for game in theirs}
        return gains

    def _add(self, theirs: G, copies: list[G], gains: Gains[G]) -> None:
        """Add their game to our copies of it, if it has anything that they lack."""
        if any(self.has_all_of(ours, theirs) for ours in copies):
            return
        for place, ours in enumerate(copies):
            if longer := self.continued(ours, theirs):
                copies[place] = longer
                gains.longer.append(longer)
                gains.known_as[longer.id] = theirs.id
                return
        number = max(map(_number_of, copies)) + 1
        copy = replace(theirs, id=f"{root_of(theirs.id)}-{number}")
        copies.append(copy)
        gains.copies.append(copy)
        gains.known_as[copy.id] = theirs.id

    def successors_merged(self, store: Store) -> list[Write]:
        """Take in the games that an older tab saved beside ours, as an import would.

        They are deleted by a later call, once all that they added is safely stored.
        """
        successors = store.successors(self.key(""), self.decode)
        if not successors:
            return []
        gained = finish(self.gains(store, successors.values())).games
        if gained or store.unsaved:
            return [self.saved(game) for game in gained]
        return [Write(key, None, self.decode) for key in successors]
