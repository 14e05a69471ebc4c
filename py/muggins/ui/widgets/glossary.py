"""The words of cribbage, each of which can be tapped for its meaning."""

import re

from muggins.ui.runtime.messages import Explain
from muggins.ui.runtime.nodes import Child

from .controls import button

MEANINGS = {
    "Crib": "The thrown cards, which the dealer counts as a second hand.",
    "Cut": "The card turned up after the throw. It counts with every hand, and is also called "
    "the starter.",
    "Flush": "A hand of one suit. It scores 1 a card, and 1 more if the cut matches. A crib needs "
    "the cut to match.",
    "Go": "Said by a player who cannot play without passing 31.",
    "His heels": "A jack as the cut: 2 to the dealer at once. Some tables bar it near the end.",
    "Muggins": "Claiming points that the opponent missed.",
    "Nineteen": "Table talk for no score, since no hand makes 19.",
    "Nobs": "A jack in a hand or crib that is of the cut's suit. It scores 1.",
    "Par": "A hole from which a dealer is on course to go out first: 18, 44, 70 or 96.",
    "Peg": "A marker of your score on the board. To peg is to score, and pegging is the play.",
    "Pone": "The player after the dealer. Pone lays the first card, and counts first.",
    "Run": "Three or more ranks in a row, in any suits. It scores 1 a card.",
    "Show": "Counting the hands and the crib.",
    "Skunk": "A loss by more than 30. More than 60 is a double skunk.",
    "Ten-card": "A ten, jack, queen or king. Each is worth 10.",
    "The play": "Laying cards in turn, and adding them up as far as 31.",
}
BRITISH_NAMES = {
    "Crib": "box",
    "Cut": "turn-up",
    "His heels": "two for his heels",
    "Nobs": "one for his nob",
    "Skunk": "lurch",
}
# These three are everyday words too, or the opponent's name, so they are only in Help's list.
_TAPPED = [word for word in MEANINGS if word not in ("Go", "Show", "Muggins")]
_WORD = re.compile(rf"\b({'|'.join(_TAPPED)})(?:s|ed)?\b", re.IGNORECASE)


def glossed(text: str, most: int = 2) -> Child:
    """Return the text with its first few cribbage words as keys. More would crowd it."""
    parts: list[Child] = []
    seen: set[str] = set()
    end = 0
    for found in _WORD.finditer(text):
        word = found[1].capitalize()
        if word not in seen and len(seen) < most:
            seen.add(word)
            key = button(found[0], Explain(f"{word}: {MEANINGS[word]}"), "term")
            parts += [text[end : found.start()], key]
            end = found.end()
    return [*parts, text[end:]]
