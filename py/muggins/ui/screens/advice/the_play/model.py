"""What the adviser knows: the play, and what only its player can see."""

from contextlib import suppress
from dataclasses import dataclass, replace

from muggins.engine.advice import Lays
from muggins.notation.cards import parse_cards, parse_number
from muggins.records.kinds.settings import Settings
from muggins.referee.cards import Card
from muggins.referee.errors import MugginsError
from muggins.referee.rules import DEALER, PONE, STANDARD
from muggins.referee.score_sheet import Score
from muggins.ui.runtime.jobs import Report
from muggins.ui.runtime.screen import Context
from muggins.ui.widgets.card_input import CardInput, Slots
from muggins.ui.widgets.play_entry.choices import OwnHand
from muggins.ui.widgets.play_entry.model import PlayEntry
from muggins.ui.widgets.scores import ScoreBoxes

from .standing import GivenScore, Standing, pegged_so_far, standing_of

HAND = STANDARD.form.hand
DEALERS = {"me": "I dealt", "them": "They dealt"}


@dataclass(frozen=True)
class Model:
    entry: PlayEntry = PlayEntry()  # noqa: RUF009 - frozen
    dealer: str = "them"
    hand: CardInput = CardInput()  # noqa: RUF009 - all four cards, laid or not, and the cut
    thrown: str = ""
    score: GivenScore = GivenScore()  # noqa: RUF009 - frozen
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

    @property
    def own_hand(self) -> OwnHand | None:
        """Returns the player's cards once all four have been entered."""
        if self.slots.error or len(self.cards) < HAND:
            return None
        _, cut, thrown = self.slots.layout
        with suppress(MugginsError):  # the headline says what is wrong with the throw
            thrown = parse_cards(self.thrown) or thrown
        return OwnHand(self.seat, tuple(self.cards), tuple(filter(None, [cut, *thrown])))

    def with_cards(self, cards: list[Card]) -> "Model":
        return replace(self, hand=self.slots.written(self.slots.layout._replace(held=tuple(cards))))

    def with_score(self, score: ScoreBoxes, settings: Settings) -> "Model":
        """Takes the score as where the pegs stand now, after the cards that have been entered."""
        pegged = pegged_so_far(self.entry, self.slots.layout.cut, settings)
        return replace(self, score=GivenScore(score, pegged))

    def standing(self, settings: Settings) -> Standing:
        return standing_of(self.entry, self.slots.layout.cut, self.seat, self.score, settings)

    def show_points(self) -> Score | None:
        """Returns the points of the show once either box is filled. An empty box is no points."""
        mine, theirs = (text.strip() for text in self.show)
        if not (mine or theirs):
            return None
        return parse_number(mine or "0", "Your show"), parse_number(theirs or "0", "Their show")


def is_blank(model: Model, context: Context) -> bool:
    return not (model.entry.played.strip() or model.hand.text.strip() or model.hand.kept_cut)
