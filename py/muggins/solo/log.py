"""The moves of one deal as short words, which are what is stored.

5C+KD  a throw      cut  the cut      5C  a card      5C=2  a card and its declared score
go     a go         =12  a count      call, call=2    a call, with the number named
next   the next hand is laid out      pass            a count was let stand
wrong  "too many" was called on a count that was not over, so it stands
"""

import re
from collections.abc import Sequence
from functools import lru_cache

from muggins.referee.cards import PACK, Card
from muggins.referee.deal import Deal, Setup
from muggins.referee.errors import ImpossibleError, NotationError, quoted
from muggins.referee.moves import Call, Cut, Declare, Lay, Move, SayGo, Throw
from muggins.referee.rules import DEALER, PONE

CUT, GO, CALL, NEXT, PASS, WRONG = "cut", "go", "call", "next", "pass", "wrong"
MOST_WORDS = 50
_CARDS = {str(card): card for card in PACK}
_CARD = "[A2-9TJQK][CDHS]"
_WORD = re.compile(
    rf"{_CARD}\+{_CARD}|({_CARD}|call)(=\d\d?)?|=\d\d?|cut|go|next|pass|wrong", re.ASCII
)

Words = tuple[str, ...]


def word_for(cards: Sequence[Card], declared: int | None = None) -> str:
    """For a throw or a card. With no card, it is a count."""
    return "+".join(map(str, cards)) + ("" if declared is None else f"={declared}")


def cards_in(word: str) -> tuple[Card, ...]:
    return tuple(_CARDS[name] for name in word.partition("=")[0].split("+") if name in _CARDS)


def number_in(word: str) -> int:
    """The score that it declares or the number that it calls, or else 0."""
    return int(word.partition("=")[2] or 0)


def is_throw(word: str) -> bool:
    return "+" in word


def is_count(word: str) -> bool:
    return word.startswith("=")


def seat_of(word: str, setup: Setup) -> int:
    """Whose throw or card this is."""
    return PONE if cards_in(word)[0] in setup.hands[PONE] else DEALER


def _move(word: str, deal: Deal) -> Move | None:
    name, _, number = word.partition("=")
    if cards := cards_in(word):
        return Throw(cards) if is_throw(word) else Lay(cards[0], int(number) if number else None)
    if name == CALL:
        return Call((deal.callers or [PONE])[0], int(number or 0))
    if number:
        return Declare(int(number))
    return Cut() if name == CUT else SayGo() if name == GO else None


# Each move starts from the deal before it, so a tap costs one move and not the whole game.
@lru_cache(maxsize=128)
def replayed(setup: Setup, words: Words) -> Deal:
    if not words:
        return Deal.begin(setup)
    if len(words) > MOST_WORDS or not _WORD.fullmatch(words[-1]):
        raise NotationError(f"{quoted(words[-1])} is no move of a deal.")
    deal, word = replayed(setup, words[:-1]), words[-1]
    # Either player may throw first, but the model of a deal takes pone's throw first.
    if is_throw(word) and len(words) == 1 and seat_of(word, setup) == DEALER:
        if len(set(cards_in(word)) & set(setup.hands[DEALER])) != len(cards_in(word)):
            raise ImpossibleError(f"The throw {word} is not two cards of one hand.")
        return deal
    deal = deal.after(move) if (move := _move(word, deal)) else deal
    is_waiting = len(words) == 2 and is_throw(words[0]) and len(deal.thrown) == 1 and is_throw(word)
    return deal.after(Throw(cards_in(words[0]))) if is_waiting else deal
