"""Works out whose each card of a play is, from hands that are known in whole or in part."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from muggins.referee.cards import Card
from muggins.referee.errors import ImpossibleError, MugginsError
from muggins.referee.play import Play, Renege
from muggins.referee.rules import PONE, Rules

from .known_cards import Cards, KnownCards, as_held, without

_MOST_STEPS = 3000  # in one search. Four players with unknown hands can pass in very many ways.


class Word(NamedTuple):
    """A card, or a go."""

    card: Card | None
    ends_count: bool = False  # a go that is written "/"


def _held(cards: KnownCards, play: Play, seat: int) -> Cards:
    return without(cards.keeps[seat], play.laid_by(seat))


def renege_in(play: Play, cards: KnownCards) -> Renege | None:
    """The first go that a later card, or a known hand, shows to be false."""
    seats = {go.player for go in play.gos}
    found = [replace(play, withheld=(s, _held(cards, play, s))).renege for s in sorted(seats)]
    return min(filter(None, found), key=lambda renege: renege.after, default=None)


class _Search:
    """Tries each way in which gos could have been left out, and keeps the furthest fault."""

    def __init__(self, words: Sequence[Word], cards: KnownCards) -> None:
        self.words, self.cards, self.steps = words, cards, 0
        self.fault: tuple[int, MugginsError] | None = None
        # A go is taken for a renege only where it is written: after this many cards.
        self.may_be_false: set[int] = set()

    def allow_reneges(self) -> None:
        gos = [at for at, word in enumerate(self.words) if not word.card]
        self.may_be_false = {at - earlier for earlier, at in enumerate(gos)}

    def led_by(self, seat: int, rules: Rules) -> Play | None:
        self.steps = 0
        return self._read(Play(rules, turn=seat), 0)

    def _read(self, play: Play, at: int) -> Play | None:
        if at == len(self.words):
            return play
        self.steps += 1
        if self.steps > _MOST_STEPS:
            return None
        for step, is_taken in self._ways(play, at):
            try:
                after = self._after(play, step) if step else play
            except MugginsError as error:
                if self.fault is None or at > self.fault[0]:
                    self.fault = at, error
                continue
            if found := self._read(after, at + 1 if is_taken else at):
                return found
        return None

    def _ways(self, play: Play, at: int) -> list[tuple[Word | None, bool]]:
        """Each step that the word could mean, and whether the word is then done with."""
        word, go = self.words[at], Word(None)
        if word.card:
            return [(word, True), (go, False)]
        if play.plays and not play.count:  # the count has ended, so this says nothing new
            return [(None, True)]
        if word.ends_count:
            return [(go, False)]
        following = [later.card for later in self.words[at + 1 : at + 2] if later.card]
        is_said_again = play.alone and following and play.fits(following[0])
        if is_said_again:
            return [(None, True), (go, True)]
        # At a larger table, it may also be said again while two or more are still playing.
        someone_is_out = play.passed or not all(map(play.left, range(play.rules.form.players)))
        return [(go, True), (None, True)] if someone_is_out and not play.alone else [(go, True)]

    def _after(self, play: Play, step: Word) -> Play:
        play = self._lay(play, step.card) if step.card else play.go()
        to_be_true = tuple(go for go in play.gos if go.after not in self.may_be_false)
        if to_be_true and (renege := renege_in(replace(play, gos=to_be_true), self.cards)):
            fitted = renege.cards[0].face
            raise ImpossibleError(f"Someone said go at {renege.running}, but {fitted} fitted.")
        return play

    def _lay(self, play: Play, card: Card) -> Play:
        if play.turn is None:
            return play.lay(card)  # which says that the play is over
        held = _held(self.cards, play, play.turn)
        if as_held(card, held) in held:
            return play.lay(as_held(card, held))
        if len(held) == play.left(play.turn):
            raise ImpossibleError(f"The {card.name} {self._why_not_held(card, play.rules)}.")
        play = play.lay(card)
        self.cards.shown_by(play).check()
        return play

    def _why_not_held(self, card: Card, rules: Rules) -> str:
        if any(len(keep) < rules.form.hand for keep in self.cards.keeps):
            return "is not held by the player whose turn it is"
        if any(as_held(card, keep) in keep for keep in self.cards.keeps):
            return "is laid out of turn, or twice"
        return "is in neither hand" if rules.form.players == 2 else "is in nobody's hand"


def _dealer_may_have_led(words: Sequence[Word], cards: KnownCards, rules: Rules) -> bool:
    """Whether the play is whole, or starts with the dealer's card. If not, it is a slip."""
    laid, keep = [word.card for word in words if word.card], cards.keeps[rules.form.dealer]
    is_whole = len(laid) == rules.form.players * rules.form.hand
    return is_whole or any(as_held(lead, keep) in keep for lead in laid[:1])


def play_of(words: Sequence[Word], cards: KnownCards, rules: Rules, is_strict: bool) -> Play:
    """Return the play. One that breaks no rule is tried first, then a renege, then a wrong lead."""
    search = _Search(words, cards)
    found = search.led_by(PONE, rules)
    if not (found or is_strict):
        search.allow_reneges()
        found = search.led_by(PONE, rules)
        if not found and _dealer_may_have_led(words, cards, rules):
            found = search.led_by(rules.form.dealer, rules)
    if found:
        return found
    assert search.fault
    raise search.fault[1]
