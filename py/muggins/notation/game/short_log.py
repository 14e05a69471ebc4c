"""A whole game's stored words as one run of letters and digits, which a chat app leaves alone.

Links hold it, so it must never change. The letters a to l are the twelve cards that were dealt,
`t` and two of them is a throw, and digits are the number that a move declares.
"""

import re
from collections.abc import Sequence

from muggins.game.shuffle import pack_for

from .words import Words

_CARDS = "abcdefghijkl"
_THROW, _NEXT_DEAL = "t", "z"
_OTHERS = {
    "m": "call",
    "n": "next",
    "p": "pass",
    "s": "",  # a count is a number and no more
    "w": "wrong",
    "x": "cut",
    "y": "go",
}
_MOVE = re.compile(rf"({_THROW}..|.)([0-9]*)")


def _names(seed: str, deal: int) -> dict[str, str]:
    """Return what each letter stands for in that deal."""
    return dict(zip(_CARDS, map(str, pack_for(seed, deal)), strict=False)) | _OTHERS


def shortened(seed: str, deals: Sequence[Words]) -> str:
    written = []
    for number, words in enumerate(deals, 1):
        letters = {name: letter for letter, name in _names(seed, number).items()}
        moves = ""
        for word in words:
            names, _, declared = word.partition("=")
            moves += _THROW if "+" in names else ""
            moves += "".join(letters[name] for name in names.split("+")) + declared
        written.append(moves)
    return _NEXT_DEAL.join(written)


def expanded(seed: str, text: str) -> tuple[Words, ...]:
    """Return the words. A letter that stands for nothing is left for their reader to refuse."""
    deals = []
    for number, moves in enumerate(text.split(_NEXT_DEAL), 1):
        names, words = _names(seed, number), []
        for letters, declared in _MOVE.findall(moves):
            word = "+".join(names.get(letter, letter) for letter in letters.removeprefix(_THROW))
            words.append(f"{word}={declared}" if declared else word)
        deals.append(tuple(words))
    return tuple(deals)
