"""The message that a doubt about a hand and a doubt about the play both have."""

from dataclasses import dataclass


@dataclass(frozen=True)
class PegRuling:
    caller: int
