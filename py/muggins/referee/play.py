"""The play: whose turn it is and what each card scores. Players are numbered from pone, as 0."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from .audit import Audit, rule_on
from .cards import Card, check_one_pack, faces
from .errors import ImpossibleError
from .play_scoring import GO, LAST_CARD, LIMIT, Peg, fits, go_possible, pegs_for
from .rules import STANDARD, Rules
from .words import plural


@dataclass(frozen=True)
class Laid:
    """A card on the table."""

    card: Card
    player: int
    series: int  # which count it belongs to, from 0
    count: int  # after this card
    pegs: tuple[Peg, ...]
    claim: int | None = None

    def __repr__(self) -> str:
        said = f"player {self.player}, count {self.count}, points {self.points}"
        return f"<Laid {self.card.face}: {said}>"

    @property
    def points(self) -> int:
        return sum(peg.points for peg in self.pegs)

    @property
    def go_point(self) -> int:
        """The part of its points that is for ending the count."""
        return sum(peg.points for peg in self.pegs if peg in (GO, LAST_CARD))

    @property
    def could_follow_go(self) -> bool:
        return go_possible(self.count - self.card.value)


class Go(NamedTuple):
    """A player's word, said or implied, that no card of theirs fits."""

    player: int
    running: int
    after: int  # how many cards had been laid


class Renege(NamedTuple):
    player: int
    cards: tuple[Card, ...]  # those that would have fitted
    running: int
    after: int
    penalty: int

    def __repr__(self) -> str:
        return f"<Renege {faces(self.cards)}: player {self.player}, penalty {self.penalty}>"


