"""The deal that is under way on a board: where it is, and what each thing done in it enters."""

from dataclasses import dataclass
from functools import cached_property

from ..notation.cards import Layout, parse_cards, write_layout
from ..referee.cards import Card
from ..referee.deal import Deal, Phase, replay
from ..referee.errors import ImpossibleError, MugginsError
from ..referee.moves import Cut, Lay, Move, SayGo, Throw
from ..referee.rules import HEELS
from ..referee.score_sheet import Entry, Ruling
from ..referee.show import Count
from .log import CUT, FIRST_HAND, PLAY, Game, Row

GO = "go"


def _card(text: str) -> Card | None:
    """The last card that an entry names. Stored text is not trusted to be cards."""
    try:
        return next(reversed(parse_cards(text.rpartition("|")[2])), None)
    except MugginsError:
        return None


def kept_rows(rows: list[Row]) -> list[Row]:
    """The entries of a play that was kept card by card."""
    return [row for row in rows if row.entry.kind == "play" and row.entry.cards]


@dataclass(frozen=True)
class CurrentDeal:
    game: Game

    @property
    def step(self) -> int:
        return self.game.standing.step

    @cached_property
    def rows(self) -> list[Row]:
        return self.game.rows_of(self.game.standing.deal)

    def side_of(self, seat: int) -> int:
        return (self.game.standing.dealer + 1 + seat) % len(self.game.names)

    @property
    def is_crib(self) -> bool:
        return self.step == self.game.crib_step

    @property
    def seat(self) -> int | None:
        """Whose hand or crib is being shown."""
        dealer = self.game.rules.form.dealer
        return min(self.step - FIRST_HAND, dealer) if self.step >= FIRST_HAND else None

    @property
    def owner(self) -> int | None:
        return None if self.seat is None else self.side_of(self.seat)

    @property
    def _show_kind(self) -> str:
        return "crib" if self.is_crib else "hand"

    @property
    def pegged_so_far(self) -> int:
        """For the hand or crib that is being shown."""
        here = [
            row for row in self.rows if (row.step, row.entry.kind) == (self.step, self._show_kind)
        ]
        return sum(row.entry.points for row in here)

    @property
    def cut(self) -> Card | None:
        named = [row for row in self.rows if row.entry.kind in ("cut", "heels", "hand", "crib")]
        return next(filter(None, (_card(row.entry.cards) for row in reversed(named))), None)

    @property
    def has_heels(self) -> bool:
        return any(row.entry.kind == "heels" for row in self.rows)

    @cached_property
    def table(self) -> Deal:
        """The deal as far as its cards were given. It keeps no board, since the game does."""
        form = self.game.rules.form
        moves: list[Move] = [Throw((None,) * form.thrown)] * form.players
        moves.append(Cut(self.cut))
        for row in kept_rows(self.rows):
            card = _card(row.entry.cards)
            moves.append(Lay(card) if card else SayGo())
        return replay(Deal.at_table(rules=self.game.rules), moves).deal

    @property
    def known_hand(self) -> list[Card]:
        """The cards of the hand that is being shown, as far as the play showed them."""
        return [] if self.seat is None or self.is_crib else self.table.play.laid_by(self.seat)

    def _marker(self, step: int) -> Entry:
        return Entry("deal") if step > self.game.crib_step else Entry("step", 0, step)

    def skipped(self) -> Game:
        return self.game.entered(self._marker(self.step + 1))

    def at_the_show(self) -> Game:
        return self.game.entered(self._marker(FIRST_HAND))

    def passed(self) -> Game:
        return self.game.entered(Entry("deal"))

    @property
    def can_go_back(self) -> bool:
        only_passed = [row.entry.kind for row in self.rows] == ["deal"]
        return self.game.winner is None and (self.step > CUT or only_passed)

    def gone_back(self) -> Game:
        if not self.can_go_back:
            raise ImpossibleError("There is no step before this one.")
        if self.step > CUT:
            return self.game.entered(self._marker(self.step - 1))
        return self.game.changed(((self.rows[0].place, self._marker(self.game.crib_step)),))

    def with_heels(self) -> Game:
        if self.has_heels:
            raise ImpossibleError("His heels has been pegged in this deal already.")
        return self.game.entered(Entry("heels", self.game.standing.dealer, HEELS))

    def with_points(self, side: int, points: int, is_whole: bool) -> Game:
        """A whole hand or crib moves the deal on. A piece of one waits for the rest."""
        if self.step <= PLAY or side != self.owner:
            return self.game.entered(Entry("play" if self.step <= PLAY else "score", side, points))
        onward = [self._marker(self.step + 1)] if is_whole else []
        return self.game.entered(Entry(self._show_kind, side, points), *onward)

    def with_count(self, count: Count, said: int | None = None, caller: int | None = None) -> Game:
        """Peg a counted show. What was said for it, or has been pegged for it, is ruled on."""
        if self.owner is None:
            raise ImpossibleError("It is not time for the show.")
        if self.game.winner is not None:
            raise ImpossibleError("The game is over.")
        pieces = [r for r in self.rows if (r.step, r.entry.kind) == (self.step, self._show_kind)]
        claimed, ruling = count.total if said is None else said, None
        if claimed != count.total:
            others = [side for side in range(len(self.game.names)) if side != self.owner]
            ruling = Ruling(count.total, others[0] if caller is None else caller)
        cards = write_layout(Layout(count.hand, count.cut))
        added = (
            Entry(self._show_kind, self.owner, claimed, ruling, cards),
            self._marker(self.step + 1),
        )
        struck = [(row.place, None) for row in pieces]  # the count takes their place
        return self.game.changed((*struck, *enumerate(added, len(self.game.entries))))

    def with_cut(self, card: Card) -> Game:
        form = self.game.rules.form
        moves: list[Move] = [*[Throw((None,) * form.thrown)] * form.players, Cut(card)]
        heels = replay(Deal.at_table(rules=self.game.rules), moves).deal.entries
        if heels and not self.has_heels:
            return self.game.entered(
                heels[0]._replace(side=self.game.standing.dealer, cards=str(card))
            )
        return self.game.entered(Entry("cut", cards=str(card)))

    def with_cards(self, *cards: Card | None) -> Game:
        """Lay cards, where None is a go, and peg what they score."""
        deal, entries = self.table, []
        for card in cards:
            seat, before = deal.to_act or 0, len(deal.entries)
            deal = deal.after(Lay(card) if card else SayGo())
            entry = deal.entries[-1] if deal.entries[before:] else Entry("play", deal.side_of(seat))
            entries.append(entry._replace(side=self.side_of(entry.side), cards=str(card or GO)))
        if deal.phase is not Phase.PLAY:
            entries.append(self._marker(FIRST_HAND))
        return self.game.entered(*entries)
