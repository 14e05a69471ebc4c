"""A card, a round robin or a match. It is a log of postings, and its state is their replay."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from ..board.log import player_key
from ..referee.errors import ImpossibleError, printable
from ..referee.game_points import GAME_POINTS, skunks_at
from ..referee.rules import MAX_TARGET, STANDARD, check_choice, check_number
from ..referee.words import LONGEST_NAME
from . import schedule

CARD, ROUND_ROBIN, BEST_OF, LEGS = "card", "round-robin", "best-of", "legs"
RESULT, FORFEIT, STRUCK, JOIN, LEAVE, MORE, UNDO = (
    "result",
    "forfeit",
    "struck",
    "join",
    "leave",
    "more",
    "undo",
)
ACC_SCORING, FORFEIT_SPREAD = "2/3/3", 10  # from the American Cribbage Congress, rule 11
FEWEST_PLAYERS, MOST_PLAYERS, MOST_GAMES = 3, 24, 60
_NAMES_NEEDED = {CARD: (1,), BEST_OF: (2, 4), LEGS: (2, 4)}


class Posting(NamedTuple):
    kind: str
    number: int = 0  # the game, or in a round robin the round, from 1
    winner: str = ""  # or the player who joins or leaves
    loser: str = ""
    spread: int = 0  # the holes that the loser had left
    board: str = ""  # the id of the game on the board that gave the result
    at: int = 0  # seconds since 1970
    is_typed: bool = False  # a result from the board may have been corrected by hand

    @property
    def players(self) -> frozenset[str]:
        return frozenset(map(player_key, (self.winner, self.loser)))

    def is_won_by(self, name: str) -> bool:
        return player_key(name) == player_key(self.winner)


def check_name(name: str) -> None:
    if not name.strip() or len(name) > LONGEST_NAME or printable(name) != name:
        raise ImpossibleError(f"A name has 1 to {LONGEST_NAME} characters, on one line.")


@dataclass(frozen=True)
class Event:
    id: str
    started: int
    kind: str
    day: str  # as the calendar had it there, so that a link reads the same in every time zone
    names: tuple[str, ...]  # a card's owner, the first players, or a match's sides in order
    length: int  # in games, or for a round robin in rounds, where 0 is all of them
    scoring: str = ACC_SCORING
    target: int = STANDARD.game_hole
    season: str = ""
    under_way: str = ""  # the game that was unfinished on the board when this began
    log: tuple[Posting, ...] = ()

    def __post_init__(self) -> None:
        check_choice("The kind", self.kind, (ROUND_ROBIN, *_NAMES_NEEDED))
        check_choice("The scoring", self.scoring, GAME_POINTS)
        check_number("The target", self.target, 1, MAX_TARGET)
        if self.kind == ROUND_ROBIN:
            if not FEWEST_PLAYERS <= len(self.names) <= MOST_PLAYERS:
                limits = f"{FEWEST_PLAYERS} to {MOST_PLAYERS} names"
                raise ImpossibleError(f"A round robin needs {limits}, and has {len(self.names)}.")
            check_number("The number of rounds", self.length, 0, MOST_GAMES)
        elif len(self.names) in _NAMES_NEEDED[self.kind]:
            check_number("The number of games", self.length, 1, MOST_GAMES)
        else:
            raise ImpossibleError("Give your name." if self.kind == CARD else "Name both sides.")
        keys = [player_key(name) for name in self.names]
        for at, name in enumerate(self.names):
            check_name(name)
            if keys.index(keys[at]) < at:
                raise ImpossibleError(f"{name} is there twice. Add an initial to one.")
        for posting in self.log:
            self._check(posting)

    def _check(self, posting: Posting) -> None:
        check_choice("A posting", posting.kind, (RESULT, FORFEIT, STRUCK, JOIN, LEAVE, MORE, UNDO))
        check_number("A game's number", posting.number, 0, 2 * MOST_GAMES)
        if posting.kind in (JOIN, LEAVE):
            check_name(posting.winner)
        if posting.kind not in (RESULT, FORFEIT):
            return
        for name in (posting.winner, posting.loser):
            check_name(name)
        if len(posting.players) == 1:
            raise ImpossibleError(f"{posting.winner} cannot play against themselves.")
        if not 0 < posting.spread <= self.target:
            raise ImpossibleError(
                f"A spread of {posting.spread} cannot be. The loser ends on a hole from 0 to "
                f"{self.target - 1}, so the spread is from 1 to {self.target}."
            )

    @property
    def is_match(self) -> bool:
        return self.kind in (BEST_OF, LEGS)

    @property
    def has_partners(self) -> bool:
        return self.is_match and len(self.names) == 4

    @property
    def sides(self) -> tuple[str, ...]:
        """As the board names them, so long partners' names are cut short."""
        if not self.has_partners:
            return self.names
        pairs = self.names[:2], self.names[2:]
        room = (LONGEST_NAME - len(" & ")) // 2
        whole = tuple(" & ".join(pair) for pair in pairs)
        short = tuple(" & ".join(name[:room].strip() for name in pair) for pair in pairs)
        return whole if max(map(len, whole)) <= LONGEST_NAME else short

    @cached_property
    def in_force(self) -> list[Posting]:
        """The postings that have not been undone."""
        kept: list[Posting] = []
        for posting in self.log:
            if posting.kind != UNDO:
                kept.append(posting)
            elif kept:
                kept.pop()
        return kept

    def game(self, number: int) -> Posting:
        """A game of a card or a match, with no result. A card's opponent is not yet known."""
        one, other, *_ = *self.sides, ""
        return Posting("", number, one, other)

    def slot(self, posting: Posting) -> object:
        """A later posting in the same slot corrects an earlier one."""
        return (posting.number, posting.players) if self.kind == ROUND_ROBIN else posting.number

    @cached_property
    def results(self) -> list[Posting]:
        filed = {
            self.slot(one): one for one in self.in_force if one.kind in (RESULT, FORFEIT, STRUCK)
        }
        return sorted(
            (one for one in filed.values() if one.kind != STRUCK), key=lambda one: one.number
        )

    def result_in(self, slot: Posting) -> Posting | None:
        return next((one for one in self.results if self.slot(one) == self.slot(slot)), None)

    @property
    def games(self) -> int:
        return self.length + sum(posting.kind == MORE for posting in self.in_force)

    def points(self, result: Posting) -> int:
        """The winner's game points."""
        return GAME_POINTS[self.scoring][skunks_at(result.spread)]

    def present(self, number: int) -> list[str]:
        """Who is playing in that round."""
        names = [*self.names]
        changes = [
            one for one in self.in_force if one.kind in (JOIN, LEAVE) and one.number <= number
        ]
        for change in sorted(changes, key=lambda one: one.number):
            names = [name for name in names if not change.is_won_by(name)]
            if change.kind == JOIN:
                names.append(change.winner)
        return names

    @property
    def staying(self) -> list[str]:
        """Those who have not left."""
        return self.present(len(self.rounds) + 1)

    @cached_property
    def rounds(self) -> list[schedule.Round]:
        changes = [one.number for one in self.in_force if one.kind in (JOIN, LEAVE)]
        return schedule.rounds(self.present, max(changes, default=0), self.length and self.games)

    def posted(self, posting: Posting) -> "Event":
        if posting.kind == MORE:
            check_number("The number of games", self.games + 1, 1, MOST_GAMES)
        if posting.kind in (JOIN, LEAVE):
            posting = self._checked_change(posting)
        return replace(self, log=(*self.log, posting))

    def _checked_change(self, change: Posting) -> Posting:
        """A player who comes back keeps the spelling that their results are under."""
        if any(result.number >= change.number for result in self.results):
            raise ImpossibleError(f"Round {change.number} or a later one has results already.")
        present = self.present(change.number)
        if change.kind == JOIN and any(map(change.is_won_by, present)):
            raise ImpossibleError(f"{change.winner} is there already. Add an initial to one.")
        known = [*self.names, *(one.winner for one in self.in_force if one.kind == JOIN)]
        if change.kind == JOIN and len({*map(player_key, [*known, change.winner])}) > MOST_PLAYERS:
            raise ImpossibleError(f"A round robin has {MOST_PLAYERS} players at most.")
        return change._replace(winner=next(filter(change.is_won_by, known), change.winner))

    def renamed(self, old: str, new: str) -> "Event":
        def named(name: str) -> str:
            return new.strip() if player_key(name) == player_key(old) else name

        after = replace(self, names=tuple(map(named, self.names)))
        # Partners' results are under the name of their side, which is made from both of theirs.
        sides = dict(zip(map(player_key, self.sides), after.sides, strict=True))

        def posted_as(name: str) -> str:
            return sides.get(player_key(name), name) if self.has_partners else named(name)

        log = tuple(
            one._replace(winner=posted_as(one.winner), loser=posted_as(one.loser))
            for one in self.log
        )
        return replace(after, log=log)
