"""Corrects the answers to "Throw it" that were stored as throws at a score."""

from typing import Any

from muggins.coach.drills.kinds import in_deal
from muggins.notation.cards import parse_cards
from muggins.referee.cards import check_size
from muggins.referee.errors import MugginsError
from muggins.referee.rules import Rules

from .versions import Document


def throws_refiled(practice: Document) -> Document:
    """Version 3 filed every throw as one at a score. The cards tell which kind each really was."""
    return practice | {"attempts": list(map(_refiled, practice["attempts"]))}


def _refiled(attempt: list[Any]) -> list[Any]:
    time, drill, game, cards, crib, number, tested, missed, *rest = attempt
    if drill != "throw" or tested != ["throw to win"]:
        return attempt
    try:
        dealt, rules = parse_cards(cards), Rules(game=game)
        check_size("a deal", len(dealt), rules.form.dealt)
    except MugginsError:
        return attempt
    kind = in_deal(dealt, crib, rules)
    return [time, drill, game, cards, crib, number, [kind], [kind] if missed else [], *rest]