@dataclass(frozen=True)
class Play:
    rules: Rules = STANDARD
    plays: tuple[Laid, ...] = ()
    gos: tuple[Go, ...] = ()
    series: int = 0
    count: int = 0
    turn: int | None = 0  # None once the play is over
    passed: frozenset[int] = frozenset()  # who has said go in this count
    notes: tuple[str, ...] = ()  # on how a written line was read
    withheld: tuple[int, tuple[Card, ...]] | None = None  # an offender, and their unplayed cards

    def __repr__(self) -> str:
        return f"<Play {faces(self.cards)}: count {self.count}, totals {self.totals}>"

    def laid_by(self, player: int) -> list[Card]:
        return [laid.card for laid in self.plays if laid.player == player]

    def left(self, player: int) -> int:
        return self.rules.form.hand - len(self.laid_by(player))

    def fits(self, card: Card) -> bool:
        return fits(card.rank, self.count)

    @property
    def go_possible(self) -> bool:
        return go_possible(self.count)

    @property
    def steps(self) -> list[Card | None]:
        """Everything that was done, in order. None is a go."""
        steps: list[Card | None] = []
        for laid, card in enumerate(self.cards, 1):
            steps += [card, *(None for go in self.gos if go.after == laid)]
        return steps

    @property
    def ranks(self) -> tuple[int, ...]:
        """The cards of the open count."""
        return tuple(laid.card.rank for laid in self.plays if laid.series == self.series)

    @property
    def cards(self) -> list[Card]:
        return [laid.card for laid in self.plays]

    @property
    def pending_go(self) -> bool:
        """Go has been said, and its point waits for the count to end."""
        return bool(self.passed)

    @property
    def alone(self) -> bool:
        """Everyone but the player to move has said go or is out of cards."""
        return self.turn is not None and self._after(self.turn, self.passed) == self.turn

    @property
    def totals(self) -> list[int]:
        return self._by_player([(laid.player, laid.points) for laid in self.plays])

    @property
    def missed(self) -> list[int]:
        return self._by_player([(self.plays[at].player, a.missed) for at, a in self.audits()])

    @property
    def overcount(self) -> list[int]:
        return self._by_player([(self.plays[at].player, a.overcount) for at, a in self.audits()])

    def _by_player(self, scores: list[tuple[int, int]]) -> list[int]:
        players = range(self.rules.form.players)
        return [sum(points for who, points in scores if who == player) for player in players]

    def audit(self, at: int, claim: int, mode: str, called: int | None = None) -> Audit:
        """Rule on what was pegged for one card."""
        actual = self.plays[at].points
        # A player told "go" may peg its point before the line shows that the count has ended.
        if self.pending_go and at == len(self.plays) - 1 and claim == actual + GO.points:
            actual = claim
        return rule_on(claim, actual, self.rules, mode, called)

    def may_be_go(self, at: int, claim: int) -> bool:
        """Whether a claim is right if the count ended at this card, which the line does not say."""
        is_open = at == len(self.plays) - 1 and self.go_possible and not self.pending_go
        return is_open and claim == self.plays[at].points + GO.points

    def audits(self, mode: str = "muggins") -> list[tuple[int, Audit]]:
        claims = [(at, laid.claim) for at, laid in enumerate(self.plays)]
        return [(at, self.audit(at, claim, mode)) for at, claim in claims if claim is not None]

    @property
    def renege(self) -> Renege | None:
        """The first go that a later card shows to be false. Its remedy undoes any later one."""
        for player, running, after in self.gos:
            later = [laid.card for laid in self.plays[after:] if laid.player == player]
            if self.withheld and self.withheld[0] == player:
                later += self.withheld[1]
            if fitted := tuple(card for card in later if fits(card.rank, running)):
                penalty = self.rules.renege_penalty(len(fitted))
                return Renege(player, fitted, running, after, penalty)
        return None

    def holding(self, held: tuple[Card, ...]) -> "Play":
        """With the unplayed cards of the player who reneged, or is thought to have."""
        if not held:
            return self
        check_one_pack([*self.cards, *held])
        suspects = {self.renege.player} if self.renege else {go.player for go in self.gos}
        if not suspects:
            raise ImpossibleError("Held cards are for a renege, and nobody has said go.")
        able = [player for player in suspects if self.left(player) >= len(held)]
        if not able:
            most = plural(max(map(self.left, suspects)), "card")
            raise ImpossibleError(f"Whoever said go has {most} left, not {len(held)}.")
        readings = [replace(self, withheld=(player, held)) for player in able]
        false = [play for play in readings if play.renege]
        if len(false) > 1:
            raise ImpossibleError("Whose are the held cards? End the line at that player's go.")
        return (false or readings)[0]

    def lay(self, card: Card) -> "Play":
        if self.turn is None:
            why = "this game has one count only" if self.rules.form.one_count else "no card is left"
            raise ImpossibleError(f"{card.face} cannot be played: the play is over, and {why}.")
        count = self.count + card.value
        if not self.fits(card):
            raise ImpossibleError(
                f"{card.face} would take the count from {self.count} to {count}, past {LIMIT}."
            )
        check_one_pack([*self.cards, card])
        laid = Laid(card, self.turn, self.series, count, pegs_for((*self.ranks, card.rank)))
        return replace(self, plays=(*self.plays, laid), count=count)._move_on(self.turn)

    def go(self) -> "Play":
        """The player to move cannot play."""
        if self.turn is None:
            raise ImpossibleError("Go cannot be said: the play is over.")
        if not self.go_possible:
            raise ImpossibleError(
                f"A go at a count of {self.count} is impossible: any card fits. Take it out."
            )
        gos = (*self.gos, Go(self.turn, self.count, len(self.plays)))
        return replace(self, gos=gos, passed=self.passed | {self.turn})._move_on(self.turn)

    def _after(self, player: int, passed: frozenset[int] = frozenset()) -> int | None:
        players = self.rules.form.players
        order = [(player + step) % players for step in range(1, players + 1)]
        return next((who for who in order if self.left(who) and who not in passed), None)

    def _move_on(self, player: int) -> "Play":
        turn = self._after(player, self.passed)
        if turn is not None and self.count < LIMIT:
            return replace(self, turn=turn)
        *earlier, last = self.plays
        leader = self._after(last.player)
        if self.count < LIMIT:
            last = replace(last, pegs=(*last.pegs, LAST_CARD if leader is None else GO))
        leader = None if self.rules.form.one_count else leader
        return replace(
            self,
            plays=(*earlier, last),
            series=self.series + 1,
            count=0,
            turn=leader,
            passed=frozenset(),
        )
