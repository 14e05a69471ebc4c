"""What a backup adds to the store."""

from typing import Any, NamedTuple

from muggins.board.log import BoardGame
from muggins.records.kinds import games, practice, reviews, saved_settings, table_games
from muggins.records.storage.documents import Write
from muggins.records.storage.merging_shelf import Gains, M, MergingShelf
from muggins.records.storage.store import Store
from muggins.referee.words import listed, plural
from muggins.work import Work, within

from . import reminder
from .archive import SHELVES, Archive, reading

_READING = 0.7  # its share of an import's progress


class Imported(NamedTuple):
    told: str
    newer: BoardGame | None  # a game that it brought, which began after the one on the board


def take_in(store: Store, data: bytes) -> Work[Imported]:
    archive = yield from within(reading(data), 0, _READING)
    return (yield from within(store.put_all(lambda: _merge(store, archive)), _READING, 1))


def _merge(store: Store, archive: Archive) -> Work[tuple[list[Write], Imported]]:
    writes: list[Write] = []
    said: list[str] = []
    in_the_file: dict[str, int] = {}  # the stamps of what will hold no more than the file does
    gains: dict[str, Gains[Any]] = {}
    for at, shelf in enumerate(SHELVES):
        start, stop = at / len(SHELVES), (at + 1) / len(SHELVES)
        gained = yield from within(shelf.gains(store, archive.on(shelf)), start, stop)
        gains[shelf.kind] = gained
        theirs = {game.id: game for game in archive.on(shelf)}
        for game in gained.to_save:
            yield stop
            writes.append(write := shelf.saved(game))
            brought = theirs[gained.known_as[game.id]]
            if game is brought or shelf.has_all_of(brought, game):
                in_the_file[write.key] = store.stamp_after(write)
        writes += _opened(store, shelf, archive.current.get(shelf.kind), gained)
        said += _told(shelf, gained)
    for here, there in gains[table_games.SHELF.kind].known_as.items():
        yield 1
        if there in archive.reviews:
            writes.append(reviews.saved(here, archive.reviews[there]))
    yield 1
    our_answers, their_answers = set(practice.every(store)), set(archive.attempts)
    if new_answers := their_answers - our_answers:
        only_here = set(map(practice.key_of, our_answers - their_answers))
        days = practice.added(store, archive.attempts)
        writes += days
        in_the_file |= {day.key: store.stamp_after(day) for day in days if day.key not in only_here}
        said.append(plural(len(new_answers), "drill answer"))
    writes += reminder.after_import(store, in_the_file)
    if archive.settings and not saved_settings.chosen(store):
        writes += saved_settings.saved(store, archive.settings)
        said.append("its settings")
    told = f"It brought {listed(said)}." if said else "Nothing new in it."
    return writes, Imported(told, _newer(store, gains[games.SHELF.kind].to_save))


def _opened(
    store: Store, shelf: MergingShelf[M], wanted: str | None, gains: Gains[M]
) -> list[Write]:
    """Return the write that opens what was open in the backup, unless one is open here."""
    if (
        wanted
        and not shelf.current(store)
        and (wanted in gains.known_as or shelf.get(store, wanted))
    ):
        return [shelf.made_current(wanted)]
    return []


def _told(shelf: MergingShelf[M], gains: Gains[M]) -> list[str]:
    phrases = {
        plural(len(gains.new), f"new {shelf.noun}"): gains.new,
        f"more of {plural(len(gains.longer), shelf.noun)}": gains.longer,
        f"another copy of {plural(len(gains.copies), shelf.noun)}": gains.copies,
    }
    return [phrase + shelf.qualifier for phrase, brought in phrases.items() if brought]


def _newer(store: Store, brought: list[BoardGame]) -> BoardGame | None:
    on_board = games.current(store)
    newer = [game for game in brought if on_board and game.started > on_board.started]
    return max(newer, key=lambda game: game.started, default=None)
