"""Edits to a line of play. The text is the record, so taps and typing always agree."""

from dataclasses import dataclass
from functools import lru_cache

from muggins.notation.play import Line, go_word, plain_words, read_line, write_line
from muggins.notation.scanner import clean
from muggins.referee.cards import Card
from muggins.referee.rules import Rules


@lru_cache(maxsize=8)  # an update, its link and its view all read the same text
def read(text: str, rules: Rules) -> Line:
    return read_line(text, rules)


def _place_of_card(words: list[str], at: int) -> int:
    """Returns where a card of the play stands among the words of its line, or else the end."""
    places = [place for place, word in enumerate(words) if word[0].isalnum() and word != "go"]
    return places[at] if at < len(places) else len(words)


@dataclass(frozen=True)
class PlayText:
    """Each edit returns the new text. Whatever follows a fault in the line is kept as typed."""

    text: str
    rules: Rules

    def _words(self) -> tuple[list[str], list[str]]:
        """Returns the words before any fault, and those from it on."""
        play, tokens, error = read(self.text, self.rules)
        if error is None and any(token.note for token in tokens):
            # In a line with notes, a tapped card would seem to claim nothing. So the notes go.
            return plain_words(play), []
        if error and not tokens:
            return [], self.text.split()
        rest = clean(self.text)[tokens[-1].end :].split() if error else []
        return write_line(tokens).split(), rest

    def _spliced(self, at: int, new: list[str], keep: bool) -> str:
        """Puts words before a card of the play if it is kept, and otherwise in its place."""
        words, rest = self._words()
        place = _place_of_card(words, at)
        return " ".join([*words[:place], *new, *words[place if keep else place + 1 :], *rest])

    def added(self, word: str) -> str:
        has_fault = read(self.text, self.rules).error
        return self.text if has_fault else " ".join([*self._words()[0], word])

    def with_go(self) -> str:
        return self.added(go_word(read(self.text, self.rules).play))

    def with_go_before(self, at: int) -> str:
        words, _ = self._words()
        before = read(" ".join(words[: _place_of_card(words, at)]), self.rules)
        return self._spliced(at, [go_word(before.play)], keep=True)

    def with_card(self, at: int, card: Card) -> str:
        return self._spliced(at, [str(card)], keep=False)

    def without(self, at: int) -> str:
        return self._spliced(at, [], keep=False)

    def without_last(self) -> str:
        words, rest = self._words()
        return " ".join([*words, *rest][:-1])
