"""What the adviser knows: the table, and what only its player can see."""

from dataclasses import dataclass, replace

from muggins.engine.advice import Lays
from muggins.notation.cards import parse_number
from muggins.records.kinds.settings import Settings
from muggins.referee import verdict
from muggins.referee.cards import Card
from muggins.referee.position import (
    NOTHING_PEGGED,
    Pegged,
    holes_needed,
    pegged_in,
    pegs_after,
    pegs_before,
)
from muggins.referee.rules import DEALER, PONE, STANDARD
from muggins.referee.score_sheet import Score
from muggins.ui.runtime.jobs import Report
from muggins.ui.runtime.screen import Context
from muggins.ui.widgets.card_input import CardInput, Slots
from muggins.ui.widgets.play_entry.model import PlayEntry
from muggins.ui.widgets.scores import ScoreBoxes

HAND = STANDARD.form.hand
DEALERS = {"me": "I dealt", "them": "They dealt"}


@dataclass(frozen=True)
class Model:
    entry: PlayEntry = PlayEntry()  # noqa: RUF009 - frozen
    dealer: str = "them"
    hand: CardInput = CardInput()  # noqa: RUF009 - all four cards, laid or not, and the cut
    thrown: str = ""
    score: ScoreBoxes = ScoreBoxes()  # noqa: RUF009 - as it was given
    in_score: Pegged = NOTHING_PEGGED  # what this deal had brought by then
    # The score before the cut. A link gives it where it cannot be worked back.
    opening: ScoreBoxes = ScoreBoxes()  # noqa: RUF009 - frozen
    show: ScoreBoxes = ScoreBoxes()  # noqa: RUF009 - the points of the hands and the crib
    advice: Report[Lays] | None = None

    @property
    def seat(self) -> int:
        return DEALER if self.dealer == "me" else PONE

    @property
    def names(self) -> list[str]:
        return ["your opponent", "you"] if self.seat == DEALER else ["you", "your opponent"]

    @property
    def slots(self) -> Slots:
        return Slots(self.hand, HAND)

    @property
    def cards(self) -> list[Card]:
        return [card for card in self.slots.layout.held if card]

    def with_cards(self, cards: list[Card]) -> "Model":
        return replace(self, hand=self.slots.written(self.slots.layout._replace(held=tuple(cards))))

    def with_score(self, score: ScoreBoxes, settings: Settings) -> "Model":
        """The score is the pegs as they stand now."""
        return replace(self, score=score, in_score=self._pegged(settings), opening=ScoreBoxes())

    def pegs(self, settings: Settings) -> ScoreBoxes:
        """The score, moved on by all that has been pegged or ruled since it was given."""
        start, pegged = self._start(settings), self._pegged(settings)
        if start is None or pegged == self.in_score:
            return self.score
        return self._mine_first(pegs_after(start, pegged, settings.rules))

    def pegs_at_the_cut(self, settings: Settings) -> ScoreBoxes:
        start = self._start(settings)
        return ScoreBoxes() if start is None else self._mine_first(start)

    def scored_entry(self, settings: Settings) -> PlayEntry:
        """Returns the table with what its rulings need to know of the score."""
        start, pegged = self._start(settings), self._pegged(settings)
        needs = {} if start is None else holes_needed(start, pegged, settings.rules)
        return self.entry.at_the_score(needs, settings.rules)

    def has_met_the_hole(self, settings: Settings) -> bool:
        """Returns whether the game is won, or the game hole has changed a ruling."""
        audits = self.scored_entry(settings).audits(settings).values()
        return self.is_game_over(settings) or any(map(verdict.at_the_hole, audits))

    def show_points(self) -> Score | None:
        """Returns the points of the show once either box is filled. An empty box is no points."""
        mine, theirs = (text.strip() for text in self.show)
        if not (mine or theirs):
            return None
        return parse_number(mine or "0", "Your show"), parse_number(theirs or "0", "Their show")

    def is_game_over(self, settings: Settings) -> bool:
        pegs = self.pegs(settings).numbers
        return pegs is not None and max(pegs) >= settings.rules.game_hole

    def _start(self, settings: Settings) -> list[int] | None:
        """The pegs by seat before the cut."""
        given, opening = self.score.numbers, self.opening.numbers
        if given is None or settings.rules.form.players > 2:
            return None
        mine, theirs = opening or given
        by_seat = [theirs, mine] if self.seat == DEALER else [mine, theirs]
        return by_seat if opening else pegs_before(by_seat, self.in_score, settings.rules)

    def _mine_first(self, by_seat: list[int]) -> ScoreBoxes:
        return ScoreBoxes(str(max(0, by_seat[self.seat])), str(max(0, by_seat[1 - self.seat])))

    def _pegged(self, settings: Settings) -> Pegged:
        """After a renege, only what came before the false go stands."""
        entry, rules = self.entry, settings.rules
        if rules.form.players > 2:
            return NOTHING_PEGGED
        if renege := entry.renege(entry.input(rules).play):
            entry = entry.before(renege, rules)
        cut = self.slots.layout.cut
        return pegged_in(entry.input(rules).play, cut, entry.audits(settings), renege)


def is_blank(model: Model, context: Context) -> bool:
    return not (model.entry.played.strip() or model.hand.text.strip() or model.hand.kept_cut)
