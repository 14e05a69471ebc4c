"""How one game against Muggins leads to the next."""

from dataclasses import replace

from .game import TableGame
from .terms import MUGGINS, YOU

SHORT_GAME, LONG_GAME = 61, 121


def _other(player: int | None) -> int:
    return MUGGINS if player == YOU else YOU


def rematch(last: TableGame, new: TableGame) -> TableGame:
    """Make a new game, which was cut for and has today's terms, the next one of a match.

    The opponent stays the same. So does a target that only a link can set.
    """
    rules, dealer = new.terms.rules, new.terms.first_dealer
    if last.terms.rules.game_hole not in (SHORT_GAME, LONG_GAME):
        rules = replace(rules, target=last.terms.rules.target)
    was_cut = rules.next_dealer == "cut"
    if not was_cut:
        dealer = _other(last.terms.first_dealer if rules.next_dealer == "turns" else last.winner)
    terms = new.terms._replace(rules=rules, level=last.terms.level, first_dealer=dealer)
    begun = TableGame.begin(new.id, new.started, terms)
    return replace(begun, match=last.sheet.match_points, was_cut=was_cut)


def other_seat(last: TableGame, new: TableGame) -> TableGame:
    """Give a new game the cards of the last one, with each side holding the other's."""
    terms = new.terms._replace(
        seed=last.terms.seed,
        first_dealer=_other(last.terms.first_dealer),
        rules=replace(new.terms.rules, target=last.terms.rules.game_hole),
        level=last.terms.level,
    )
    return TableGame.begin(new.id, new.started, terms).begun_after([last])
