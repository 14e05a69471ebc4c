"""Cards, round robins and matches as they are stored, and as they go into a link."""

import base64
import zlib
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from muggins.board.log import BoardGame, Fixture
from muggins.club import from_the_board, merging, standings
from muggins.club.event import ROUND_ROBIN, Event
from muggins.club.postings import BYES, RESULT, STAMPS_A_SECOND, Posting
from muggins.notation.names import player_key
from muggins.records.statistics.board_summary import BoardSummary
from muggins.records.storage import documents
from muggins.records.storage.codec import as_object, codec_for
from muggins.records.storage.documents import Write, take
from muggins.records.storage.merging_shelf import MergingShelf, Pointer, root_of
from muggins.records.storage.shelf import ID
from muggins.records.storage.store import Store
from muggins.referee.errors import NotationError
from muggins.referee.game_points import skunks_at
from muggins.work import finish

from . import games
from .fields import TIME

_LONGEST_LINKED = 500_000  # bytes: a link from version 1 spells out every name in every result
_LONGEST_DAY = len("2026-12-25")
_MOST_UNDER_WAY = 4
_EVENING = 12 * 60 * 60  # seconds: equal results that are further apart are different games

_DAY = codec_for(str).converted(lambda day: day[:_LONGEST_DAY], str)
_CODEC = as_object(Event, id=ID, started=TIME, day=_DAY)
SHELF = MergingShelf(
    kind="event",
    encode=_CODEC.encode,
    decode=_CODEC.decode,
    in_backup="events",
    noun="score card",
    pointer=Pointer(key="evening", in_backup="evening"),
    has_all_of=merging.has_all_of,
    continued=merging.combined,
    rank=lambda event, _: (-len(event.results),),
)


def counted(store: Store) -> list[Event]:
    """Return the copy of each event that counts, with the earliest event first."""
    copies = SHELF.grouped(SHELF.every(store)).values()
    return sorted((same[0] for same in copies), key=lambda event: event.started)


def under_way(store: Store) -> list[Event]:
    """Return those of the latest few events that have games to play, with the latest first."""
    latest = sorted(
        counted(store), key=lambda one: -max(one.started, one.last_stamp // STAMPS_A_SECOND)
    )
    return [event for event in latest[:_MOST_UNDER_WAY] if standings.unplayed(event)]


class Sent(NamedTuple):
    """Where a game on the board was sent."""

    event: Event
    fixture: Fixture


def as_posted(game: BoardGame) -> BoardGame:
    """Return the game under its root id, by which an event knows all of its copies."""
    return game if game.id == root_of(game.id) else replace(game, id=root_of(game.id))


def sent_to(store: Store, game: BoardGame) -> Sent | None:
    if game.fixture:
        identity = game.fixture.event
        event = SHELF.get(store, identity) or SHELF.get(store, root_of(identity))
        return Sent(event, game.fixture) if event else None
    # A game that was stored without a fixture may have its result on the open event.
    event = SHELF.current(store)
    if event and from_the_board.result_of(event, as_posted(game)):
        fixture = from_the_board.fixture_for(event, as_posted(game))
        return Sent(event, fixture) if fixture else None
    return None


def brought_up_to_date(
    store: Store, sent: Sent, game: BoardGame, stamp: int, again: bool
) -> list[Write]:
    """Post any change in the game's result. Of several copies, the one that counts decides."""
    event, fixture, root = sent.event, sent.fixture, root_of(game.id)
    if not from_the_board.to_post(event, as_posted(game), fixture, again):
        return []
    counting = finish(games.SHELF.copies_of(store, {root})).get(root, [game])[0]
    if not (posting := from_the_board.to_post(event, as_posted(counting), fixture, again)):
        return []
    after = event.posted(posting._replace(at=stamp // STAMPS_A_SECOND), stamp, seen=0)
    return [SHELF.saved(after), SHELF.made_current(after.id)]


def packed(event: Event) -> str:
    """Return the event as it stands, without its history, and with each name written once."""
    log = [
        Posting(*one[:5], stamp=one.stamp if one in event.field.changes else 0)
        for one in (*event.field.changes, Posting(BYES, event.bye_points), *event.results)
    ]
    if earlier := [one.stamp for one in event.field.changes]:
        last = len(earlier) - 1  # only the last change needs its draw
        drawn = event.field.written(event.rounds) if event.kind == ROUND_ROBIN else ""
        log[last] = log[last]._replace(about=tuple(earlier[:last]), drawn=drawn)
    people = [*dict.fromkeys(name for one in log for name in (one.winner, one.loser))]
    lines = [[*one[:2], people.index(one.winner), people.index(one.loser), *one[4:]] for one in log]
    text = documents.dump("event", _CODEC.encode(event) | {"people": people, "log": lines})
    return base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def _with_names(line: object, people: dict[int, object]) -> list[object]:
    """Turn a line of a link back into a stored posting. Decoding checks its values."""
    match line:
        case [kind, number, int(winner), int(loser), *rest]:
            return [kind, number, people.get(winner), people.get(loser), *rest]
        case _:
            return []


def unpacked(text: str) -> Event:
    reader = zlib.decompressobj()
    try:
        data = reader.decompress(base64.urlsafe_b64decode(text + "=="), _LONGEST_LINKED)
    except (ValueError, zlib.error):
        data = b""
    if not reader.eof:
        raise NotationError("This link was cut short or changed on its way. Ask for it again.")
    document = documents.load("event", data.decode(errors="replace"))
    if "people" in document:
        people = dict(enumerate(take(document, "people", list)))
        document["log"] = [_with_names(line, people) for line in take(document, "log", list)]
    return _CODEC.decode(document)


class TypedResult(NamedTuple):
    """A result that was typed in, as a player's record counts it."""

    names: tuple[str, str]
    winner: int
    skunk_level: int


def typed_results(store: Store, played: Iterable[BoardSummary]) -> list[TypedResult]:
    """Return the typed results that repeat no game on the board or in another event."""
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
            near = [at for at in unmatched.get(key, ()) if abs(at - one.at) < _EVENING]
            if near:
                unmatched[key].remove(near[0])
            elif one.kind == RESULT and root_of(one.board) not in boards:  # a forfeit is no game
                known.setdefault(key, []).append(one.at)
                found.append(TypedResult((one.winner, one.loser), 0, skunks_at(one.spread)))
    return found
