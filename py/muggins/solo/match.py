"""How one game against Muggins leads to the next."""

from dataclasses import replace

from muggins.game.shuffle import cut_for_deal

from .game import MUGGINS, YOU, SoloGame

SHORT_GAME, LONG_GAME = 61, 121


def dealer_by_cut(seed: str) -> int:
    ours, theirs = cut_for_deal(seed)
    return YOU if ours.rank < theirs.rank else MUGGINS


def rematch(last: SoloGame, new: SoloGame) -> SoloGame:
    """Make a new game, which was cut for and has today's terms, the next one of a match.

    The opponent stays the same. So does a target that only a link can set.
    """
    rules = new.rules
    if last.rules.game_hole not in (SHORT_GAME, LONG_GAME):
        rules = replace(rules, target=last.rules.target)
    game = replace(new, rules=rules, level=last.level, match=last.sheet.match_points)
    if rules.next_dealer == "cut":
        return game
    gives_way = last.first_dealer if rules.next_dealer == "turns" else last.winner
    return replace(game, first_dealer=MUGGINS if gives_way == YOU else YOU, was_cut=False)


def other_seat(last: SoloGame, new: SoloGame) -> SoloGame:
    """Give a new game the cards of the last one, with each side holding the other's."""
    rules = replace(new.rules, target=last.rules.game_hole)
    cards = replace(new, seed=last.seed, first_dealer=1 - last.first_dealer, was_cut=False)
    return replace(cards, level=last.level, rules=rules).begun_after([last])
