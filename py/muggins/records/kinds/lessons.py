"""How far the player has got in each lesson."""

from dataclasses import dataclass, replace
from typing import Annotated

from muggins.records.storage.codec import as_object, whole_number
from muggins.records.storage.documents import Write
from muggins.records.storage.merging_shelf import MergingShelf
from muggins.records.storage.shelf import ID
from muggins.records.storage.store import Store

from .fields import TIME

_MOST_STEPS = 99


@dataclass(frozen=True)
class Progress:
    id: Annotated[str, ID]  # the lesson's name
    started: Annotated[int, TIME]
    passed: Annotated[int, whole_number(0, _MOST_STEPS)]  # how many of its steps
    is_done: bool  # it stays so, even if a later release adds a step


def _further(ours: Progress, theirs: Progress) -> Progress:
    passed = max(ours.passed, theirs.passed)
    return replace(ours, passed=passed, is_done=ours.is_done or theirs.is_done)


_CODEC = as_object(Progress)
SHELF = MergingShelf(
    kind="lesson",
    encode=_CODEC.encode,
    decode=_CODEC.decode,
    in_backup="lessons",
    noun="lesson",
    has_all_of=lambda ours, theirs: _further(ours, theirs) == ours,
    continued=_further,
)


def advanced(store: Store, reached: Progress) -> list[Write]:
    """Return the write that saves this progress. Repeating a lesson never sets it back."""
    before = SHELF.get(store, reached.id)
    after = _further(before, reached) if before else reached
    return [] if after == before else [SHELF.saved(after)]
