"""A question is the cards and nothing more, so that it can be shared without its answer."""

from dataclasses import replace
from typing import NamedTuple

from muggins.engine.advice import needs_of
from muggins.notation.cards import (
    count_layout,
    parse_card,
    parse_cards,
    parse_layout,
    parse_number,
    write_cards,
)
from muggins.notation.play import parse_play, plain_words
from muggins.notation.scores import parse_score
from muggins.referee.cards import Card, check_size
from muggins.referee.errors import ImpossibleError, MugginsError
from muggins.referee.game_points import GAME_POINTS, counts_skunks
from muggins.referee.play import Play
from muggins.referee.player_view import PlayerView
from muggins.referee.position import described
from muggins.referee.rules import DEALER, PONE, STANDARD, Rules, check_choice, check_number
from muggins.referee.show import Count

from .mistakes import announce

# These two are about a position in two-player six-card. It brings its own rules.
STRATEGY = {"lay": "Which card?", "win": "Throw to win"}
DRILLS = {"count": "Count it", "catch": "Catch it", "peg": "Peg it", "throw": "Throw it"} | STRATEGY
_FLUSH = "flush"  # in a position, it stands for the four-card crib flush


class _Parts(NamedTuple):
    """What a position's text has between its colons."""

    held: str = ""
    score: str = ""
    played: str = ""
    thrown: str = ""
    cut: str = ""
    target: str = ""
    scoring: str = ""
    flush: str = ""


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

    def _parts(self) -> _Parts:
        return _Parts(*self.cards.split(":")[: len(_Parts._fields)])

    @property
    def scoring(self) -> str | None:
        """A position's game points. With none, it is played to win."""
        if scoring := self._parts().scoring:
            check_choice("The scoring", scoring, GAME_POINTS)
        return scoring or None

    def position(self) -> PlayerView:
        held, score, played, thrown, cut, target, _, flush = self._parts()
        hole = parse_number(target, "The target") if target else None
        rules = Rules(target=hole, four_card_crib_flush=flush == _FLUSH)
        seat, scores = DEALER if self.crib else PONE, parse_score(score)[0] if score else ()
        if scores:
            needs_of(scores, rules)
        if self.drill == "win":
            check_size("a deal", len(parse_cards(held)), STANDARD.form.dealt)
            if not scores:
                raise ImpossibleError("This drill needs the score.")
            return PlayerView(seat, parse_cards(held), Play(rules), scores=scores)
        known = parse_cards(thrown), parse_card(cut, "The cut")
        view = described(seat, parse_cards(held), parse_play(played, rules), *known)
        if not view.has_choice:
            raise ImpossibleError("This drill needs a choice of cards.")
        return replace(view, scores=scores)

    def check(self, rules: Rules) -> None:
        check_choice("The drill", self.drill, DRILLS)
        if self.drill in STRATEGY:
            about(self.position(), self.scoring)
        elif self.drill == "peg":
            play = self.played(rules)
            if play.renege:
                raise ImpossibleError("This drill needs a play with no renege.")
            check_number("The card asked about", self.number + 1, 1, len(play.plays))
        elif self.drill == "throw":
            check_size("a deal", len(self.dealt()), rules.form.dealt)
        elif not all(card.suit for card in self.counted(rules).cards):
            raise ImpossibleError("This drill needs the suit of every card.")
        elif self.drill == "catch":
            announce(self.counted(rules), self.number)

    def is_sound(self, rules: Rules) -> bool:
        """Whether it can be asked under these rules. A planted mistake may be none under some."""
        try:
            self.check(rules)
        except MugginsError:
            return False
        return True


def can_ask_about(view: PlayerView) -> bool:
    """Return whether a drill can hold this position, which only a six-card one fits."""
    return view.rules.game == STANDARD.game


def about(view: PlayerView, scoring: str | None = None) -> Question:
    """Return the question of what to do here, with every rule that bears on the answer."""
    rules = view.rules
    parts = _Parts(
        write_cards(sorted(view.held), "-"),
        "-".join(map(str, view.scores)),
        "-".join(plain_words(view.play)),
        write_cards(view.thrown, "-"),
        str(view.cut or ""),
        str(rules.target or ""),
        scoring if scoring and counts_skunks(scoring) else "",
        _FLUSH * rules.four_card_crib_flush,
    )
    drill = "win" if view.is_throwing else "lay"
    return Question(drill, STANDARD.game, ":".join(parts).rstrip(":"), view.dealer)
