"""Reads a score such as 64-61*."""

import re

from muggins.referee.errors import ImpossibleError, NotationError, quoted
from muggins.referee.score_sheet import Score

from .scanner import clean


def parse_score(text: str) -> tuple[Score, bool | None]:
    """The score, and whether we deal. Forums mark the dealer's score with a star."""
    side = r"(\*? ?[0-9]{1,6} ?\*?)"
    found = re.fullmatch(rf"{side}\s*(?:[-–—−:,/ ]|to)\s*{side}", " ".join(clean(text).split()))
    if not found or text.count("*") > 1 or (" * " in text and not re.search("[-–—−:,/t]", text)):
        raise NotationError(
            f"Write the score as MINE-THEIRS, like 64-61, not {quoted(text)}. "
            "A * may mark the dealer's."
        )
    mine, theirs = (int(written.replace("*", "")) for written in found.groups())
    return (mine, theirs), True if "*" in found[1] else False if "*" in found[2] else None


def who_deals(said: bool | None, starred: bool | None) -> bool | None:
    """Whether we deal, from what was said and from a star in the score."""
    if None not in (said, starred) and said != starred:
        whose = "you" if starred else "your opponent"
        raise ImpossibleError(f"The * in the score makes {whose} the dealer. Move it, or the role.")
    return starred if said is None else said
