"""A game's moves as short words, which are what is stored.

5C+KD  a throw      cut  the cut      5C  a card      5C=2  a card and its declared score
go     a go         =12  a count      call, call=2    a call, with the number named
next   the next hand is laid out      pass            a count was let stand
wrong  "too many" was called on a count that was not over, so it stands

With more than two players, a throw is one card, and a call names its seat: call3, call3=2.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

from muggins.game.events import DealMove, LayOut, LetStand, NextDeal
from muggins.game.game import Game
from muggins.game.played_deal import PlayedDeal
from muggins.game.terms import Terms
from muggins.referee.cards import PACK
from muggins.referee.deal import Deal, Phase
from muggins.referee.errors import ImpossibleError, NotationError, quoted
from muggins.referee.moves import Call, Cut, Declare, Lay, SayGo, Throw
from muggins.referee.rules import PONE

Words = tuple[str, ...]  # of one deal

_MOST_WORDS = 100  # in one deal
_CARDS = {str(card): card for card in PACK}
_CARD = "[A2-9TJQK][CDHS]"
_WORD = re.compile(rf"{_CARD}\+{_CARD}|({_CARD}|call[0-3]?)(=\d\d?)?|=\d\d?", re.ASCII)
_PLAIN_MOVES: dict[str, DealMove] = {
    "cut": Cut(),
    "go": SayGo(),
    "next": LayOut(),
    "pass": LetStand(),
    "wrong": LetStand(was_doubted=True),
}
_PLAIN_WORDS = {move: word for word, move in _PLAIN_MOVES.items()}


def _word(move: DealMove, names_caller: bool) -> str:
    match move:
        case Lay(card, declared):
            return str(card) if declared is None else f"{card}={declared}"
        case Throw(cards):
            return "+".join(map(str, cards))
        case Declare(points):
            return f"={points}"
        case Call(seat, number):
            call = f"call{seat}" if names_caller else "call"
            return f"{call}={number}" if number else call
        case _:
            return _PLAIN_WORDS[move]


def write_words(game: Game) -> tuple[Words, ...]:
    names_caller = len(game.terms.players) > 2
    return tuple(
        tuple(_word(event.move, names_caller) for event in played.events) for played in game.deals
    )


def _move(word: str, deal: Deal) -> DealMove:
    if word in _PLAIN_MOVES:
        return _PLAIN_MOVES[word]
    if not _WORD.fullmatch(word):
        raise NotationError(f"{quoted(word)} is no move of a deal.")
    name, _, number = word.partition("=")
    if not name:
        return Declare(int(number))
    if name.startswith("call"):
        seat = name.removeprefix("call") or (deal.callers or [PONE])[0]
        return Call(int(seat), int(number or 0))
    cards = tuple(_CARDS[card] for card in name.split("+"))
    is_throw = len(cards) > 1 or (deal.phase is Phase.THROW and not number)
    return Throw(cards) if is_throw else Lay(cards[0], int(number) if number else None)


# A game is read again after each move. All but that move is found here, so a tap costs one move.
@lru_cache(maxsize=128)
def _after(dealt: PlayedDeal, words: Words) -> PlayedDeal:
    if not words:
        return dealt
    played = _after(dealt, words[:-1])
    return played.after(_move(words[-1], played.deal))


def read_words(terms: Terms, deals: Sequence[Words]) -> Game:
    """Return the game that these words make. A move that cannot be made raises an error."""
    if not deals:
        raise ImpossibleError("A game has at least one deal.")
    game = Game.begin(terms)
    for earlier, words in enumerate(deals):
        if len(words) > _MOST_WORDS:
            raise NotationError(f"No deal has {len(words)} moves.")
        game = game.after(NextDeal()) if earlier else game
        game = game.with_last_deal(_after(game.deals[-1], words))
    return game
