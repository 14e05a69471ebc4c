"""Two phones' copies of one event are put together."""

from dataclasses import replace

from muggins.notation.names import player_key
from muggins.referee.errors import ImpossibleError

from .event import Event
from .postings import Posting


def _without_names(posting: Posting) -> Posting:
    """A player may have been renamed on one phone, so names do not tell postings apart."""
    return posting._replace(winner="", loser="")


def has_all_of(ours: Event, theirs: Event) -> bool:
    return {*map(_without_names, theirs.log)} <= {*map(_without_names, ours.log)}


def _our_spellings(ours: Event, theirs: Event) -> dict[str, str]:
    """Map each of their players to the name that stands in the same place in our copy."""
    same = [*zip(theirs.names + theirs.sides, ours.names + ours.sides, strict=True)]
    by_stamp = {one.stamp: one for one in ours.log}
    for posting in theirs.log:
        if twin := by_stamp.get(posting.stamp):
            same += [(posting.winner, twin.winner), (posting.loser, twin.loser)]
    return {player_key(there): here for there, here in same}


def combined(ours: Event, theirs: Event) -> Event | None:
    """Return our copy with their postings too, or None if the two cannot be one event."""
    if (ours.kind, len(ours.names)) != (theirs.kind, len(theirs.names)):
        return None
    spellings, log = _our_spellings(ours, theirs), {one.stamp: one for one in ours.log}
    for posting in theirs.log:
        winner, loser = (
            spellings.get(player_key(name), name) for name in (posting.winner, posting.loser)
        )
        kept = log.setdefault(posting.stamp, posting._replace(winner=winner, loser=loser))
        if _without_names(kept) != _without_names(posting):
            return None
    try:
        return replace(ours, log=tuple(log[stamp] for stamp in sorted(log)))
    except ImpossibleError:  # a new name here is that of their opponent there
        return None
