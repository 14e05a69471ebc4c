"""A whole game's moves as one run of letters and digits, which a chat app leaves alone.

Links hold it, so it must never change. The letters a to l are the twelve cards that were dealt,
`t` and two of them is a throw, and digits are the number that a move declares.
"""

import re

from muggins.game.shuffle import pack_for

from . import log
from .game import SoloGame

_CARDS = "abcdefghijkl"
_THROW, _NEXT_DEAL = "t", "z"
_OTHERS = {
    "m": log.CALL,
    "n": log.NEXT,
    "p": log.PASS,
    "s": "",  # a count is a number and no more
    "w": log.WRONG,
    "x": log.CUT,
    "y": log.GO,
}
_MOVE = re.compile(rf"({_THROW}..|.)([0-9]*)")


def _names(seed: str, deal: int) -> dict[str, str]:
    """What each letter stands for in that deal."""
    return dict(zip(_CARDS, map(str, pack_for(seed, deal)), strict=False)) | _OTHERS


def written(game: SoloGame) -> str:
    deals = []
    for number, words in enumerate(game.words, 1):
        letters = {name: letter for letter, name in _names(game.seed, number).items()}
        moves = ""
        for word in words:
            names, _, declared = word.partition("=")
            moves += _THROW if log.is_throw(word) else ""
            moves += "".join(letters[name] for name in names.split("+")) + declared
        deals.append(moves)
    return _NEXT_DEAL.join(deals)


def read(seed: str, text: str) -> tuple[log.Words, ...]:
    """A letter that stands for nothing is passed on, for the replay to refuse."""
    deals = []
    for number, moves in enumerate(text.split(_NEXT_DEAL), 1):
        names, words = _names(seed, number), []
        for letters, declared in _MOVE.findall(moves):
            word = "+".join(names.get(letter, letter) for letter in letters.removeprefix(_THROW))
            words.append(f"{word}={declared}" if declared else word)
        deals.append(tuple(words))
    return tuple(deals)
