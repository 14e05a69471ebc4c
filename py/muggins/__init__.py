"""Muggins: a cribbage referee, calculator and coach. The public API is `__all__`."""

# This import loads the folder `odds` first, so the name `muggins.odds` ends up as the function.
from .api import audit, audit_subtotals, discard, match, odds, peg, play, replay, review, score
from .bots.public_game import Game
from .notation.cards import parse_cards
from .referee.cards import Card
from .referee.errors import ImpossibleError, MugginsError, NotationError
from .referee.rules import Rules
from .referee.totals import total
from .version import __version__ as __version__

__all__ = [
    "Card",
    "Game",
    "ImpossibleError",
    "MugginsError",
    "NotationError",
    "Rules",
    "audit",
    "audit_subtotals",
    "discard",
    "match",
    "odds",
    "parse_cards",
    "peg",
    "play",
    "replay",
    "review",
    "score",
    "total",
]
