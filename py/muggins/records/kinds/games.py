"""Games on the board as they are stored."""

from dataclasses import asdict
from typing import Any

from muggins.board.log import BoardGame, Fixture
from muggins.club.event import MOST_NUMBER
from muggins.records.migrations.versions import Document
from muggins.records.statistics.board_summary import Summary, summary_of
from muggins.records.storage.documents import LATEST_TIME, expect, take
from muggins.records.storage.game_shelf import GameShelf, Pointer, identity_in
from muggins.records.storage.index import Index
from muggins.referee.errors import NotationError
from muggins.referee.rules import STANDARD, Rules, check_number
from muggins.referee.score_sheet import Entry, Ruling

from . import board_copies


def _encode_edit(place: int, entry: Entry | None) -> list[object]:
    if entry is None:
        return [place]
    return [place, *entry[:3], *(entry.ruling or ()), *filter(None, [entry.cards])]


def encode(game: BoardGame) -> Document:
    return {
        "id": game.id,
        "started": game.started,
        "names": game.names,
        "rules": asdict(game.rules),
        "first_dealer": game.first_dealer,
        "scoring": game.scoring,
        "match": game.match,
        "changes": [[_encode_edit(*edit) for edit in change] for change in game.changes],
        "undone": game.undone,
        "preferred": game.preferred,
        "fixture": game.fixture,
    }


def _decode_edit(edit: Any) -> tuple[int, Entry | None]:
    match edit:  # the game itself checks the values
        case [place]:
            return place, None
        case [place, kind, side, points, *cards] if len(cards) < 2:
            return place, Entry(kind, side, points, None, *cards)
        case [place, kind, side, points, actual, caller, called, *cards] if len(cards) < 2:
            return place, Entry(kind, side, points, Ruling(actual, caller, called), *cards)
        case _:
            raise NotationError("An entry is not a list of 1, 4, 5, 7 or 8 values.")


def decode_rules(stored: Document) -> Rules:
    """A rule that is left out came after this game, and has its default."""
    return Rules(**{name: stored.get(name, usual) for name, usual in asdict(STANDARD).items()})


def decode_match(document: Document) -> tuple[int, ...]:
    match = take(document, "match", list)
    for points in match:
        check_number("A match score", points, 0, 10**6)
    return tuple(match)


def _decode_fixture(stored: object) -> Fixture | None:
    match stored:
        case None:
            return None
        case [str(event), int(number), bool(is_swapped)]:
            check_number("A fixture's number", number, 1, MOST_NUMBER)
            return Fixture(event, number, is_swapped)
        case _:
            raise NotationError('"fixture" is not an id, a number, and true or false.')


def decode(document: Document) -> BoardGame:
    check_number('"started"', document.get("started"), 0, LATEST_TIME)
    return BoardGame(
        identity_in(document, "id"),
        document["started"],
        tuple(expect(name, str, "A name") for name in take(document, "names", list)),
        decode_rules(take(document, "rules", dict)),
        take(document, "first_dealer", int),
        take(document, "scoring", str),
        decode_match(document),
        tuple(
            tuple(map(_decode_edit, expect(change, list, "A change")))
            for change in take(document, "changes", list)
        ),
        take(document, "undone", int),
        take({"preferred": 0} | document, "preferred", int),
        _decode_fixture(document.get("fixture")),
    )


INDEX = Index("game", decode, summary_of, Summary)
SHELF = GameShelf(
    index=INDEX,
    kind="game",
    encode=encode,
    decode=decode,
    in_backup="games",
    pointer=Pointer(key="board", in_backup="current"),
    has_all_of=board_copies.has_all_of,
    continued=board_copies.continued,
    rank=board_copies.rank,
)
get, every, identities, current = SHELF.get, SHELF.every, SHELF.identities, SHELF.current
saved, made_current = SHELF.saved, SHELF.made_current
