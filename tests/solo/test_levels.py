import random

import pytest

from muggins import parse_cards
from muggins.engine import advice
from muggins.game.game import Game
from muggins.game.played_deal import PlayedDeal
from muggins.records.kinds import settings
from muggins.referee.cards import PACK
from muggins.referee.deal import Deal
from muggins.referee.play import Play
from muggins.referee.player_view import PlayerView
from muggins.referee.rules import DEALER, PONE
from muggins.solo import turns
from muggins.solo.levels import LEVELS, choose
from muggins.solo.terms import COUNTING, YOU, SoloTerms
from muggins.work import finish


def first_moves(level, pack):
    """Muggins' throw and its lead, with the player's seat holding the pack's second six."""
    advice._answers.clear()
    game, moves = (
        Game(SoloTerms("a", YOU).in_full(), (PlayedDeal(Deal.dealt(pack, scores=(0, 0))),)),
        [],
    )
    game = turns.throw(game, game.view(YOU).held[:2])
    while len(moves) < 2:
        view = turns.muggins_to_choose(game)
        moves += [finish(choose(view, level))] if view else []
        game = turns.by_itself(game, moves[-1] if view else ())
    return moves, game.view(YOU).own


@pytest.mark.parametrize("level", LEVELS)
def test_its_moves_are_the_same_whatever_the_player_holds(level):
    rng = random.Random(level)
    pack = rng.sample(PACK, len(PACK))
    moves, hidden = first_moves(level, pack)
    others = iter(pack[20:])
    swapped = [next(others) if card in hidden else card for card in pack[:13]]
    again, other_hidden = first_moves(level, swapped)
    assert not set(hidden) & set(other_hidden)
    assert again == moves


def test_the_lower_levels_make_the_mistakes_of_people():
    def throw(level, seat):
        view = PlayerView(seat, parse_cards("5C 5D 2H 3S 4C 4D"), Play(), scores=(0, 0))
        return sorted(card.rank for card in finish(choose(view, level)))

    assert throw("beginner", PONE) == throw("beginner", DEALER) == [5, 5]
    assert throw("club", PONE) != [5, 5] != throw("expert", PONE)


def test_the_settings_offer_what_the_game_has():
    offered = [settings._CHOICES[name] for name in ("level", "counting")]
    assert offered == [tuple(LEVELS), COUNTING]
