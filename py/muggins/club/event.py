"""A card, a round robin or a match. It is a log of postings, and its state is their replay."""

from dataclasses import dataclass, replace
from functools import cached_property

from muggins.notation.names import player_key
from muggins.referee.errors import ImpossibleError, printable
from muggins.referee.game_points import GAME_POINTS, skunks_at
from muggins.referee.rules import FORMS, MAX_TARGET, STANDARD, check_choice, check_number
from muggins.referee.words import LONGEST_NAME

from . import postings, schedule
from .draw import Pair, Round
from .postings import BYES, FORFEIT, JOIN, LEAVE, MORE, REDO, RESULT, STRUCK, UNDO, Posting

CARD, ROUND_ROBIN, BEST_OF, LEGS = "card", "round-robin", "best-of", "legs"
ACC_SCORING, FORFEIT_SPREAD = "2/3/3", 10  # from the American Cribbage Congress, rule 11
FEWEST_PLAYERS, MOST_PLAYERS, MOST_GAMES = 3, 24, 60
MOST_NUMBER = 2 * MOST_GAMES  # latecomers can make a round robin this long
BYE_POINTS = (0, 1, 2)  # a bye is worth nothing, half a win or a win
_NAMES_NEEDED = {CARD: (1,), BEST_OF: (2, 4), LEGS: (2, 4)}
_FORMS = ("", *(name for name, form in FORMS.items() if form.sides == 2))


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
    form: str = "six-card"  # a match that was stored without one has ""
    drawn: str = ""  # a round robin's first draw, as `schedule` writes it
    log: tuple[Posting, ...] = ()

    def __post_init__(self) -> None:
        check_choice("The kind", self.kind, (ROUND_ROBIN, *_NAMES_NEEDED))
        check_choice("The scoring", self.scoring, GAME_POINTS)
        check_choice("The form", self.form, _FORMS)
        schedule.check_drawn(self.drawn)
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
        check_choice("A posting", posting.kind, postings.KINDS)
        most = {BYES: max(BYE_POINTS), MORE: MOST_GAMES}.get(posting.kind, MOST_NUMBER)
        check_number("A posting's number", posting.number, 0, most)
        schedule.check_drawn(posting.drawn)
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
        """The sides' names. Partners' are joined, and cut short if the board has no room."""
        if not self.has_partners:
            return self.names
        pairs = self.names[:2], self.names[2:]
        room = (LONGEST_NAME - len(" & ")) // 2
        whole = tuple(" & ".join(pair) for pair in pairs)
        short = tuple(" & ".join(name[:room].strip() for name in pair) for pair in pairs)
        return whole if max(map(len, whole)) <= LONGEST_NAME else short

    @cached_property
    def in_force(self) -> list[Posting]:
        return postings.in_force(self.log)

    def game(self, number: int) -> Posting:
        """A game of a card or a match, with no result. A card's opponent is not yet known."""
        one, other, *_ = *self.sides, ""
        return Posting("", number, one, other)

    def slot(self, posting: Posting) -> object:
        """Postings in the same slot are about the same game."""
        return (posting.number, posting.players) if self.kind == ROUND_ROBIN else posting.number

    @cached_property
    def _filed(self) -> dict[object, list[Posting]]:
        """The results in each slot that nothing has replaced, with the latest last."""
        replaced = {stamp for one in self.in_force for stamp in one.about}
        filed: dict[object, list[Posting]] = {}
        for one in self.in_force:
            if one.kind in (RESULT, FORFEIT) and one.stamp not in replaced:
                filed.setdefault(self.slot(one), []).append(one)
        return filed

    def filed_in(self, slot: Posting) -> list[Posting]:
        """Return a game's results. There are several if two phones or tabs each gave one."""
        return self._filed.get(self.slot(slot), [])

    def result_in(self, slot: Posting) -> Posting | None:
        return next(reversed(self.filed_in(slot)), None)

    @cached_property
    def results(self) -> list[Posting]:
        return sorted((filed[-1] for filed in self._filed.values()), key=lambda one: one.number)

    @cached_property
    def rivals(self) -> list[Posting]:
        """The results that differ from a later one for the same game, and do not count."""
        return [
            one
            for *earlier, latest in self._filed.values()
            for one in earlier
            if one.outcome != latest.outcome
        ]

    @property
    def games(self) -> int:
        return self.field.wanted

    @property
    def bye_points(self) -> int:
        return next((one.number for one in reversed(self.in_force) if one.kind == BYES), 0)

    def points(self, result: Posting) -> int:
        """The winner's game points."""
        return GAME_POINTS[self.scoring][skunks_at(result.spread)]

    @cached_property
    def field(self) -> schedule.Field:
        changes = [one for one in self.in_force if one.kind in schedule.CHANGES]
        return schedule.Field(self.names, self.length, changes)

    def present(self, number: int) -> list[str]:
        """Return who is playing in that round."""
        return self.field.present(number)

    @property
    def staying(self) -> list[str]:
        """Those who have not left."""
        return self.present(len(self.rounds) + 1)

    @cached_property
    def rounds(self) -> list[Round]:
        return self.field.rounds(self.drawn)

    def with_first_draw(self) -> "Event":
        return replace(self, drawn=self.field.written(self.field.redrawn([], 1)))

    @cached_property
    def byes_had(self) -> list[str]:
        """A name for each bye in a finished round. It is empty if everyone is to meet everyone."""
        return [
            name
            for number, one in enumerate(self.rounds if self.length else [], 1)
            if one.pairs and all(self.filed_in(Posting("", number, *pair)) for pair in one.pairs)
            for name in one.byes
        ]

    def drawn_pair(self, slot: Posting) -> Pair | None:
        """Return these two as a round robin pairs them in that round, with the dealer first."""
        pairs = self.rounds[slot.number - 1].pairs if 0 < slot.number <= len(self.rounds) else []
        return next((pair for pair in pairs if {*map(player_key, pair)} == slot.players), None)

    def is_drawn(self, slot: Posting) -> bool:
        """Whether the event has this game. Another tab may have redrawn it, or renamed a player."""
        if self.kind == ROUND_ROBIN:
            return bool(self.drawn_pair(slot))
        return 0 < slot.number <= self.games and {*map(player_key, self.sides)} <= slot.players

    @property
    def last_stamp(self) -> int:
        return self.log[-1].stamp if self.log else 0

    def posted(self, posting: Posting, stamp: int = 0, seen: int | None = None) -> "Event":
        """Add a posting. A result replaces those in its slot, up to the stamp that was `seen`."""
        if posting.kind in (RESULT, FORFEIT, STRUCK):
            known = [one for one in self.filed_in(posting) if seen is None or one.stamp <= seen]
            posting = posting._replace(about=(*posting.about, *(one.stamp for one in known)))
        elif posting.kind in (UNDO, REDO):
            posting = posting._replace(about=(self.affected_by(posting.kind).stamp,))
        elif posting.kind == MORE:
            length = len(self.rounds) if self.kind == ROUND_ROBIN else self.games
            check_number("The number of games", length + 1, 1, MOST_GAMES)
            posting = posting._replace(number=length + 1)
        elif posting.kind in (JOIN, LEAVE):
            posting = self._checked_change(posting)
        if self.kind == ROUND_ROBIN and posting.kind in schedule.CHANGES:
            posting = self._with_new_draw(posting)
        posting = posting._replace(stamp=postings.stamp_after(self.last_stamp, stamp))
        return replace(self, log=(*self.log, posting))

    def _with_new_draw(self, change: Posting) -> Posting:
        self._check(change)
        after = self.field._replace(changes=[*self.field.changes, change])
        drawn = after.written(after.redrawn(self.rounds, change.number))
        return change._replace(about=tuple(one.stamp for one in self.field.changes), drawn=drawn)

    def affected_by(self, kind: str) -> Posting:
        """Return the posting that an UNDO or a REDO would act on."""
        found = postings.to_redo(self.log) if kind == REDO else next(reversed(self.in_force), None)
        if not found:
            raise ImpossibleError(f"There is nothing to {kind}.")
        return found

    def _checked_change(self, change: Posting) -> Posting:
        """Check a joining or a leaving, and spell its player as their results do."""
        if any(result.number >= change.number for result in self.results):
            raise ImpossibleError(f"Round {change.number} or a later one has results already.")
        present = self.present(change.number)
        if change.kind == JOIN and any(map(change.is_won_by, present)):
            raise ImpossibleError(f"{change.winner} is there already. Add an initial to one.")
        if change.kind == LEAVE and not any(map(change.is_won_by, present)):
            raise ImpossibleError(f"{change.winner} is not playing in round {change.number}.")
        known = self.field.roster
        if change.kind == JOIN and len({*map(player_key, [*known, change.winner])}) > MOST_PLAYERS:
            raise ImpossibleError(f"A round robin has {MOST_PLAYERS} players at most.")
        return change._replace(winner=next(filter(change.is_won_by, known), change.winner))

    def renamed(self, old: str, new: str) -> "Event":
        def named(name: str) -> str:
            return new.strip() if player_key(name) == player_key(old) else name

        roster = {*map(player_key, self.field.roster)}
        if len(both := {player_key(old), player_key(new)}) == 2 and both <= roster:
            raise ImpossibleError(f"{old} and {new} were in one event, so they are two people.")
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
