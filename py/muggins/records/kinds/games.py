"""Games on the board as they are stored."""

from typing import Any

from muggins.board.log import BoardGame, Edit, Fixture
from muggins.club.event import MOST_NUMBER
from muggins.records.statistics.board_summary import BoardSummary, summary_of
from muggins.records.storage.codec import (
    Codec,
    as_object,
    as_row,
    is_not,
    optional,
    tuple_of,
    whole_number,
)
from muggins.records.storage.game_shelf import GameShelf
from muggins.records.storage.index import Index
from muggins.records.storage.merging_shelf import Pointer
from muggins.records.storage.shelf import ID
from muggins.referee.score_sheet import Entry, Ruling

from . import board_copies
from .fields import MATCH, RULES, TIME


def _encode_edit(edit: Edit) -> list[object]:
    """Return an edit without the parts that it lacks, since a game holds hundreds of them."""
    place, entry = edit
    if entry is None:
        return [place]
    return [place, *entry[:3], *(entry.ruling or ()), *filter(None, [entry.cards])]


def _decode_edit(edit: Any) -> Edit:
    match edit:  # the game itself checks the values
        case [place]:
            return place, None
        case [place, kind, side, points, *cards] if len(cards) < 2:
            return place, Entry(kind, side, points, None, *cards)
        case [place, kind, side, points, actual, caller, called, *cards] if len(cards) < 2:
            return place, Entry(kind, side, points, Ruling(actual, caller, called), *cards)
        case _:
            raise is_not("a list of 1, 4, 5, 7 or 8 values")


_CODEC = as_object(
    BoardGame,
    may_lack=("preferred", "fixture"),
    id=ID,
    started=TIME,
    rules=RULES,
    match=MATCH,
    changes=tuple_of(tuple_of(Codec(_decode_edit, _encode_edit))),
    fixture=optional(as_row(Fixture, number=whole_number(1, MOST_NUMBER))),
)
encode, decode = _CODEC.encode, _CODEC.decode
INDEX = Index("game", decode, summary_of, BoardSummary)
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
