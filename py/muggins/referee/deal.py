"""One deal, from the throw to the crib, in any form of the game.

Seats are numbered from pone, and so are sides. None stands for a card that is not known, as at a
real table, and such a card becomes known when it is thrown by name or laid. A card that is
given without its suit is named that way throughout.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from itertools import combinations
from typing import NamedTuple, assert_never

from .cards import JACK, PACK, Card, check_one_pack, check_size
from .errors import ImpossibleError, MugginsError
from .moves import Call, Claim, Cut, Declare, EndPlay, Lay, Move, SayGo, Throw
from .play import Play
from .player_view import PlayerView
from .rules import HEELS, STANDARD, Rules, check_number
from .score_sheet import Entry, Ruling, Scores, peg_entry, winner_of
from .show import count_show
from .totals import total

Hand = tuple[Card | None, ...]


class Phase(Enum):
    THROW = auto()
    CUT = auto()
    PLAY = auto()
    SHOW = auto()
    OVER = auto()


class Setup(NamedTuple):
    """How a deal begins."""

    rules: Rules
    hands: tuple[Hand, ...]  # by seat
    to_crib: Hand  # what goes straight from the pack to the crib
    cut_to_come: Card | None
    scores: Scores  # empty when no board is kept, so that nobody goes out
    crib: tuple[Card, ...] = ()  # if all of it is known: its cards that are in no known throw


@dataclass(frozen=True)
class Deal:
    """Make one with `dealt` or `at_table`, and move it on with `after`."""

    setup: Setup
    held: tuple[Hand, ...]  # by seat
    play: Play
    moves: tuple[Move, ...] = ()
    thrown: tuple[Hand, ...] = ()  # by seat, for those who have thrown
    is_cut: bool = False
    cut: Card | None = None
    counted: int = 0  # how many hands have been declared. The crib comes after them.
    entries: tuple[Entry, ...] = ()

    @staticmethod
    def dealt(pack: Sequence[Card], rules: Rules = STANDARD, scores: Scores = ()) -> "Deal":
        """Each seat takes its cards from the top in one packet. The crib's and the cut follow."""
        form = rules.form
        for_hands = form.players * form.dealt
        check_size("a deal", len(pack[: form.cards_used]), form.cards_used)
        hands = tuple(tuple(pack[at : at + form.dealt]) for at in range(0, for_hands, form.dealt))
        *to_crib, cut = pack[for_hands : form.cards_used]
        return Deal.begin(Setup(rules, hands, tuple(to_crib), cut, scores))

    @staticmethod
    def at_table(
        known: Sequence[Sequence[Card]] = (),
        rules: Rules = STANDARD,
        scores: Scores = (),
        crib: tuple[Card, ...] = (),
    ) -> "Deal":
        """A deal of real cards, given those of each seat that are known."""
        form = rules.form
        by_seat = [*known, *[()] * (form.players - len(known))]
        hands = tuple((*cards, *[None] * (form.dealt - len(cards))) for cards in by_seat)
        return Deal.begin(Setup(rules, hands, (None,) * form.pack_to_crib, None, scores, crib))

    @staticmethod
    def begin(setup: Setup) -> "Deal":
        form = setup.rules.form
        if len(setup.hands) != form.players or len(setup.scores) not in (0, form.sides):
            raise ImpossibleError(f"{form.title} has {form.players} hands and {form.sides} scores.")
        for hand in setup.hands:
            check_size("a dealt hand", len(hand), form.dealt)
        for score in setup.scores:
            check_number("A score before a deal", score, 0, setup.rules.game_hole - 1)
        return Deal(setup, setup.hands, Play(setup.rules))._checked()

    def __repr__(self) -> str:
        return f"<Deal {self.phase.name.lower()}: seat {self.to_act} to act, scores {self.scores}>"

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    def side_of(self, seat: int) -> int:
        return seat % self.rules.form.sides

    @cached_property
    def scores(self) -> Scores:
        scores = self.setup.scores
        for entry in self.entries if scores else ():
            for _, after in peg_entry(entry, scores, self.rules):
                scores = after
        return scores

    @property
    def winner(self) -> int | None:
        """The side that has gone out."""
        return winner_of(self.scores, self.rules)

    @cached_property
    def phase(self) -> Phase:
        players = self.rules.form.players
        if self.winner is not None or self.counted > players:
            return Phase.OVER
        if len(self.thrown) < players:
            return Phase.THROW
        if not self.is_cut:
            return Phase.CUT
        return Phase.SHOW if self.play.turn is None else Phase.PLAY

    @property
    def to_act(self) -> int | None:
        dealer = self.rules.form.dealer
        match self.phase:
            case Phase.THROW:
                return len(self.thrown)
            case Phase.CUT:
                return dealer
            case Phase.PLAY:
                return self.play.turn
            case Phase.SHOW:
                return min(self.counted, dealer)
            case Phase.OVER:
                return None

    def keep(self, seat: int) -> Hand:
        return (*self.held[seat], *self.play.laid_by(seat))

    @property
    def crib(self) -> Hand:
        thrown = [card for cards in self.thrown for card in cards]
        if self.setup.crib:
            return (*filter(None, thrown), *self.setup.crib)
        return (*thrown, *self.setup.to_crib)

    def show(self, place: int) -> tuple[Hand, bool]:
        """A hand or the crib, by its place in the show, and whether it is the crib."""
        is_crib = place == self.rules.form.players
        return self.crib if is_crib else self.keep(place), is_crib

    def worth(self, place: int) -> int | None:
        """The score of a hand or the crib, by its place in the show, if its cards are known."""
        cards, is_crib = self.show(place)
        if None in cards or self.cut is None:
            return None
        return total(_known(cards), self.cut, crib=is_crib, rules=self.rules)

    def is_in_doubt(self, place: int) -> bool:
        """Whether a hand or the crib cannot be counted for sure, for want of cards or of suits."""
        cards, is_crib = self.show(place)
        if None in cards or self.cut is None:
            return True
        return bool(count_show(_known(cards), self.cut, is_crib, self.rules).doubt)

    def legal_moves(self) -> list[Move]:
        """What the seat to act can do, as far as the cards are known.

        A score that no hand makes is not listed, though it can be declared, and then called.
        """
        if (seat := self.to_act) is None:
            return []
        held = self.held[seat]
        if self.phase is Phase.THROW:
            return [Throw(cards) for cards in combinations(held, self.rules.form.thrown)]
        if self.phase is Phase.CUT:
            return [Cut()]
        if self.phase is Phase.SHOW:
            _, is_crib = self.show(self.counted)
            return [Declare(points) for points in self.rules.show_scores(is_crib)]
        known = _known(held)
        lays: list[Move] = [Lay(card) for card in known if self.play.fits(card)]
        gos: list[Move] = [SayGo()] if self.play.go_possible and not lays else []
        if None in held:
            lays += [Lay(card) for card in PACK if card not in known and self._allows(Lay(card))]
        return lays + gos

    def _allows(self, move: Move) -> bool:
        return replay(self, [move]).error is None

    @property
    def callers(self) -> list[int]:
        """The seats that may make a `Call` now."""
        if self.declared_worth is None:
            return []
        seats = range(self.rules.form.players)
        return [seat for seat in seats if self.side_of(seat) != self.entries[-1].side]

    @property
    def declared_worth(self) -> int | None:
        """The true score, if the last move declared one that can be checked."""
        match self.moves[-1] if self.moves else None:
            case Lay(declared=int()):
                return self.play.plays[-1].points
            case SayGo(declared=int()):
                return self.play.plays[-1].go_point
            case Declare(worth=None):
                return self.worth(self.counted - 1)
            case Declare(worth=worth) | Claim(worth=worth):
                return worth
            case _:
                return None

    def seen_by(self, seat: int) -> PlayerView:
        check_number("A seat", seat, 0, self.rules.form.dealer)
        side = self.side_of(seat)
        thrown = self.thrown[seat] if seat < len(self.thrown) else ()
        return PlayerView(
            seat,
            _known(self.held[seat]),
            self.play,
            _known(thrown),
            self.cut,
            self.scores[side:] + self.scores[:side],
        )

    def after(self, move: Move) -> "Deal":
        """The deal once this move is made. An illegal move raises an error that says why."""
        match move:
            case Throw(cards):
                deal = self._throw(self._turn(Phase.THROW), cards)
            case Cut(card, heels):
                deal = self._cut(self._turn(Phase.CUT), card, heels)
            case Lay(card, declared):
                deal = self._lay(self._turn(Phase.PLAY), card, declared)
            case SayGo(declared):
                deal = self._go(self._turn(Phase.PLAY), declared)
            case EndPlay():
                self._turn(Phase.PLAY)
                deal = replace(self, play=replace(self.play, turn=None))
            case Claim(seat, points):
                deal = self._claim(seat, points)
            case Declare(points):
                deal = self._declare(self._turn(Phase.SHOW), points)
            case Call(seat, number):
                deal = self._call(seat, number)
            case _:
                assert_never(move)
        return replace(deal, moves=(*self.moves, move))

    def _turn(self, phase: Phase) -> int:
        """The seat to act, for a move that belongs to this phase."""
        if (seat := self.to_act) is None:
            raise ImpossibleError(f"The {'deal' if self.winner is None else 'game'} is over.")
        if phase is not self.phase:
            now, asked = self.phase.name.lower(), phase.name.lower()
            raise ImpossibleError(f"It is time for the {now}, not the {asked}.")
        return seat

    def _throw(self, seat: int, cards: Hand) -> "Deal":
        check_size("a throw", len(cards), self.rules.form.thrown)
        return replace(self._without(seat, cards), thrown=(*self.thrown, cards))._checked()

    def _cut(self, dealer: int, named: Card | None, heels: bool) -> "Deal":
        cut = self.setup.cut_to_come or named
        if cut and named not in (None, cut):
            raise ImpossibleError(f"The cut is the {cut.name}.")
        deal = replace(self, is_cut=True, cut=cut)._checked()
        hole = self.scores[self.side_of(dealer)] if self.scores else 0
        is_heels = heels and cut and cut.rank == JACK and self.rules.pegs_heels(hole)
        return deal._entered("heels", dealer, HEELS) if is_heels else deal

    def _lay(self, seat: int, card: Card, declared: int | None) -> "Deal":
        deal = replace(self._without(seat, (card,)), play=self.play.lay(card))
        if card not in self.held[seat]:  # it has only now become known
            deal._checked()
            if deal.play.renege:
                raise ImpossibleError(
                    "That play holds a renege: a card was laid that fitted at a go."
                )
        if declared is not None:
            return deal._entered("play", seat, declared)
        points = deal.play.plays[-1].points
        return deal._entered("play", seat, points) if points else deal

    def _go(self, seat: int, declared: int | None) -> "Deal":
        for card in _known(self.held[seat]):
            if self.play.fits(card):
                raise ImpossibleError(f"You said go at {self.play.count}, but {card.face} fitted.")
        deal = replace(self, play=self.play.go())
        last = deal.play.plays[-1]
        if last.go_point:
            points = last.go_point if declared is None else declared
            return deal._entered("play", last.player, points)
        if declared is not None:
            raise ImpossibleError("Nothing is pegged for a go until it ends the count.")
        return deal

    def _claim(self, seat: int, points: int) -> "Deal":
        if self.winner is not None or not self.is_cut:
            raise ImpossibleError("Points are pegged after the cut, and before the game is over.")
        return self._entered("play" if self.phase is Phase.PLAY else "score", seat, points)

    def _declare(self, seat: int, points: int) -> "Deal":
        _, is_crib = self.show(self.counted)
        deal = replace(self, counted=self.counted + 1)
        return deal._entered("crib" if is_crib else "hand", seat, points)

    def _call(self, seat: int, number: int) -> "Deal":
        actual = self.declared_worth
        if actual is None or seat not in self.callers:
            raise ImpossibleError(
                "A call is made by an opponent, straight after a score is declared for known cards."
            )
        ruled = self.entries[-1]._replace(ruling=Ruling(actual, self.side_of(seat), number))
        ruled.check(self.rules.form.sides)
        return replace(self, entries=(*self.entries[:-1], ruled))

    def _without(self, seat: int, cards: Hand) -> "Deal":
        """Take cards from a seat. One that it is not known to hold uses up an unknown card."""
        held = list(self.held[seat])
        for card in cards:
            if card not in held and None not in held:
                raise ImpossibleError(f"The {card.name if card else 'unknown card'} is not held.")
            held.remove(card if card in held else None)
        return replace(self, held=(*self.held[:seat], tuple(held), *self.held[seat + 1 :]))

    def _entered(self, kind: str, seat: int, points: int) -> "Deal":
        entry = Entry(kind, self.side_of(seat), points)
        entry.check(self.rules.form.sides)
        return replace(self, entries=(*self.entries, entry))

    def _checked(self) -> "Deal":
        held = [card for cards in self.held for card in cards]
        check_one_pack([*held, *self.crib, *self.play.cards, self.cut or self.setup.cut_to_come])
        return self


def _known(cards: Hand) -> tuple[Card, ...]:
    return tuple(card for card in cards if card)


class Replay(NamedTuple):
    """A deal as far as its moves are legal, and the fault in the first one that is not."""

    deal: Deal
    error: MugginsError | None = None


def replay(deal: Deal, moves: Iterable[Move]) -> Replay:
    for move in moves:
        try:
            deal = deal.after(move)
        except MugginsError as error:
            return Replay(deal, error)
    return Replay(deal)
