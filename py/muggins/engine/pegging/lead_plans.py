"""Pone's second card for each lead and reply. Looking it up saves most of a lead's search."""

from collections.abc import Sequence

from muggins.engine import tables
from muggins.odds.holdings import place_of
from muggins.referee.cards import RANKS

from .search import Plans


def plans_for(hand: Sequence[int]) -> Plans:
    """Return our answer to each reply to each lead. The hand is four ranks in rising order."""
    answers = [hand[int(place)] for place in tables.leads().answers[place_of(hand)]]
    return {
        lead: answers[at * len(RANKS) : (at + 1) * len(RANKS)]
        for at, lead in enumerate(dict.fromkeys(hand))
    }
