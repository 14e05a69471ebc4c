"""A play being entered. Its text is the record, so taps and typing always agree."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache

from muggins.notation.play import Line, go_word, plain_words, read_line, write_line
from muggins.notation.scanner import clean
from muggins.referee.cards import Card
from muggins.referee.play import Play
from muggins.referee.play_scoring import fits
from muggins.referee.rules import Rules
from muggins.ui.runtime.nodes import Node
from muggins.ui.widgets.keypad import rank_keys, with_rank, with_suit


@lru_cache(maxsize=8)  # an update, its link and its view all read the same text
def read(text: str, rules: Rules) -> Line:
    return read_line(text, rules)


def _place_of_card(words: list[str], at: int) -> int:
    """Where a card of the play stands among the words of its line, or else the end."""
    places = [place for place, word in enumerate(words) if word[0].isalnum() and word != "go"]
    return places[at] if at < len(places) else len(words)


@dataclass(frozen=True)
class PlayText:
    """Each edit returns the new text. Whatever follows a fault in the line is kept as typed."""

    text: str
    rules: Rules

    @property
    def line(self) -> Line:
        return read(self.text, self.rules)

    @property
    def play(self) -> Play:
        return self.line.play

    def _words(self) -> tuple[list[str], list[str]]:
        """The valid words, and the rest. Notes go, or a tapped card would seem to claim nothing."""
        play, tokens, error = self.line
        if error is None and any(token.note for token in tokens):
            return plain_words(play), []
        if error and not tokens:
            return [], self.text.split()
        rest = clean(self.text)[tokens[-1].end :].split() if error else []
        return write_line(tokens).split(), rest

    def _spliced(self, at: int, new: list[str], keep: bool) -> str:
        """Put words before a card of the play, or in its place."""
        words, rest = self._words()
        place = _place_of_card(words, at)
        return " ".join([*words[:place], *new, *words[place if keep else place + 1 :], *rest])

    def added(self, word: str) -> str:
        return self.text if self.line.error else " ".join([*self._words()[0], word])

    def with_go(self) -> str:
        return self.added(go_word(self.play))

    def with_go_before(self, at: int) -> str:
        words, _ = self._words()
        before = read(" ".join(words[: _place_of_card(words, at)]), self.rules)
        return self._spliced(at, [go_word(before.play)], keep=True)

    def without_last(self) -> str:
        words, rest = self._words()
        return " ".join([*words, *rest][:-1])

    def without(self, at: int) -> str:
        return self._spliced(at, [], keep=False)

    def others(self, at: int | None) -> list[Card]:
        return [card for place, card in enumerate(self.play.cards) if place != at]

    def with_rank(self, at: int, rank: int) -> str:
        card = with_rank(self.play.cards[at], rank, self.others(at))
        return self._spliced(at, [str(card)], keep=False)

    def with_suit(self, at: int, suit: str) -> str:
        return self._spliced(at, [str(with_suit(self.play.cards[at], suit))], keep=False)

    def other_ranks(
        self, at: int, send: type, remove: object, only: Collection[int] | None = None
    ) -> Node:
        """Keys for another card in place of one that was laid."""
        laid = self.play.plays[at]

        def allowed(rank: int) -> bool:
            return fits(rank, laid.count - laid.card.value) and (only is None or rank in only)

        return rank_keys(self.others(at), allowed, send, remove)

    def ranks(self, send: type, only: Collection[int] | None = None) -> Node:
        """Keys for the next card."""
        play = self.play
        is_stuck = self.line.error is not None or play.turn is None
        # Once go has been said, a card that does not fit leads the next count.
        leads_on = play.pending_go and not self.rules.form.one_count

        def allowed(rank: int) -> bool:
            return (leads_on or fits(rank, play.count)) and (only is None or rank in only)

        return rank_keys(play.cards, lambda rank: not is_stuck and allowed(rank), send)
