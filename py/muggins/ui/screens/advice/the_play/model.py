"""What the adviser knows: the play, and what only its player can see."""

from contextlib import suppress
from dataclasses import dataclass, replace

from muggins.engine.advice import Lays
from muggins.notation.cards import parse_cards, parse_number
from muggins.records.kinds.settings import Settings
from muggins.referee.cards import Card
from muggins.referee.errors import MugginsError
from muggins.referee.rules import Form, Rules
from muggins.referee.score_sheet import Scores
from muggins.ui.runtime.jobs import Report
from muggins.ui.runtime.screen import Context
from muggins.ui.widgets.card_input import CardInput, Slots
from muggins.ui.widgets.play_entry.choices import OwnHand
from muggins.ui.widgets.play_entry.model import PlayEntry
from muggins.ui.widgets.scores import ScoreBoxes, box_names
from muggins.ui.widgets.seats import seat_number

from .standing import GivenScore, Standing, pegged_so_far, standing_of


@dataclass(frozen=True)
class Model:
    entry: PlayEntry = PlayEntry()  # noqa: RUF009 - frozen
    seat_word: str = "pone"
    hand: CardInput = CardInput()  # noqa: RUF009 - the cards kept, laid or not, and the cut
    thrown: str = ""
    score: GivenScore = GivenScore()  # noqa: RUF009 - frozen
    show: ScoreBoxes = ScoreBoxes()  # noqa: RUF009 - the points of the hands and the crib
    advice: Report[Lays] | None = None

    def seat(self, rules: Rules) -> int:
        return seat_number(self.seat_word, rules.form)

    def slots(self, rules: Rules) -> Slots:
        return Slots(self.hand, rules.form.hand)

    def cards(self, rules: Rules) -> list[Card]:
        return [card for card in self.slots(rules).layout.held if card]

    def missing(self, rules: Rules) -> int:
        """Returns how many cards of the hand are still to be entered."""
        return rules.form.hand - len(self.cards(rules))

    def own_hand(self, rules: Rules) -> OwnHand | None:
        """Returns the player's cards once they have all been entered."""
        slots = self.slots(rules)
        if slots.error or self.missing(rules):
            return None
        _, cut, thrown = slots.layout
        with suppress(MugginsError):  # the headline says what is wrong with the throw
            thrown = parse_cards(self.thrown) or thrown
        out_of_play = tuple(filter(None, [cut, *thrown]))
        return OwnHand(self.seat(rules), tuple(self.cards(rules)), out_of_play)

    def with_cards(self, cards: list[Card], rules: Rules) -> "Model":
        slots = self.slots(rules)
        return replace(self, hand=slots.written(slots.layout._replace(held=tuple(cards))))

    def with_score(self, score: ScoreBoxes, settings: Settings) -> "Model":
        """Takes the score as where the pegs stand now, after the cards that have been entered."""
        rules = settings.rules
        pegged = pegged_so_far(self.entry, self.slots(rules).layout.cut, settings)
        return replace(self, score=GivenScore(score, pegged))

    def standing(self, settings: Settings) -> Standing:
        cut, seat = self.slots(settings.rules).layout.cut, self.seat(settings.rules)
        return standing_of(self.entry, cut, seat, self.score, settings)

    def show_points(self, form: Form) -> Scores | None:
        """Returns the points of the show once any box is filled. An empty box is no points."""
        if self.show.is_blank(form):
            return None
        texts = (text.strip() or "0" for text in self.show)
        return tuple(map(parse_number, texts, box_names(form, "show")))


def is_blank(model: Model, context: Context) -> bool:
    return not (model.entry.played.strip() or model.hand.text.strip() or model.hand.kept_cut)
