"""A question is the cards and nothing more, so that it can be shared without its answer."""

from dataclasses import replace
from typing import NamedTuple

from ...engine.advice import needs_of
from ...notation.cards import count_layout, parse_card, parse_cards, parse_layout, write_cards
from ...notation.play import parse_play, plain_words
from ...notation.scores import parse_score
from ...referee.cards import Card, check_size
from ...referee.errors import ImpossibleError
from ...referee.play import Play
from ...referee.player_view import PlayerView
from ...referee.position import described
from ...referee.rules import DEALER, PONE, STANDARD, Rules, check_choice, check_number
from ...referee.show import Count
from .mistakes import announce

# These two are about a position in two-player six-card, under the standard rules.
STRATEGY = {"lay": "Which card?", "win": "Throw to win"}
DRILLS = {"count": "Count it", "catch": "Catch it", "peg": "Peg it", "throw": "Throw it"} | STRATEGY


class Question(NamedTuple):
    drill: str
    game: str
    cards: str  # in the notation: a hand and its cut, a line of play, a deal or a position
    crib: bool = False  # it is a crib, or in a throw or a position our own crib
    number: int = 0  # the total that is announced, or the card of the play that is asked about

    def counted(self, rules: Rules) -> Count:
        layout = parse_layout(self.cards, rules.held(self.crib), crib=self.crib)
        return count_layout(layout, self.crib, rules)

    def played(self, rules: Rules) -> Play:
        return parse_play(self.cards, rules)

    def dealt(self) -> tuple[Card, ...]:
        return parse_cards(self.cards)

    def position(self) -> PlayerView:
        held, score, played, thrown, cut, *_ = [*self.cards.split(":"), *[""] * 4]
        seat, scores = DEALER if self.crib else PONE, parse_score(score)[0] if score else ()
        if scores:
            needs_of(scores, STANDARD)
        if self.drill == "win":
            check_size("a deal", len(parse_cards(held)), STANDARD.form.dealt)
            if not scores:
                raise ImpossibleError("This drill needs the score.")
            return PlayerView(seat, parse_cards(held), Play(), scores=scores)
        known = parse_cards(thrown), parse_card(cut, "The cut")
        view = described(seat, parse_cards(held), parse_play(played), *known)
        if not view.has_choice:
            raise ImpossibleError("This drill needs a choice of cards.")
        return replace(view, scores=scores)

    def check(self, rules: Rules) -> None:
        check_choice("The drill", self.drill, DRILLS)
        if self.drill in STRATEGY:
            self.position()
        elif self.drill == "peg":
            play = self.played(rules)
            if play.turn is not None or play.renege:
                raise ImpossibleError("This drill needs a whole play, with no renege.")
            check_number("The card asked about", self.number + 1, 1, len(play.plays))
        elif self.drill == "throw":
            check_size("a deal", len(self.dealt()), rules.form.dealt)
        elif not all(card.suit for card in self.counted(rules).cards):
            raise ImpossibleError("This drill needs the suit of every card.")
        elif self.drill == "catch":
            announce(self.counted(rules), self.number)


def about(view: PlayerView) -> Question:
    """The question of what to do here. A shorter game's scores are moved up to a game of 121."""
    moved = STANDARD.game_hole - view.play.rules.game_hole
    score = "-".join(str(max(0, points + moved)) for points in view.scores)
    parts = [write_cards(sorted(view.held), "-"), score]
    if not view.is_throwing:
        parts += [
            "-".join(plain_words(view.play)),
            write_cards(view.thrown, "-"),
            str(view.cut or ""),
        ]
    drill = "win" if view.is_throwing else "lay"
    return Question(drill, STANDARD.game, ":".join(parts), view.dealer)
