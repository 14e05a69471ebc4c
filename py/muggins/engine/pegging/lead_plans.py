"""Pone's second card for each lead and reply. Looking it up saves most of a lead's search."""

from collections.abc import Sequence

from ...odds.holdings import place_of
from ...referee.cards import RANKS
from .. import tables
from .search import Plans


def plans_for(hand: Sequence[int]) -> Plans:
    """For four ranks in rising order."""
    answers = [hand[int(place)] for place in tables.leads().answers[place_of(hand)]]
    return {
        lead: answers[at * len(RANKS) : (at + 1) * len(RANKS)]
        for at, lead in enumerate(dict.fromkeys(hand))
    }
