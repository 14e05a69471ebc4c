"""What is kept around a game against Muggins: its id, its times, its match and the help had."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from muggins.board.log import BoardGame
from muggins.game.game import Game
from muggins.game.turn import Turn, turn_of
from muggins.referee.score_sheet import Entry

from .terms import NAMES, YOU, TableTerms


@dataclass(frozen=True)
class TableGame:
    id: str
    started: int  # seconds since 1970
    game: Game
    match: tuple[int, ...] = ()  # game points won before this game
    was_cut: bool = False  # the first deal was cut for, and not given
    guided: bool = False
    hints: int = 0
    take_backs: int = 0
    coached: bool = False  # the coach has spoken up
    had_seen: bool = False  # the player began it after another game on the same cards
    ended: int = 0  # seconds since 1970, or 0 if it is unfinished or nobody noted the time

    @staticmethod
    def begin(identity: str, started: int, terms: TableTerms) -> "TableGame":
        return TableGame(identity, started, Game.begin(terms.in_full()))

    @cached_property
    def terms(self) -> TableTerms:
        return TableTerms.of(self.game.terms)

    @cached_property
    def turn(self) -> Turn:
        return turn_of(self.game, YOU)

    @property
    def winner(self) -> int | None:
        return self.game.winner

    @property
    def had_help(self) -> bool:
        return bool(self.hints or self.take_backs or self.coached)

    @cached_property
    def sheet(self) -> BoardGame:
        """The same game as the board keeps one, for the back pegs and the match."""
        entries: list[Entry] = []
        side_at = self.game.terms.side_at
        for number, played in enumerate(self.game.deals, 1):
            entries += [Entry("deal")] if number > 1 else []
            for entry in played.deal.entries:
                if ruling := entry.ruling:
                    ruling = ruling._replace(caller=side_at(ruling.caller, number))
                entries.append(entry._replace(side=side_at(entry.side, number), ruling=ruling))
        terms = NAMES, self.terms.rules, self.terms.first_dealer, self.terms.scoring, self.match
        return BoardGame(self.id, self.started, *terms, changes=(tuple(enumerate(entries)),))

    @cached_property
    def for_review(self) -> Game:
        """The game as a review and its links number the players, from the first pone."""
        return self.game.from_first_pone()

    @property
    def player(self) -> int:
        """The player's number in `for_review`."""
        return self.game.terms.seat_of(YOU, 1)

    def played_at(self, now: float) -> "TableGame":
        """Return this with the time of its last move, if that move ended it."""
        ended = 0 if self.winner is None else self.ended or max(int(now), self.started)
        return self if ended == self.ended else replace(self, ended=ended)

    def begun_after(self, seen: Iterable["TableGame"]) -> "TableGame":
        """Return this as a second go, which is later than those games whatever the clock says."""
        times = [(game.ended or game.started) + 1 for game in seen]
        return replace(self, had_seen=True, started=max(self.started, *times))
