"""The deal that is under way on a board: where it is, and what each thing done in it enters."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from muggins.notation.cards import Layout, parse_cards, write_layout
from muggins.referee.cards import JACK, Card
from muggins.referee.deal import Deal, Phase, replay
from muggins.referee.errors import ImpossibleError, MugginsError
from muggins.referee.moves import Cut, Lay, Move, SayGo, Throw
from muggins.referee.rules import HEELS, Rules
from muggins.referee.score_sheet import SHOWS, Entry, Ruling
from muggins.referee.show import Count
from muggins.referee.speaker import Speaker

from .log import CUT, FIRST_HAND, GO, PLAY, BoardGame, Edit, Row


def card_in(text: str) -> Card | None:
    """The last card that an entry names. Stored text is not trusted to be cards."""
    try:
        return next(reversed(parse_cards(text.rpartition("|")[2])), None)
    except MugginsError:
        return None


def kept_rows(rows: list[Row]) -> list[Row]:
    """The entries of a play that was kept card by card."""
    return [row for row in rows if row.entry.is_kept_play]


def cut_in(rows: list[Row]) -> Card | None:
    """The cut of a deal, given its entries."""
    named = [row for row in rows if row.entry.kind in ("cut", "heels", *SHOWS)]
    return next(filter(None, (card_in(row.entry.cards) for row in reversed(named))), None)


def after_the_cut(rules: Rules, cut: Card | None) -> Deal:
    """A deal of unknown hands. It keeps no board, since the game does."""
    throws = [Throw((None,) * rules.form.thrown)] * rules.form.players
    return replay(Deal.at_table(rules=rules), [*throws, Cut(cut)]).deal


def laid_out(
    deal: Deal, cards: Sequence[Card | None], side_of: Callable[[int], int]
) -> tuple[Deal, list[Entry]]:
    """Lay cards, where None is a go. Each makes one entry, with whatever it scores."""
    entries = []
    for card in cards:
        seat, before = deal.to_act or 0, len(deal.entries)
        deal = deal.after(Lay(card) if card else SayGo())
        entry = deal.entries[-1] if deal.entries[before:] else Entry("play", deal.side_of(seat))
        entries.append(entry._replace(side=side_of(entry.side), cards=str(card or GO)))
    return deal, entries


def cut_entry(card: Card, dealer: int, may_peg_heels: bool) -> Entry:
    if card.rank == JACK and may_peg_heels:
        return Entry("heels", dealer, HEELS, cards=str(card))
    return Entry("cut", cards=str(card))


@dataclass(frozen=True)
class CurrentDeal:
    game: BoardGame

    @property
    def step(self) -> int:
        return self.game.standing.step

    @cached_property
    def rows(self) -> list[Row]:
        return self.game.rows_of(self.game.standing.deal)

    def side_of(self, seat: int) -> int:
        return self.game.terms.side_at(seat, self.game.standing.deal)

    @property
    def is_crib(self) -> bool:
        return self.step == self.game.crib_step

    def seat_at(self, step: int) -> int:
        """Whose hand or crib is shown at a step of the show."""
        return min(step - FIRST_HAND, self.game.rules.form.dealer)

    @property
    def seat(self) -> int | None:
        return self.seat_at(self.step) if self.step >= FIRST_HAND else None

    @property
    def owner(self) -> int | None:
        return None if self.seat is None else self.side_of(self.seat)

    def shows_of(self, side: int) -> list[int]:
        """The steps at which a side counts."""
        steps = range(FIRST_HAND, self.game.crib_step + 1)
        return [step for step in steps if self.side_of(self.seat_at(step)) == side]

    def show_name(self, step: int) -> str:
        """Such as "Ann's crib". A partnership has a first hand and a second."""
        side = self.side_of(self.seat_at(step))
        hands = [one for one in self.shows_of(side) if one != self.game.crib_step]
        which = ("first ", "second ")[hands.index(step)] if hands[1:] and step in hands else ""
        return f"{Speaker.named(self.game.names[side]).first.whose} {which}{self._kind_at(step)}"

    def _kind_at(self, step: int) -> str:
        return "crib" if step == self.game.crib_step else "hand"

    def pieces_at(self, step: int) -> list[Row]:
        """What has been pegged for the hand or crib of a step."""
        return [
            row for row in self.rows if (row.step, row.entry.kind) == (step, self._kind_at(step))
        ]

    @property
    def pegged_so_far(self) -> int:
        """The points pegged for the hand or crib that is being shown."""
        return sum(row.entry.points for row in self.pieces_at(self.step))

    @property
    def cut(self) -> Card | None:
        return cut_in(self.rows)

    @property
    def has_heels(self) -> bool:
        return any(row.entry.kind == "heels" for row in self.rows)

    @property
    def may_peg_heels(self) -> bool:
        began = self.game.scores_before(self.game.standing.deal)
        return not self.has_heels and self.game.rules.pegs_heels(began[self.game.standing.dealer])

    @cached_property
    def table(self) -> Deal:
        """The deal as far as its cards were given."""
        cards = [card_in(row.entry.cards) for row in kept_rows(self.rows)]
        moves: list[Move] = [Lay(card) if card else SayGo() for card in cards]
        return replay(after_the_cut(self.game.rules, self.cut), moves).deal

    @property
    def can_take_back_a_card(self) -> bool:
        """Whether the last thing done was to give this deal's cut, or a card of its play."""
        given = [row.place for row in self.rows if row.entry.kind in ("cut", "heels", "play")]
        change = self.game.applied[-1] if self.game.applied else ()
        return any(entry and entry.cards and place in given for place, entry in change)

    @property
    def known_hand(self) -> list[Card]:
        """The cards of the hand that is being shown, as far as the play showed them."""
        return [] if self.seat is None or self.is_crib else self.table.play.laid_by(self.seat)

    def _marker(self, step: int) -> Entry:
        return Entry("deal") if step > self.game.crib_step else Entry("step", 0, step)

    def skipped(self) -> BoardGame:
        return self.game.entered(self._marker(self.step + 1))

    def at_the_show(self) -> BoardGame:
        return self.game.entered(self._marker(FIRST_HAND))

    def passed(self) -> BoardGame:
        return self.game.entered(Entry("deal"))

    @property
    def can_go_back(self) -> bool:
        only_passed = [row.entry.kind for row in self.rows] == ["deal"]
        return self.game.winner is None and (self.step > CUT or only_passed)

    def gone_back(self) -> BoardGame:
        if not self.can_go_back:
            raise ImpossibleError("There is no step before this one.")
        if self.step > CUT:
            return self.game.entered(self._marker(self.step - 1))
        return self.game.changed(((self.rows[0].place, self._marker(self.game.crib_step)),))

    def _onward_from(self, step: int) -> Entry:
        """Return the marker of the next count, past any that was made out of turn."""
        step += 1
        while step <= self.game.crib_step and self.pieces_at(step):
            step += 1
        return self._marker(step)

    def done(self) -> BoardGame:
        """Move on from a hand or crib that was pegged in pieces."""
        return self.game.entered(self._onward_from(self.step))

    def closing(self, ruled: Row) -> list[Edit]:
        """Returns what ends a count that has been ruled on, unless the deal has left it already.

        Ask this of the game after the ruling. One that takes back a win brings into force the
        markers that came after the winning peg.
        """
        now = self.game.standing
        if now.winner is not None or (now.deal, now.step) != (ruled.deal, ruled.step):
            return []
        return [(len(self.game.entries), self._onward_from(self.step))]

    def with_heels(self) -> BoardGame:
        if self.has_heels:
            raise ImpossibleError("His heels has been pegged in this deal already.")
        if not self.may_peg_heels:
            hole = self.game.rules.no_heels_from
            raise ImpossibleError(f"At this table, his heels is not pegged from hole {hole}.")
        return self.game.entered(Entry("heels", self.game.standing.dealer, HEELS))

    def is_plain(self, side: int, is_whole: bool) -> bool:
        """Whether it can be told what a peg is for. If not, the players must say."""
        if self.step <= PLAY:
            return True
        may_be_the_next_count = is_whole and self.pegged_so_far and not self.is_crib
        return side == self.owner and not may_be_the_next_count

    def with_points(self, side: int, points: int, is_whole: bool) -> BoardGame:
        """Peg for the step that the deal is at."""
        if self.step <= PLAY:
            return self.game.entered(Entry("play", side, points))
        if side != self.owner:
            return self.with_other_points("score", side, points)
        return self.with_show_points(self.step, points, is_whole)

    def with_show_points(self, step: int, points: int, is_whole: bool) -> BoardGame:
        """Peg for a hand or crib. A whole one moves the deal on, and a piece waits for the rest."""
        entry = Entry(self._kind_at(step), self.side_of(self.seat_at(step)), points)
        there = [] if step == self.step else [self._marker(step)]
        if step < self.step:  # something more for a count that was over
            return self.game.entered(*there, entry, self._marker(self.step))
        return self.game.entered(*there, entry, *([self._onward_from(step)] if is_whole else []))

    def with_other_points(self, kind: str, side: int, points: int) -> BoardGame:
        """Peg during the show, for no hand. An opponent's peg ends the count that is under way."""
        is_over = side != self.owner and self.pieces_at(self.step)
        onward = [self._onward_from(self.step)] if is_over else []
        return self.game.entered(Entry(kind, side, points), *onward)

    def with_count(
        self, count: Count, said: int | None = None, caller: int | None = None
    ) -> BoardGame:
        """Peg a counted show. What was said for it, or has been pegged for it, is ruled on."""
        if self.owner is None:
            raise ImpossibleError("It is not time for the show.")
        if self.game.winner is not None:
            raise ImpossibleError("The game is over.")
        claimed, ruling = count.total if said is None else said, None
        if claimed != count.total:
            others = self.game.opponents_of(self.owner)
            ruling = Ruling(count.total, others[0] if caller is None else caller)
        cards = write_layout(Layout(count.hand, count.cut))
        added = (
            Entry(self._kind_at(self.step), self.owner, claimed, ruling, cards),
            self._onward_from(self.step),
        )
        # The count takes the place of its pieces.
        struck = [(row.place, None) for row in self.pieces_at(self.step)]
        return self.game.changed((*struck, *enumerate(added, len(self.game.entries))))

    def with_cut(self, card: Card) -> BoardGame:
        return self.game.entered(cut_entry(card, self.game.standing.dealer, self.may_peg_heels))

    def with_cards(self, *cards: Card | None) -> BoardGame:
        """Lay cards, where None is a go, and peg what they score."""
        deal, entries = laid_out(self.table, cards, self.side_of)
        onward = [] if deal.phase is Phase.PLAY else [self._marker(FIRST_HAND)]
        return self.game.entered(*entries, *onward)
