"""The rounds of a round robin, as players come and go.

Rounds are drawn once and then stored, so that they never change under the players. The event
holds the first draw, and each change of players or of length holds the draw that followed it.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from muggins.notation.names import player_key
from muggins.referee.errors import ImpossibleError

from .draw import Round, draw
from .postings import JOIN, LEAVE, MORE, Posting

CHANGES = (JOIN, LEAVE, MORE)  # the postings that call for a new draw
# A stored draw has a comma after each round. "2-0" means that player 2 deals first to player 0.
_DRAWN = re.compile(r"(?:(?:\d{1,4}-\d{1,4} ?)*,)*")


def check_drawn(drawn: str) -> None:
    if not _DRAWN.fullmatch(drawn):
        raise ImpossibleError("A draw is a list of rounds, such as 0-1 2-3,0-2 1-3,.")


class Field(NamedTuple):
    """The players of a round robin, with the changes that are in force."""

    names: Sequence[str]  # those who began
    length: int  # in rounds as it began, where 0 is as many as all need to meet
    changes: Sequence[Posting] = ()

    @property
    def roster(self) -> list[str]:
        """A stored draw numbers the players in this order."""
        return [*self.names, *(one.winner for one in self.changes if one.kind == JOIN)]

    @property
    def wanted(self) -> int:
        return max((one.number for one in self.changes if one.kind == MORE), default=self.length)

    def present(self, number: int) -> list[str]:
        names = [*self.names]
        for change in sorted(self.changes, key=lambda one: one.number):
            if change.kind != MORE and change.number <= number:
                names = [name for name in names if not change.is_won_by(name)]
                names += [change.winner] if change.kind == JOIN else []
        return names

    def written(self, rounds: Sequence[Round]) -> str:
        keys = [*map(player_key, self.roster)]
        seat = {name: keys.index(player_key(name)) for name in self.roster}
        return "".join(
            " ".join(f"{seat[a]}-{seat[b]}" for a, b in one.pairs) + "," for one in rounds
        )

    def _read(self, drawn: str) -> list[Round]:
        roster, rounds = dict(enumerate(self.roster)), []
        for number, text in enumerate(drawn.split(",")[:-1], 1):
            seats = [(int(a), int(b)) for a, b in re.findall(r"(\d+)-(\d+)", text)]
            pairs = [(roster[a], roster[b]) for a, b in seats if a in roster and b in roster]
            seated = {player_key(name) for pair in pairs for name in pair}
            byes = [name for name in self.present(number) if player_key(name) not in seated]
            rounds.append(Round(pairs, byes))
        return rounds

    def redrawn(self, rounds: Sequence[Round], first: int) -> list[Round]:
        """Draw again from round `first`, and once more at each later change of players."""
        later = {one.number for one in self.changes if one.kind != MORE and one.number > first}
        after = [*rounds]
        for number in sorted({first, *later}):
            if 0 < self.wanted < number:
                break
            # Rounds stand empty if those who are present have nobody to play before the change.
            empty = [Round([], self.present(at)) for at in range(len(after) + 1, number)]
            after = draw([*after[: number - 1], *empty], self.present(number), self.wanted)
        return after

    def rounds(self, first_drawn: str) -> list[Round]:
        """Return the latest draw, redrawn for any changes that two phones made independently."""
        stamps = tuple(one.stamp for one in self.changes)
        whole = [at for at, one in enumerate(self.changes) if one.about == stamps[:at]]
        known = whole[-1] + 1 if whole else 0
        drawn = self.changes[known - 1].drawn if known else first_drawn
        rounds = self._replace(changes=self.changes[:known])._read(drawn)
        for at, change in enumerate(self.changes[known:], known + 1):
            rounds = self._replace(changes=self.changes[:at]).redrawn(rounds, change.number or 1)
        return rounds
