"""A recount of a claim on the board: who may call it, and what the ruling does to the game.

A claim is all that a player pegged for one card or one hand, in however many moves.
"""

from itertools import takewhile
from typing import NamedTuple

from ..notation.cards import Layout, write_cards, write_layout
from ..referee.audit import Audit
from ..referee.cards import Card
from ..referee.play import Play, Renege
from ..referee.play_scoring import GO
from ..referee.score_sheet import SCORES, Entry, Ruling
from .claims import match_pegs
from .current_deal import kept_rows
from .log import FIRST_HAND, PLAY, Edit, Game, Row

_SHOWS = ("hand", "crib")
_LARGEST_PIECE = 2  # a hand is pegged piece by piece with +1 and +2
_MOST_PEGS = 60  # a longer run of entries is no single play


class Outcomes(NamedTuple):
    """The game after a ruling, for each side that may have called it. Or why there is none."""

    games: dict[int, Game]
    obstacle: str = ""


def total_of(rows: list[Row]) -> int:
    return sum(row.entry.points for row in rows)


class Recount(NamedTuple):
    game: Game
    row: Row  # the entry that was doubted

    @property
    def owner(self) -> str:
        return self.game.names[self.row.entry.side]

    @property
    def callers(self) -> list[int]:
        return [side for side in range(len(self.game.names)) if side != self.row.entry.side]

    @property
    def opponent(self) -> str:
        """Empty with three players, until we know who called."""
        return self.game.names[self.callers[0]] if len(self.callers) == 1 else ""

    @property
    def could_be_crib(self) -> bool:
        return self.row.entry.side == self.row.dealer

    @property
    def seat(self) -> int | None:
        """Whose hand it is, where the board knows."""
        if self.row.entry.kind == "hand" and FIRST_HAND <= self.row.step < self.game.crib_step:
            return self.row.step - FIRST_HAND
        seats = [
            s for s in range(self.game.rules.form.players) if self.side_of(s) == self.row.entry.side
        ]
        return seats[0] if len(seats) == 1 else None

    def side_of(self, seat: int) -> int:
        return (self.row.dealer + 1 + seat) % len(self.game.names)

    def _around(self) -> tuple[list[Row], list[Row]]:
        """The open entries like this one, straight before it and straight after, nearest first."""
        rows, entry = self.game.rows_of(self.row.deal), self.row.entry
        at = rows.index(self.row)

        def is_alike(row: Row) -> bool:
            same = (row.entry.kind, row.entry.side, row.step) == (
                entry.kind,
                entry.side,
                self.row.step,
            )
            return same and recount_of(self.game, row) is not None

        if entry.kind in _SHOWS:  # the board knows that these are for one show, even with gaps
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
        if self.row.entry.kind in _SHOWS:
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
            return Outcomes({}, f"{self.owner} did not deal, so this cannot be the crib.")
        cards = write_layout(Layout(audit.count.hand, audit.count.cut)) if audit.count else ""
        return self._ruled(
            "crib" if crib else "hand", self.show_claim(audit.declared), audit, cards
        )

    def _play_rows(self) -> list[Row]:
        """The entries of this deal that may be for the play."""
        rows = [
            row
            for row in self.game.rows_of(self.row.deal)
            if row == self.row
            or row.entry.kind == "play"
            or (row.entry.kind, row.step) == ("score", PLAY)
        ]
        at = rows.index(self.row)
        return rows[max(0, at - _MOST_PEGS) : at + _MOST_PEGS]

    def _sides(self) -> list[int]:
        return [self.side_of(seat) for seat in range(self.game.rules.form.players)]

    def _card_claim(
        self, play: Play, picked: int | None, pegged: int | None
    ) -> tuple[int, list[Row]] | None:
        matched = match_pegs(self._play_rows(), play, self._sides(), self.row, picked, pegged)
        return next(((at, rows) for at, rows in matched.items() if self.row in rows), None)

    def claim_in(
        self, play: Play, picked: int | None, pegged: int | None = None
    ) -> tuple[int, int] | None:
        """The card that the entry was for, and all that was pegged for it. Either may be given."""
        found = self._card_claim(play, picked, pegged)
        return found and (found[0], total_of(found[1]))

    def on_card(self, play: Play, at: int, audit: Audit) -> Outcomes:
        found = self._card_claim(play, at, audit.declared)
        if not found or any(row.entry.cards for row in found[1]):
            return Outcomes({}, "The board pegged that from its cards. Undo to change one.")
        return self._ruled("play", found[1], audit)

    def _obstacle(self, mode: str, play_or_audit: Play | Audit) -> str:
        if mode != "muggins":
            return f"Nothing is pegged in {mode} mode."
        if play_or_audit.rules != self.game.rules:
            return "These are not the rules that the game started with, so nothing is pegged."
        return ""

    def _ruled(self, kind: str, claim: list[Row], audit: Audit, cards: str = "") -> Outcomes:
        """One entry takes the place of the claim's pieces."""
        if obstacle := self._obstacle(audit.mode, audit):
            return Outcomes({}, obstacle)
        *pieces, last = claim
        games = {}
        for caller in self.callers:
            ruling = Ruling(audit.actual, caller, audit.called or 0)
            entry = Entry(kind, self.row.entry.side, audit.declared, ruling, cards)
            games[caller] = self.game.changed(
                (*((r.place, None) for r in pieces), (last.place, entry))
            )
        return Outcomes(games)

    def on_renege(self, play: Play, mode: str = "muggins") -> Outcomes:
        """Take back all that came after the false go, whichever entry was doubted."""
        if not (renege := play.renege):
            return Outcomes({}, "That play has no renege.")
        if obstacle := self._obstacle(mode, play):
            return Outcomes({}, obstacle)
        before_go = write_cards(Card(card.rank) for card in play.cards[: renege.after])
        for row in self.game.standing.rows:
            names = (before_go, "") if row.deal == self.row.deal else (before_go,)
            if (
                row.entry.kind == "renege"
                and row.deal >= self.row.deal
                and row.entry.cards in names
            ):
                return Outcomes({}, "That renege has been ruled on already.")
        edits = self._taken_back(play, renege)
        # The penalty takes the place of what it undoes, so that it stays in its deal.
        place = next((at for at, entry in edits if entry is None), len(self.game.entries))
        games = {}
        for side in set(self._sides()) - {self.side_of(renege.player)}:
            penalty = Entry("renege", side, renege.penalty, cards=before_go)
            games[side] = self.game.changed(
                (*edits, (place, penalty), *self._back_to_the_play(place))
            )
        return Outcomes(games)

    def _back_to_the_play(self, penalty_at: int) -> list[Edit]:
        """The cards after the go are played again, if no hand has been counted since."""
        standing, end = self.game.standing, max(penalty_at + 1, len(self.game.entries))
        counted = any(row.entry.kind in _SHOWS for row in self.game.rows_of(self.row.deal))
        if standing.deal == self.row.deal and standing.step > PLAY and not counted:
            return [(end, Entry("step", 0, PLAY))]
        return []

    def _taken_back(self, play: Play, renege: Renege) -> list[Edit]:
        rows = self._play_rows()
        if kept := kept_rows(rows):
            gos = [go for go in play.gos if go.after == renege.after]
            earlier = sum(1 for go in play.gos if go.after < renege.after)
            false_go = renege.after + earlier + [go.player for go in gos].index(renege.player)
            return [(row.place, None) for row in kept[false_go:]]
        rows = [row for row in rows if row.entry.kind not in _SHOWS]
        matched, edits = match_pegs(rows, play, self._sides()), list[Edit]()
        # The point for that go came after it too.
        last, claim = play.plays[renege.after - 1], matched.get(renege.after - 1, [])
        if (
            last.count == renege.running
            and total_of(claim) > last.points - last.go_point
            and (last.go_point or play.pending_go)
        ):
            entry = claim[-1].entry
            left = entry._replace(points=entry.points - GO.points, ruling=None)
            edits.append((claim[-1].place, left if left.points > 0 else None))
        undone = [row for at, claim in matched.items() if at >= renege.after for row in claim]
        last_matched = max((row.place for claim in matched.values() for row in claim), default=-1)
        undone += [row for row in rows if row.place > last_matched and row.entry.kind == "play"]
        return edits + [(row.place, None) for row in undone]

    def told(self, outcomes: Outcomes) -> str:
        """The ruling in words where the game hole changes it, and otherwise nothing."""
        if not outcomes.games:
            return ""
        caller, game = next(iter(outcomes.games.items()))
        place, entry = game.changes[-1][-1]
        row = next(row for row in game.standing.rows if row.place == place)
        if not (entry and entry.ruling) or max(entry.points, entry.ruling.actual) < row.needs:
            return ""
        names = list(game.names)
        names[caller] = self.opponent or "Whoever called first"
        return row.told(names)


def recount_of(game: Game, row: Row) -> Recount | None:
    """A score that counted is open to a recount until it has been ruled on."""
    is_open = row.moves and row.entry.kind in SCORES and not row.entry.ruling
    return Recount(game, row) if is_open else None
