"""What is kept around a game at the table: its id, its times, its match and the help had."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cached_property
from typing import NamedTuple

from muggins.board.log import BoardGame
from muggins.game.game import Game
from muggins.game.turn import Turn, turn_of
from muggins.referee.score_sheet import Entry

from .players import HOST, side_names
from .terms import TableTerms
from .turns import last_choice

_OWN_TURNS = (Turn.THROW, Turn.LAY, Turn.GO, Turn.COUNT, Turn.CALL)


class Sharing(StrEnum):
    """How several people share the device."""

    HANDED_OVER = auto()
    BETWEEN = auto()  # it lies between them
    OPEN = auto()  # every person's hand is face up


class Help(NamedTuple):
    """The help that one player has had."""

    hints: int = 0
    take_backs: int = 0
    coached: bool = False  # the coach has spoken up

    @property
    def was_had(self) -> bool:
        return any(self)


@dataclass(frozen=True)
class TableGame:
    id: str
    started: int  # seconds since 1970
    game: Game
    match: tuple[int, ...] = ()  # game points won before this game
    was_cut: bool = False  # the first deal was cut for, and not given
    guided: bool = False
    helps: tuple[Help, ...] = ()  # by player. If it is not given, nobody has had any.
    sharing: Sharing = Sharing.HANDED_OVER
    had_seen: bool = False  # the player began it after another game on the same cards
    ended: int = 0  # seconds since 1970, or 0 if it is unfinished or nobody noted the time

    def __post_init__(self) -> None:
        if not self.helps:
            object.__setattr__(self, "helps", (Help(),) * len(self.game.terms.players))

    @staticmethod
    def begin(identity: str, started: int, terms: TableTerms) -> "TableGame":
        return TableGame(identity, started, Game.begin(terms.in_full()))

    @cached_property
    def terms(self) -> TableTerms:
        return TableTerms.of(self.game.terms)

    @cached_property
    def waits_for(self) -> tuple[int, ...]:
        """The people who have a move of their own to make, from pone round."""
        people = sorted(self.game.terms.people, key=self.game.seat_of)
        return tuple(one for one in people if turn_of(self.game, one) in _OWN_TURNS)

    @cached_property
    def turn(self) -> Turn:
        """The turn of the first person who has a move to make, or else of the whole table."""
        return turn_of(self.game, self.waits_for[0] if self.waits_for else HOST)

    @property
    def winner(self) -> int | None:
        return self.game.winner

    @property
    def had_help(self) -> bool:
        return any(had.was_had for had in self.helps)

    @property
    def take_backs(self) -> int:
        return sum(had.take_backs for had in self.helps)

    def _with_help(self, player: int, had: Help) -> "TableGame":
        return replace(self, helps=(*self.helps[:player], had, *self.helps[player + 1 :]))

    def with_hint(self, player: int) -> "TableGame":
        """Return this with a hint noted, unless the player had no choice to be helped with."""
        had = self.helps[player]
        if not self.game.view(player).has_choice:
            return self
        return self._with_help(player, had._replace(hints=had.hints + 1))

    def with_coaching(self, player: int) -> "TableGame":
        return self._with_help(player, self.helps[player]._replace(coached=True))

    def taken_back(self, player: int) -> "TableGame | None":
        """Return this before the player's last choice, or None if it is too late for that."""
        had = self.helps[player]
        if not (last := last_choice(self.game, player)):
            return None
        undone = replace(self, game=last.before)
        return undone._with_help(player, had._replace(take_backs=had.take_backs + 1))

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
        dealer = self.game.terms.side_of(self.terms.first_dealer)
        terms = (
            side_names(self.game.terms),
            self.terms.rules,
            dealer,
            self.terms.scoring,
            self.match,
        )
        return BoardGame(self.id, self.started, *terms, changes=(tuple(enumerate(entries)),))

    @cached_property
    def for_review(self) -> Game:
        """The game as a review and its links number the players, from the first pone."""
        return self.game.from_first_pone()

    def in_review(self, player: int) -> int:
        """Return that player's number in `for_review`."""
        return self.game.terms.seat_of(player, 1)

    @property
    def player(self) -> int:
        """The host's number in `for_review`."""
        return self.in_review(HOST)

    def played_at(self, now: float) -> "TableGame":
        """Return this with the time of its last move, if that move ended it."""
        ended = 0 if self.winner is None else self.ended or max(int(now), self.started)
        return self if ended == self.ended else replace(self, ended=ended)

    def begun_after(self, seen: Iterable["TableGame"]) -> "TableGame":
        """Return this as a second go, which is later than those games whatever the clock says."""
        times = [(game.ended or game.started) + 1 for game in seen]
        return replace(self, had_seen=True, started=max(self.started, *times))
