"""A game against Muggins is a seed and a log of moves, and its state is their replay."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property, lru_cache

from muggins.board.log import BoardGame
from muggins.game.shuffle import check_seed, pack_for
from muggins.notation.game.writer import Dealt, Transcript
from muggins.referee.cards import Card
from muggins.referee.deal import Deal, Phase, Setup
from muggins.referee.errors import ImpossibleError
from muggins.referee.player_view import PlayerView
from muggins.referee.rules import DEALER, PONE, STANDARD, Rules, check_choice, check_number
from muggins.referee.score_sheet import Entry, Scores
from muggins.referee.show import Count, count_show

from . import log
from .levels import LEVELS

YOU, MUGGINS = 0, 1  # the sides, which keep their numbers while the deal passes
NAMES = ("You", "Muggins")
COUNTING = ("automatic", "hands", "all")  # what the player counts by hand
CRIB = 2  # its place in the show


class Turn(Enum):
    """What the game is waiting for."""

    THROW = auto()  # these are the player's
    LAY = auto()
    GO = auto()
    NEXT = auto()
    COUNT = auto()
    CALL = auto()
    WAIT = auto()  # Muggins moves, or the cut or a go comes by itself
    OVER = auto()


@lru_cache(maxsize=32)  # every move replays the game, and would deal each deal again
def _setup(pack: tuple[Card, ...], rules: Rules, scores: Scores) -> Setup:
    return Deal.dealt(pack, rules, scores).setup


@dataclass(frozen=True)
class SoloGame:
    id: str
    started: int  # seconds since 1970
    seed: str
    first_dealer: int
    rules: Rules = STANDARD
    level: str = "expert"
    counting: str = "automatic"
    miscounts: bool = False  # Muggins makes some, for the player to call
    scoring: str = "1/2/3"
    match: tuple[int, ...] = ()  # game points won before this game
    was_cut: bool = False  # the first deal was cut for, and not given
    guided: bool = False
    hints: int = 0
    take_backs: int = 0
    coached: bool = False  # the coach has spoken up
    words: tuple[log.Words, ...] = ((),)  # by deal
    had_seen: bool = False  # the player began it after another game on the same cards
    ended: int = 0  # seconds since 1970, or 0 if it is unfinished or nobody noted the time

    def check(self) -> None:
        """For a stored game. This replays every move."""
        check_seed(self.seed)
        check_number("The first dealer", self.first_dealer, YOU, MUGGINS)
        check_choice("The level", self.level, LEVELS)
        check_choice("The counting", self.counting, COUNTING)
        if self.rules.game != STANDARD.game or not self.words:
            raise ImpossibleError("A game against Muggins is six-card, and has a deal.")
        if any(deal.phase is not Phase.OVER for deal in self.deals[:-1]):
            raise ImpossibleError("A deal begins before the last one is over.")
        if self.sheet.scores != [self.deal.scores[self.seat(side)] for side in (YOU, MUGGINS)]:
            raise ImpossibleError("The pegs do not follow from the moves.")

    @property
    def number(self) -> int:
        """Of the deal in hand, from 1."""
        return len(self.words)

    def seat(self, side: int, number: int = 0) -> int:
        """In that deal, or the one in hand. Given a seat, this likewise gives its side."""
        return (side + self.first_dealer + (number or self.number)) % 2

    @cached_property
    def deals(self) -> tuple[Deal, ...]:
        deals: list[Deal] = []
        scores: Scores = (0, 0)
        for number, words in enumerate(self.words, 1):
            setup = _setup(pack_for(self.seed, number), self.rules, scores)
            deals.append(log.replayed(setup, words))
            scores = deals[-1].scores[::-1]
        return tuple(deals)

    @property
    def deal(self) -> Deal:
        return self.deals[-1]

    @property
    def last_word(self) -> str:
        return self.words[-1][-1] if self.words[-1] else ""

    @property
    def has_just_pegged_heels(self) -> bool:
        return self.last_word == log.CUT and bool(self.deal.entries)

    def view(self, side: int) -> PlayerView:
        return self.deal.seen_by(self.seat(side))

    def throw_of(self, side: int) -> str:
        """Its word, if that side has thrown."""
        throws = filter(log.is_throw, self.words[-1])
        return next((w for w in throws if log.seat_of(w, self.deal.setup) == self.seat(side)), "")

    @cached_property
    def sheet(self) -> BoardGame:
        """The same game as the board keeps one, for the pegs, the skunks and the match."""
        entries: list[Entry] = []
        for number, deal in enumerate(self.deals, 1):
            entries += [Entry("deal")] if number > 1 else []
            for entry in deal.entries:
                side = self.seat(entry.side, number)
                ruling = entry.ruling and entry.ruling._replace(caller=1 - side)
                entries.append(entry._replace(side=side, ruling=ruling))
        terms = NAMES, self.rules, self.first_dealer, self.scoring, self.match
        return BoardGame(self.id, self.started, *terms, changes=(tuple(enumerate(entries)),))

    def owner(self, place: int, number: int = 0) -> int:
        """The side that counts at this place in the show of that deal, or the one in hand."""
        return self.seat(min(place, DEALER), number)

    def count_at(self, place: int) -> Count:
        deal = self.deal
        assert deal.cut
        cards, is_crib = deal.show(place)
        return count_show(sorted(filter(None, cards)), deal.cut, is_crib, self.rules)

    def is_by_hand(self, side: int) -> bool:
        return self.counting != "automatic" if side == YOU else self.miscounts

    @cached_property
    def turn(self) -> Turn:
        deal = self.deal
        is_open = self.miscounts and log.is_count(self.last_word)
        if is_open and self.owner(deal.counted - 1) == MUGGINS:
            return Turn.CALL  # even if it has gone out, since that may be a false claim of game
        if deal.winner is not None:
            return Turn.OVER
        if deal.phase is Phase.THROW and not self.throw_of(YOU):
            return Turn.THROW
        if deal.phase in (Phase.SHOW, Phase.OVER):
            return Turn.COUNT if self.last_word == log.NEXT else Turn.NEXT
        if deal.phase is not Phase.PLAY or deal.to_act != self.seat(YOU):
            return Turn.WAIT
        if self.view(YOU).playable:
            return Turn.LAY
        return Turn.WAIT if deal.play.alone else Turn.GO  # nobody says go to an empty chair

    @property
    def winner(self) -> int | None:
        return self.sheet.winner if self.turn is Turn.OVER else None

    @property
    def had_help(self) -> bool:
        return bool(self.hints or self.take_backs or self.coached)

    def played_at(self, now: float) -> "SoloGame":
        """The game after a move at this time, which it keeps if that move ended it."""
        ended = 0 if self.winner is None else self.ended or max(int(now), self.started)
        return self if ended == self.ended else replace(self, ended=ended)

    def begun_after(self, seen: Iterable["SoloGame"]) -> "SoloGame":
        """The game as a second go, which is later than those games whatever the clock says."""
        times = [(game.ended or game.started) + 1 for game in seen]
        return replace(self, had_seen=True, started=max(self.started, *times))

    def with_words(self, *words: str) -> "SoloGame":
        game = replace(self, words=(*self.words[:-1], (*self.words[-1], *words)))
        log.replayed(self.deal.setup, game.words[-1])  # an illegal move raises its error here
        return game

    @cached_property
    def transcript(self) -> Transcript:
        dealt = []
        for number, deal in enumerate(self.deals, 1):
            by_hand = [at for at in range(deal.counted) if self.is_by_hand(self.owner(at, number))]
            dealt.append(Dealt(deal, frozenset(by_hand)))
        names = NAMES[self.seat(PONE, 1)], NAMES[self.seat(DEALER, 1)]
        return Transcript(tuple(dealt), names, scoring=self.scoring)

    @property
    def player(self) -> int:
        """The player's number in the transcript."""
        return self.seat(YOU, 1)
