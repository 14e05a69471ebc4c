"""The migration of an event from version 1, which stored neither stamps nor rounds."""

import unicodedata
import zlib
from collections.abc import Sequence

from muggins.club.event import CARD, MOST_GAMES, MOST_NUMBER, MOST_PLAYERS, ROUND_ROBIN
from muggins.club.postings import (
    FORFEIT,
    MORE,
    RESULT,
    STAMPS_A_SECOND,
    STRUCK,
    UNDO,
    Posting,
    stamp_after,
)
from muggins.club.schedule import CHANGES, Field
from muggins.notation.names import player_key
from muggins.referee.words import LONGEST_NAME

from . import first_draw
from .versions import Document

_POSTING_1 = [str, int, str, str, int, str, int, bool]  # the types in a posting of version 1


def with_stamps_and_rounds(document: Document) -> Document:
    """Postings gain stamps, an event gains its form, and a round robin stores its rounds."""
    upgraded = {"form": "six-card", "drawn": ""} | document
    upgraded.pop("under_way", None)
    if not _is_sound(document):
        return upgraded  # decoding says what is wrong with it
    kind = document.get("kind")
    names, log = _told_apart(document["names"], [Posting(*one) for one in document["log"]], kind)
    field = Field(names, document["length"])
    if kind == ROUND_ROBIN:
        upgraded["drawn"] = _as_first_drawn(field)
    elif kind != CARD:
        upgraded["form"] = "partners" if len(names) == 4 else ""
    stamped = _stamped(log, field, kind == ROUND_ROBIN)
    lines = [[list(value) if type(value) is tuple else value for value in one] for one in stamped]
    return upgraded | {"names": names, "log": lines}


def _is_sound(document: Document) -> bool:
    match document:
        case {"names": list(names), "log": list(log), "length": int(length)}:
            return (
                0 <= length <= MOST_GAMES
                and 0 < len(names) <= MOST_PLAYERS
                and all(type(name) is str for name in names)
                and all(type(one) is list and [*map(type, one)] == _POSTING_1 for one in log)
                and all(0 <= one[1] <= MOST_NUMBER for one in log)
            )
        case _:
            return False


def _told_apart(
    names: list[str], log: list[Posting], kind: object
) -> tuple[list[str], list[Posting]]:
    """Version 1 took O'Neil and O’Neil for two players. The later one gains a number."""
    spellings: dict[str, list[str]] = {}

    def apart(name: str) -> str:
        if kind == CARD and player_key(name) != player_key(names[0]):
            return name  # two opponents on a card may well be one player
        old_key = " ".join(unicodedata.normalize("NFC", name).casefold().split())
        known = spellings.setdefault(player_key(name), [])
        known += [] if old_key in known else [old_key]
        mark = f" {known.index(old_key) + 1}"
        return name if old_key == known[0] else name[: LONGEST_NAME - len(mark)] + mark

    return [*map(apart, names)], [
        one._replace(winner=apart(one.winner), loser=apart(one.loser)) for one in log
    ]


def _as_first_drawn(field: Field) -> str:
    last_change = max((one.number for one in field.changes if one.kind != MORE), default=0)
    return field.written(
        first_draw.rounds(field.present, last_change, field.length and field.wanted)
    )


def _stamped(log: Sequence[Posting], field: Field, has_rounds: bool) -> list[Posting]:
    """Give each posting a stamp. It depends on no name, so copies agree on what they share."""
    stamped: list[Posting] = []
    in_force: list[Posting] = []
    for posting in log:
        nameless = ascii((posting.kind, posting.number, posting.spread, posting.board, posting.at))
        wanted = posting.at * STAMPS_A_SECOND + zlib.crc32(nameless.encode()) % STAMPS_A_SECOND
        stamp = stamp_after(stamped[-1].stamp if stamped else 0, wanted)
        # Every copy of a game on the board now gives the same result.
        posting = posting._replace(stamp=stamp, board=posting.board.partition("-")[0])
        if posting.kind == UNDO:
            posting = posting._replace(about=(in_force.pop().stamp,) if in_force else ())
        else:
            posting = _following(posting, in_force, field, has_rounds)
            in_force.append(posting)
        stamped.append(posting)
    return stamped


def _following(posting: Posting, earlier: list[Posting], field: Field, has_rounds: bool) -> Posting:
    """Spell out what version 1 left to the order of its log."""
    if posting.kind not in CHANGES:
        replaced = [
            one.stamp
            for one in earlier
            if one.kind in (RESULT, FORFEIT, STRUCK) and one.number == posting.number
            if not has_rounds or one.players == posting.players
        ]
        return posting._replace(about=tuple(replaced))
    changes = [one for one in earlier if one.kind in CHANGES]
    if posting.kind == MORE:
        posting = posting._replace(number=field._replace(changes=changes).wanted + 1)
    if not has_rounds:
        return posting
    drawn = _as_first_drawn(field._replace(changes=[*changes, posting]))
    return posting._replace(about=tuple(one.stamp for one in changes), drawn=drawn)
