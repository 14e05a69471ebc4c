"""A whole game's stored words as one run of letters and digits, which a chat app leaves alone.

Links hold it, so it must never change. The letters a to l are the first twelve cards that
were dealt, and ua to uh the rest. `t` and two cards is a throw of two, va to vd are calls by seat,
and digits are the number that a move declares.
"""

import re
from collections.abc import Sequence

from muggins.game.shuffle import pack_for

from .words import Words

_CARDS = (*"abcdefghijkl", *(f"u{letter}" for letter in "abcdefgh"))
_THROW, _NEXT_DEAL = "t", "z"
_OTHERS = {
    "m": "call",
    "n": "next",
    "p": "pass",
    "s": "",  # a count is a number and no more
    **{f"v{letter}": f"call{seat}" for seat, letter in enumerate("abcd")},
    "w": "wrong",
    "x": "cut",
    "y": "go",
}
_NAME = re.compile("[uv]?.")
_MOVE = re.compile(rf"({_THROW}(?:{_NAME.pattern}){{2}}|{_NAME.pattern})([0-9]*)")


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
            parts = _NAME.findall(letters.removeprefix(_THROW))
            word = "+".join(names.get(part, part) for part in parts)
            words.append(f"{word}={declared}" if declared else word)
        deals.append(tuple(words))
    return tuple(deals)
