"""The migrations of an event, and of the link from a game on the board to its event."""

import zlib
from typing import Any

from ..board.log import player_key
from ..club.postings import STAMPS_A_SECOND, stamp_after

Document = dict[str, Any]  # `versions` imports this module, so its name for this is out of reach

_POSTING_1 = [str, int, str, str, int, str, int, bool]


def game_4(document: Document) -> Document:
    """A game names its event. A reader of version 3 would also refuse a renege with no penalty."""
    return {"fixture": None} | document


def event_2(document: Document) -> Document:
    """Postings gain stamps, and an event its form. The rounds stay as they were drawn."""
    names, log, length = (document.get(name) for name in ("names", "log", "length"))
    if not (type(names) is list and type(log) is list and type(length) is int):
        return document  # decoding says what is wrong with it
    if any(type(one) is not list or [*map(type, one)] != _POSTING_1 for one in log):
        return document
    form = "six-card"
    if document.get("kind") in ("best-of", "legs"):
        form = "partners" if len(names) == 4 else ""
    stamped = _stamped(log, length, by_pair=document.get("kind") == "round-robin")
    kept = {name: value for name, value in document.items() if name != "under_way"}
    return kept | {"form": form, "draw": 1, "log": stamped}


def _stamped(log: list[list[Any]], length: int, by_pair: bool) -> list[list[Any]]:
    """A stamp depends on no name, so copies agree on the postings that they share."""
    stamped: list[list[Any]] = []
    in_force: list[tuple[int, str, object]] = []  # the stamp, the kind and the slot of each
    stamp = 0
    for kind, number, winner, loser, spread, board, at, is_typed in log:
        scatter = zlib.crc32(ascii((kind, number, spread, board, at)).encode()) % STAMPS_A_SECOND
        stamp = stamp_after(stamp, at * STAMPS_A_SECOND + scatter)
        slot, about = None, []
        if kind in ("result", "forfeit", "struck"):
            slot = (number, {player_key(winner), player_key(loser)} if by_pair else None)
            about = [earlier for earlier, _, its_slot in in_force if its_slot == slot]
        if kind != "undo":
            in_force.append((stamp, kind, slot))
        elif in_force:
            about = [in_force.pop()[0]]
        if kind == "more":
            number = length + sum(one[1] == "more" for one in in_force)
        root = board.partition("-")[0]  # every copy of a game gives the same result
        stamped.append([kind, number, winner, loser, spread, root, at, is_typed, stamp, about])
    return stamped
