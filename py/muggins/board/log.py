"""A game on the board is a list of entries, and its state is their replay.

Sides are numbered from 0 in the order of play. A partnership is one side.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import cycle, islice
from typing import NamedTuple

from muggins.game.terms import Player, Terms
from muggins.referee.errors import ImpossibleError, printable
from muggins.referee.game_points import GAME_POINTS, skunks_in
from muggins.referee.rules import PONE, Rules, check_choice, check_number
from muggins.referee.score_sheet import SHOWS, Entry, PegMove, peg_entry, winner_of
from muggins.referee.speaker import Speaker
from muggins.referee.words import LONGEST_NAME, listed, plural

# The steps of a deal. Each player's hand has one, and the crib's comes last.
CUT, PLAY, FIRST_HAND = 0, 1, 2
GO = "go"  # stands for a card, in a play that is kept card by card
PEG_COLOURS = ("Red", "Blue", "Green")  # by side. They stand in for names that are not given.

# Each edit puts an entry at a place on the sheet. One past the end adds; None strikes out.
Edit = tuple[int, Entry | None]
Change = tuple[Edit, ...]


class Row(NamedTuple):
    """An entry as it played out."""

    place: int
    entry: Entry
    deal: int
    dealer: int
    step: int
    needs: int  # the holes that its side had left before it
    moves: tuple[PegMove, ...]  # none once the game is over
    scores: tuple[int, ...]  # after it

    @property
    def is_claim(self) -> bool:
        """Whether it claims a score. A card that was laid for nothing does not."""
        return bool(self.entry.points) or not self.entry.is_kept_play

    @property
    def is_go(self) -> bool:
        return self.entry.cards == GO

    @property
    def has_whole_show(self) -> bool:
        """Whether it is a hand or a crib that was kept with its cards and its cut."""
        return self.entry.kind in SHOWS and "|" in self.entry.cards

    def told(self, speakers: Sequence[Speaker]) -> str:
        """What the entry did to the pegs, in words."""
        entry, owner = self.entry, speakers[self.entry.side]
        if entry.kind == "deal":
            return f"Deal {self.deal}."
        if entry.kind == "cut":
            return f"The cut is {entry.cards}."
        if not self.is_claim:
            verb = "say" if self.is_go else "lay"
            return f"{owner.first.does(verb)} {entry.cards}."
        if not self.moves:
            return f"{owner.first.whose} {entry.points} came after the game was over."
        said = [move.told(speakers) for move in self.moves]
        reasons, short = {move.reason: move for move in self.moves}, self.needs - entry.points
        if (
            entry.ruling
            and entry.ruling.actual >= self.needs > entry.points
            and "returned" not in reasons
        ):
            who = owner.does("are")
            said.append(f"The short peg stands, so {who} not out.")
            is_cut_short = entry.ruling.actual > self.needs
            if is_cut_short and "muggins" in reasons and reasons["muggins"].points == short:
                said.append(f"Muggins is worth only the {plural(short, 'hole')} left to peg.")
        return " ".join(said)


class Standing(NamedTuple):
    rows: tuple[Row, ...]  # without the markers of the steps
    scores: tuple[int, ...]
    backs: tuple[int, ...]  # the back pegs
    leaps: tuple[int, ...]  # how often each side's back peg has passed its front one
    deal: int
    dealer: int
    step: int
    winner: int | None


class Fixture(NamedTuple):
    """The place in a card, a round robin or a match that a game is played for."""

    event: str  # its id
    number: int  # the game, or in a round robin the round
    is_swapped: bool = False  # the event's first side is the game's second


@dataclass(frozen=True)
class BoardGame:
    id: str
    started: int  # seconds since 1970
    names: tuple[str, ...]
    rules: Rules
    first_dealer: int = 0
    scoring: str = "1/2/3"
    match: tuple[int, ...] = ()  # game points won before this game
    changes: tuple[Change, ...] = ()
    undone: int = 0  # how many of the last changes are waiting to be redone
    preferred: int = 0  # among copies of one game, the highest counts in the records
    fixture: Fixture | None = None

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
        if self.fixture and sides != 2:
            raise ImpossibleError("A game for a score card has two sides.")
        size = 0
        for place, entry in (edit for change in self.changes for edit in change):
            check_number("An entry's place", place, 0, size)
            size = max(size, place + 1)
            if entry:
                entry.check(sides)

    def __repr__(self) -> str:
        scores = ", ".join(f"{name} {n}" for name, n in zip(self.names, self.scores, strict=True))
        state = "unfinished" if self.winner is None else f"{self.names[self.winner]} won"
        return printable(f"<Game {scores}: {state}>")

    @property
    def speakers(self) -> list[Speaker]:
        """The sides. A name that partners gave is plural, and a peg's colour never is."""
        has_partners = self.rules.form.players > self.rules.form.sides
        return [Speaker.named(one, has_partners and one not in PEG_COLOURS) for one in self.names]

    @property
    def applied(self) -> tuple[Change, ...]:
        """The changes that are not undone."""
        return self.changes[: len(self.changes) - self.undone]

    @cached_property
    def entries(self) -> list[Entry | None]:
        sheet: list[Entry | None] = []
        for change in self.applied:
            for place, entry in change:
                sheet[place : place + 1] = [entry]
        return sheet

    @cached_property
    def terms(self) -> Terms:
        """Its terms, which say who sits where in each deal. Partners share their side's name."""
        count, names = self.rules.form.players, cycle(map(printable, self.names))
        players = tuple(map(Player, islice(names, count)))
        first_pone = (self.first_dealer + 1) % count
        return Terms(players, self.rules, scoring=self.scoring, first_pone=first_pone)

    @property
    def start(self) -> tuple[int, ...]:
        return self.terms.by_side(self.rules.starting_scores, 1)

    @property
    def crib_step(self) -> int:
        return FIRST_HAND + self.rules.form.players

    @cached_property
    def standing(self) -> Standing:
        sides, hole = len(self.names), self.rules.game_hole
        scores, backs, leaps = self.start, [0] * sides, [0] * sides
        rows, deal, dealer, step, winner = [], 1, self.first_dealer, CUT, None
        for place, entry in enumerate(self.entries):
            if entry is None or (winner is not None and entry.kind in ("step", "deal")):
                continue
            if entry.kind == "step":
                step = min(entry.points, self.crib_step)
                continue
            if entry.kind == "deal":
                deal, step = deal + 1, CUT
                dealer = self.terms.side_at(self.rules.form.dealer, deal)
            else:
                step = max(step, PLAY)
            needs, made = hole - scores[entry.side], peg_entry(entry, scores, self.rules)
            for move, after in made:
                side, was, scores = move.side, scores[move.side], after
                if scores[side] > was:
                    backs[side], leaps[side] = was, leaps[side] + 1
                backs[side] = min(backs[side], scores[side])
            winner, moves = winner_of(scores, self.rules), tuple(move for move, _ in made)
            rows.append(Row(place, entry, deal, dealer, step, needs, moves, scores))
        return Standing(tuple(rows), scores, tuple(backs), tuple(leaps), deal, dealer, step, winner)

    def opponents_of(self, side: int) -> list[int]:
        return [other for other in range(len(self.names)) if other != side]

    @cached_property
    def last_moved(self) -> list[Row]:
        """The entries that moved a peg in the latest change that moved one."""
        scored = {row.place: row for row in self.standing.rows if row.moves and row.is_claim}
        for change in reversed(self.applied):
            if rows := [scored[at] for at, entry in change if entry and at in scored]:
                # A ruling that is inserted writes the later entries again, and those are no news.
                if rows[0].entry.ruling:
                    return [rows[0], *(row for row in rows[1:2] if row.entry.kind == "muggins")]
                return rows
        return []

    def scores_before(self, deal: int) -> tuple[int, ...]:
        earlier = [row.scores for row in self.standing.rows if row.deal < deal]
        return [self.start, *earlier][-1]

    def rows_of(self, deal: int) -> list[Row]:
        return [row for row in self.standing.rows if row.deal == deal]

    @property
    def scores(self) -> list[int]:
        return list(self.standing.scores)

    @property
    def scores_told(self) -> str:
        return listed(f"{name} on {n}" for name, n in zip(self.names, self.scores, strict=True))

    @property
    def winner(self) -> int | None:
        return self.standing.winner

    @property
    def skunk_level(self) -> int:
        """0, 1 for a skunk, or 2 for a double skunk."""
        return 0 if self.winner is None else skunks_in(self.scores, self.rules.game_hole)

    @property
    def game_points(self) -> list[int]:
        won = GAME_POINTS[self.scoring][self.skunk_level]
        return [won if side == self.winner else 0 for side in range(len(self.names))]

    @property
    def match_points(self) -> tuple[int, ...]:
        before = self.match or (0,) * len(self.names)
        return tuple(map(sum, zip(before, self.game_points, strict=True)))

    def changed(self, change: Change) -> "BoardGame":
        return replace(self, changes=(*self.applied, change), undone=0)

    def entered(self, *entries: Entry) -> "BoardGame":
        """Add entries as one change, so that one Undo takes them all back."""
        if self.winner is not None:
            raise ImpossibleError("The game is over. Undo the last entry, or start the next game.")
        return self.changed(tuple(enumerate(entries, len(self.entries))))

    def inserted(self, place: int, entry: Entry) -> "BoardGame":
        return self.changed(tuple(enumerate([entry, *self.entries[place:]], place)))

    def entry_at(self, place: int) -> Entry:
        if place >= len(self.entries) or not (entry := self.entries[place]):
            raise ImpossibleError("That entry is no longer on the sheet.")
        return entry

    def corrected(self, place: int, side: int, points: int) -> "BoardGame":
        """Change an entry's side or points. That drops any ruling, which was on the old ones."""
        old = self.entry_at(place)
        if (side, points) == (old.side, old.points):
            return self
        return self.changed(((place, old._replace(side=side, points=points, ruling=None)),))

    def struck_out(self, place: int) -> "BoardGame":
        self.entry_at(place)  # which refuses a place that is empty
        return self.changed(((place, None),))

    @property
    def next_dealers(self) -> list[int]:
        """Who deals the next game. Where there are several, they cut for it."""
        sides = range(len(self.names))
        if self.rules.next_dealer == "turns":
            return [self.terms.side_at(PONE, 1)]
        lowest = [side for side in sides if self.scores[side] == min(self.scores)]
        return lowest if self.rules.next_dealer == "loser" else list(sides)

    def under(self, rules: Rules) -> "BoardGame":
        """Return the game under these house rules, but in its own form and to its own target."""
        return replace(self, rules=replace(rules, game=self.rules.game, target=self.rules.target))

    def rematch(self, dealer: int | None = None) -> "BoardGame":
        """The next game of the match. The dealer is given where the players cut for it."""
        dealer = self.next_dealers[0] if dealer is None else dealer
        fresh = BoardGame(self.id, self.started, self.names, self.rules, dealer, self.scoring)
        return replace(fresh, match=self.match_points)

    def undo(self) -> "BoardGame":
        return replace(self, undone=min(len(self.changes), self.undone + 1))

    def redo(self) -> "BoardGame":
        return replace(self, undone=max(0, self.undone - 1))
