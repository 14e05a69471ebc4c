"""How far the player has got in each lesson."""

from dataclasses import asdict, dataclass, replace

from muggins.records.migrations.versions import Document
from muggins.records.storage.documents import LATEST_TIME, Write, take
from muggins.records.storage.game_shelf import GameShelf, identity_in
from muggins.records.storage.store import Store
from muggins.referee.rules import check_number

_MOST_STEPS = 99


@dataclass(frozen=True)
class Progress:
    id: str  # the lesson's name
    started: int
    passed: int  # how many of its steps
    is_done: bool  # it stays so, even if a later release adds a step


def _decode(document: Document) -> Progress:
    check_number('"started"', document.get("started"), 0, LATEST_TIME)
    check_number('"passed"', document.get("passed"), 0, _MOST_STEPS)
    is_done = take(document, "is_done", bool)
    return Progress(identity_in(document, "id"), document["started"], document["passed"], is_done)


def _further(ours: Progress, theirs: Progress) -> Progress:
    passed = max(ours.passed, theirs.passed)
    return replace(ours, passed=passed, is_done=ours.is_done or theirs.is_done)


SHELF = GameShelf(
    kind="lesson",
    encode=asdict,
    decode=_decode,
    in_backup="lessons",
    noun="lesson",
    has_all_of=lambda ours, theirs: _further(ours, theirs) == ours,
    continued=_further,
)


def advanced(store: Store, reached: Progress) -> list[Write]:
    """Going through a lesson again never sets it back."""
    before = SHELF.get(store, reached.id)
    after = _further(before, reached) if before else reached
    return [] if after == before else [SHELF.saved(after)]
