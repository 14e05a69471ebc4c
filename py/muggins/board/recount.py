"""A recount of a hand or crib on the board, and what its ruling does to the game.

A claim is all that a player pegged for one hand, in however many moves.
"""

from itertools import takewhile
from typing import NamedTuple

from muggins.notation.cards import Layout, write_layout
from muggins.referee.audit import Audit
from muggins.referee.score_sheet import SCORES, SHOWS, Entry, Ruling
from muggins.referee.speaker import Speaker

from .claims import total_of
from .current_deal import CurrentDeal
from .log import FIRST_HAND, BoardGame, Row

_LARGEST_PIECE = 2  # a hand is pegged piece by piece with +1 and +2


class Outcomes(NamedTuple):
    """The game after a ruling, for each side that may have called it. Or why there is none."""

    games: dict[int, BoardGame]
    obstacle: str = ""
    place: int = 0  # of the entry that holds the ruling

    @property
    def needs(self) -> int:
        """Returns the holes that the claim's owner needed before it, or 0 with no ruling."""
        rows = (row for game in self.games.values() for row in game.standing.rows)
        return next((row.needs for row in rows if row.place == self.place), 0)

    @property
    def at_the_hole(self) -> str:
        """The ruling in words where the game hole changes it, and otherwise nothing."""
        if not self.games:
            return ""
        caller, game = next(iter(self.games.items()))
        row = next(row for row in game.standing.rows if row.place == self.place)
        if not row.entry.ruling or max(row.entry.points, row.entry.ruling.actual) < row.needs:
            return ""
        speakers = game.speakers
        if len(self.games) > 1:
            speakers[caller] = Speaker("Whoever called first")
        return row.told(speakers)


class Recount(NamedTuple):
    game: BoardGame
    row: Row  # the entry that was doubted

    @property
    def owner(self) -> Speaker:
        return self.game.speakers[self.row.entry.side]

    @property
    def callers(self) -> list[int]:
        return self.game.opponents_of(self.row.entry.side)

    @property
    def opponent(self) -> Speaker | None:
        """The opponent, or None if there are two and either may have called."""
        return self.game.speakers[self.callers[0]] if len(self.callers) == 1 else None

    @property
    def could_be_crib(self) -> bool:
        return self.row.entry.side == self.row.dealer

    @property
    def seat(self) -> int | None:
        """Returns the seat whose hand this is, or None if the board cannot tell."""
        if self.row.entry.kind == "hand" and FIRST_HAND <= self.row.step < self.game.crib_step:
            return self.row.step - FIRST_HAND
        every_seat = range(self.game.rules.form.players)
        seats = [seat for seat in every_seat if self.side_of(seat) == self.row.entry.side]
        return seats[0] if len(seats) == 1 else None

    def side_of(self, seat: int) -> int:
        return self.game.terms.side_at(seat, self.row.deal)

    def _around(self) -> tuple[list[Row], list[Row]]:
        """The open entries like this one, straight before it and straight after, nearest first."""
        rows, entry = self.game.rows_of(self.row.deal), self.row.entry
        at = rows.index(self.row)

        def is_alike(row: Row) -> bool:
            is_same_peg = (row.entry.kind, row.entry.side) == (entry.kind, entry.side)
            return is_same_peg and row.step == self.row.step and bool(recount_of(self.game, row))

        if entry.kind in SHOWS:  # the board knows that these are for one show, even with gaps
            return [*filter(is_alike, reversed(rows[:at]))], [*filter(is_alike, rows[at + 1 :])]
        return [*takewhile(is_alike, reversed(rows[:at]))], [*takewhile(is_alike, rows[at + 1 :])]

    def runs(self) -> list[list[Row]]:
        """Every run of its player's pegs that takes in this entry, and so could be the claim."""
        before, after = self._around()
        return [
            [*reversed(before[:back]), self.row, *after[:on]]
            for back in range(len(before) + 1)
            for on in range(len(after) + 1)
        ]

    def show_claim(self, declared: int | None = None) -> list[Row]:
        """The pegs for a hand or crib. Where the board cannot tell, `declared` says how many."""
        before, after = self._around()
        if self.row.entry.kind in SHOWS:
            return [*reversed(before), self.row, *after]
        for rows in self.runs():
            if total_of(rows) == declared:
                return rows
        if self.row.entry.points > _LARGEST_PIECE:
            return [self.row]
        before, after = (
            list(takewhile(lambda row: row.entry.points <= _LARGEST_PIECE, rows))
            for rows in (before, after)
        )
        return [*reversed(before), self.row, *after]

    def on_show(self, audit: Audit, crib: bool, nineteen_meant: bool = False) -> Outcomes:
        if audit.provisional or (audit.nineteen_unclear and not nineteen_meant):
            return Outcomes({}, "Answer the question above before anything is pegged.")
        if crib and not self.could_be_crib:
            said = f"{self.owner.first.name} did not deal, so this cannot be the crib."
            return Outcomes({}, said)
        cards = write_layout(Layout(audit.count.hand, audit.count.cut)) if audit.count else ""
        return self._ruled("crib" if crib else "hand", audit, cards)

    def _ruled(self, kind: str, audit: Audit, cards: str) -> Outcomes:
        """One entry takes the place of the claim's pieces, and a ruling ends that count."""
        if audit.mode != "muggins":
            return Outcomes({}, f"Nothing is pegged in {audit.mode} mode.")
        if audit.rules != self.game.rules:
            said = "These are not the rules that the game started with, so nothing is pegged."
            return Outcomes({}, said)
        *pieces, last = self.show_claim(audit.declared)
        struck = [(piece.place, None) for piece in pieces]
        is_under_way = last in CurrentDeal(self.game).pieces_at(self.game.standing.step)
        games = {}
        for caller in self.callers:
            ruling = Ruling(audit.actual, caller, audit.called or 0)
            entry = Entry(kind, self.row.entry.side, audit.declared, ruling, cards)
            ruled = (*struck, (last.place, entry))
            onward = CurrentDeal(self.game.changed(ruled)).closing(last) if is_under_way else []
            games[caller] = self.game.changed((*ruled, *onward))
        return Outcomes(games, place=last.place)


def recount_of(game: BoardGame, row: Row) -> Recount | None:
    """Returns the recount of a row, or None if it moved no peg or has been ruled on."""
    is_open = row.moves and row.entry.kind in SCORES and not row.entry.ruling
    return Recount(game, row) if is_open else None
