"""Cards, round robins and matches as they are stored, and as they go into a link."""

import base64
import zlib
from collections.abc import Iterable
from dataclasses import fields, replace
from typing import Any, NamedTuple

from ..board.log import Game, player_key
from ..club import from_the_board
from ..club.event import RESULT, STRUCK, Event, Posting
from ..referee.errors import NotationError
from ..referee.game_points import skunks_at
from ..referee.rules import check_number
from . import documents
from .board_summary import Summary
from .documents import LATEST_TIME, Write, expect, take
from .game_shelf import GameShelf, Pointer, identity_in, root_of
from .store import Store
from .versions import Document

_LONGEST_LINKED = 100_000  # bytes: a whole round robin of 24 takes a fifth of this
_TYPES = [type(value) for value in Posting("")]


def _encode(event: Event) -> Document:
    return {field.name: getattr(event, field.name) for field in fields(event)}


def _posting(stored: Any) -> Posting:
    if [*map(type, expect(stored, list, "A posting"))] != _TYPES:
        raise NotationError(f"A posting is not a list of {len(_TYPES)} values of the right kinds.")
    return Posting(*stored)


def _decode(document: Document) -> Event:
    check_number('"started"', document.get("started"), 0, LATEST_TIME)
    return Event(
        identity_in(document, "id"),
        document["started"],
        take(document, "kind", str),
        take(document, "day", str)[:10],
        tuple(expect(name, str, "A name") for name in take(document, "names", list)),
        take(document, "length", int),
        take(document, "scoring", str),
        take(document, "target", int),
        take(document, "season", str),
        take(document, "under_way", str),
        tuple(map(_posting, take(document, "log", list))),
    )


def _leads_to(earlier: Event, later: Event) -> bool:
    return later.log[: len(earlier.log)] == earlier.log


SHELF = GameShelf(
    kind="event",
    encode=_encode,
    decode=_decode,
    in_backup="events",
    noun="score card",
    pointer=Pointer(key="evening", in_backup="evening"),
    has_all_of=lambda ours, theirs: _leads_to(theirs, ours),
    continued=lambda ours, theirs: (
        replace(ours, log=theirs.log) if _leads_to(ours, theirs) else None
    ),
    rank=lambda event, _: (-len(event.results),),
)


def counted(store: Store) -> list[Event]:
    """One copy of each, the earliest first."""
    copies = SHELF.grouped(SHELF.every(store)).values()
    return sorted((same[0] for same in copies), key=lambda event: event.started)


def after_a_peg(store: Store, game: Game, now: float) -> list[Write]:
    if not (event := SHELF.current(store)):
        return []
    after = from_the_board.taken_in(event, game, now)
    return [] if after is event else [SHELF.saved(after)]


def packed(event: Event) -> str:
    """It holds the event as it stands, and nothing of what was corrected or undone."""
    others = [one for one in event.in_force if not (one.spread or one.kind == STRUCK)]
    log = tuple(one._replace(board="", at=0) for one in (*others, *event.results))
    text = documents.dump("event", _encode(replace(event, under_way="", log=log)))
    return base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def unpacked(text: str) -> Event:
    reader = zlib.decompressobj()
    try:
        data = reader.decompress(base64.urlsafe_b64decode(text + "=="), _LONGEST_LINKED)
    except (ValueError, zlib.error):
        data = b""
    if not reader.eof:
        raise NotationError("This link was cut short or changed on its way. Ask for it again.")
    return _decode(documents.load("event", data.decode(errors="replace")))


class TypedResult(NamedTuple):
    """A result that was typed in, as a player's record counts it."""

    names: tuple[str, str]
    winner: int
    skunk_level: int


def typed_results(store: Store, played: Iterable[Summary]) -> list[TypedResult]:
    """A game is counted once, though it may be on the board, on a card and in a round robin."""
    boards: set[str] = set()
    known: dict[tuple[str, str, int], list[int]] = {}  # when each such game was played
    events = counted(store)
    for game in played if events else ():
        boards.add(root_of(game.id))
        if game.winner is not None and len(game.names) == 2:
            winner, loser = (
                player_key(game.names[side]) for side in (game.winner, 1 - game.winner)
            )
            spread = max(game.scores) - min(game.scores)
            known.setdefault((winner, loser, spread), []).append(game.started)
    found = []
    for event in events:
        unmatched = {key: [*times] for key, times in known.items()}
        for one in sorted(event.results, key=lambda one: not one.board):
            key = player_key(one.winner), player_key(one.loser), one.spread
            near = [
                at for at in unmatched.get(key, ()) if abs(at - one.at) < from_the_board.EVENING
            ]
            if near:
                unmatched[key].remove(near[0])
            elif one.kind == RESULT and root_of(one.board) not in boards:  # a forfeit is no game
                known.setdefault(key, []).append(one.at)
                found.append(TypedResult((one.winner, one.loser), 0, skunks_at(one.spread)))
    return found
