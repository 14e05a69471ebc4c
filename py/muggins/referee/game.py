"""A game on the board is a list of entries, and its state is their replay.

Sides are numbered from 0 in the order of play. A partnership is one side.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from .audit import MOST_DECLARED, rule_on
from .errors import ImpossibleError
from .rules import Rules, check_choice, check_number

SCORES = ("score", "play", "hand", "crib")  # "score" when nobody said what it was for
KINDS = (*SCORES, "heels", "renege", "deal")
GAME_POINTS = {"1/2/3": (1, 2, 3), "1/2/4": (1, 2, 4), "2/3/3": (2, 3, 3)}  # by skunks
FALSE_CLAIM = 15
SKUNK = 30
LONGEST_NAME = 40


class Ruling(NamedTuple):
    """What a recount found. Its consequences are worked out on replay."""

    actual: int
    caller: int
    called: int = 0  # 0 if the caller named no number


class Entry(NamedTuple):
    kind: str
    side: int = 0
    points: int = 0  # as claimed
    ruling: Ruling | None = None


# Each edit puts an entry at a place on the sheet. One past the end adds; None strikes out.
Change = tuple[tuple[int, Entry | None], ...]


class Move(NamedTuple):
    side: int
    points: int
    reason: str


class Row(NamedTuple):
    """An entry as it played out."""

    place: int
    entry: Entry
    deal: int
    dealer: int
    moves: tuple[Move, ...]  # none once the game is over
    scores: tuple[int, ...]  # after it


class Standing(NamedTuple):
    rows: tuple[Row, ...]
    scores: tuple[int, ...]
    backs: tuple[int, ...]  # the back pegs
    deal: int
    dealer: int
    winner: int | None


@dataclass(frozen=True)
class Game:
    id: str
    started: int  # seconds since 1970
    names: tuple[str, ...]
    rules: Rules
    first_dealer: int = 0
    scoring: str = "1/2/3"
    match: tuple[int, ...] = ()  # game points won before this game
    changes: tuple[Change, ...] = ()
    undone: int = 0  # how many of the last changes are waiting to be redone

    def __post_init__(self) -> None:
        sides = self.rules.form.sides
        if len(self.names) != sides or len(self.match) not in (0, sides):
            raise ImpossibleError(f"A game of {self.rules.game} has {sides} sides.")
        for name in self.names:
            if not 0 < len(name.strip()) <= LONGEST_NAME:
                raise ImpossibleError(f"A name has 1 to {LONGEST_NAME} characters.")
        if len(set(self.names)) < sides:
            raise ImpossibleError("Two players have the same name. Change one.")
        check_number("The first dealer", self.first_dealer, 0, sides - 1)
        check_choice("The scoring", self.scoring, GAME_POINTS)
        check_number("The number of undone changes", self.undone, 0, len(self.changes))
        size = 0
        for place, entry in (edit for change in self.changes for edit in change):
            check_number("An entry's place", place, 0, size)
            size += place == size
            if entry:
                _check_entry(entry, sides)

    @cached_property
    def entries(self) -> list[Entry | None]:
        sheet: list[Entry | None] = []
        for change in self.changes[: len(self.changes) - self.undone]:
            for place, entry in change:
                sheet[place : place + 1] = [entry]
        return sheet

    @property
    def start(self) -> tuple[int, ...]:
        form, pone = self.rules.form, (self.first_dealer + 1) % len(self.names)
        head_start = min(form.head_start, self.rules.game_hole - 1)
        return tuple(head_start * (side == pone) for side in range(form.sides))

    @cached_property
    def standing(self) -> Standing:
        target, sides = self.rules.game_hole, len(self.names)
        scores, backs = list(self.start), [0] * sides
        rows, deal, dealer, winner = [], 1, self.first_dealer, None
        for place, entry in enumerate(self.entries):
            if entry is None:
                continue
            if entry.kind == "deal" and winner is None:
                deal, dealer = deal + 1, (dealer + 1) % sides
            moves = []
            for move in _moves(entry, target - scores[entry.side], self.rules):
                if winner is None:
                    moves.append(move)
                    was = scores[move.side]
                    now = scores[move.side] = max(0, min(target, was + move.points))
                    backs[move.side] = was if now > was else min(now, backs[move.side])
                    winner = move.side if now == target else None
            rows.append(Row(place, entry, deal, dealer, tuple(moves), tuple(scores)))
        return Standing(tuple(rows), tuple(scores), tuple(backs), deal, dealer, winner)

    @property
    def scores(self) -> list[int]:
        return list(self.standing.scores)

    @property
    def winner(self) -> int | None:
        return self.standing.winner

    @property
    def margin(self) -> int:
        """0, 1 for a skunk, or 2 for a double skunk. With three players, the runner-up sets it."""
        short = self.rules.game_hole - sorted(self.standing.scores)[-2]
        return 0 if self.winner is None else (short > SKUNK) + (short > 2 * SKUNK)

    @property
    def game_points(self) -> list[int]:
        won = GAME_POINTS[self.scoring][self.margin]
        return [won * (side == self.winner) for side in range(len(self.names))]

    @property
    def match_points(self) -> tuple[int, ...]:
        before = self.match or (0,) * len(self.names)
        return tuple(map(sum, zip(before, self.game_points, strict=True)))

    def changed(self, change: Change) -> "Game":
        kept = self.changes[: len(self.changes) - self.undone]
        return replace(self, changes=(*kept, change), undone=0)

    def entered(self, entry: Entry) -> "Game":
        if self.winner is not None:
            raise ImpossibleError("The game is over. Undo the last entry, or start the next game.")
        return self.changed(((len(self.entries), entry),))

    def undo(self) -> "Game":
        return replace(self, undone=min(len(self.changes), self.undone + 1))

    def redo(self) -> "Game":
        return replace(self, undone=max(0, self.undone - 1))

    def after_renege(
        self, row: Row, to: int, penalty: int, earned: list[int], later: list[int]
    ) -> "Game":
        """Take back the points of the cards after a false go, and peg the penalty.

        By side, `earned` came before the go and `later` after it. Only what had been pegged beyond
        `earned` by this row is taken back, since the call often comes before the peg.
        """
        deal = [
            one for one in self.standing.rows if one.deal == row.deal and one.place <= row.place
        ]
        pegs = [one for one in deal if one.entry.kind in ("score", "play") and one.moves]
        edits: list[tuple[int, Entry | None]] = []
        for side in range(len(self.names)):
            own = [(one.place, one.moves[0].points) for one in pegs if one.entry.side == side]
            owed = min(later[side], sum(points for _, points in own) - earned[side])
            while owed > 0:
                place, points = own.pop()
                edits.append((place, Entry("play", side, points - owed) if points > owed else None))
                owed -= points
        return self.changed((*edits, (len(self.entries), Entry("renege", to, penalty))))


def _check_entry(entry: Entry, sides: int) -> None:
    check_choice("An entry's kind", entry.kind, KINDS)
    check_number("An entry's side", entry.side, 0, sides - 1)
    check_number("A score", entry.points, 0, MOST_DECLARED)
    if ruling := entry.ruling:
        check_number("A true score", ruling.actual, 0, MOST_DECLARED)
        check_number("The caller", ruling.caller, 0, sides - 1)
        check_number("The number called", ruling.called, 0, MOST_DECLARED)
        if ruling.caller == entry.side or entry.kind not in SCORES:
            raise ImpossibleError("A ruling is on a score, and is called by an opponent.")


def _moves(entry: Entry, needs: int, rules: Rules) -> list[Move]:
    kind, side, claimed, ruling = entry
    if ruling is None:
        return [] if kind == "deal" else [Move(side, claimed, kind)]
    actual, caller, called = ruling
    moves = [Move(side, min(claimed, actual), kind)]
    if actual < needs <= claimed:
        return [
            *moves,
            Move(side, -FALSE_CLAIM, "false claim"),
            Move(caller, needs - actual, "false claim"),
        ]
    audit = rule_on(claimed, actual, rules, called=called or None)
    awards = [
        Move(caller, int(audit.claimable), "muggins"),
        Move(caller, audit.penalty, "overcount"),
        Move(side, audit.wrong_call, "wrong call"),
    ]
    return moves + [move for move in awards if move.points]
