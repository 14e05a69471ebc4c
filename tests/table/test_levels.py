import random

import pytest

from muggins import Rules, match, parse_cards
from muggins.engine import advice
from muggins.game.game import Game
from muggins.game.played_deal import PlayedDeal
from muggins.records.kinds import settings
from muggins.referee.cards import PACK
from muggins.referee.deal import Deal
from muggins.referee.play import Play
from muggins.referee.player_view import PlayerView
from muggins.referee.rules import DEALER, FORMS, PONE
from muggins.table import turns
from muggins.table.levels import LEVELS, choose
from muggins.table.players import COUNTING, HOST
from muggins.table.terms import TableTerms
from muggins.work import finish


def first_moves(level, pack):
    """Muggins' throw and its lead, with the player's seat holding the pack's second six."""
    advice._answers.clear()
    game, moves = (
        Game(TableTerms.alone("a", HOST).in_full(), (PlayedDeal(Deal.dealt(pack, scores=(0, 0))),)),
        [],
    )
    game = turns.throw(game, game.view(HOST).held[:2])
    while len(moves) < 2:
        view = turns.muggins_to_choose(game)
        moves += [finish(choose(view, level))] if view else []
        game = turns.by_itself(game, moves[-1] if view else ())
    return moves, game.view(HOST).own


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


def test_club_gives_a_5_to_its_own_sides_crib_only():
    def throws_the_5(seat):
        view = PlayerView(seat, parse_cards("5C 7D 8H 8S 2C"), Play(Rules(game="partners")))
        return finish(choose(view, "club"))[0].rank == 5

    assert [throws_the_5(seat) for seat in range(4)] == [False, True, False, True]


@pytest.mark.slow
@pytest.mark.parametrize("form", FORMS)
def test_club_beats_beginner_in_every_form(form):
    rules = Rules(game=form, target=61)
    found = match("club", "beginner", 30, seed="levels", rules=rules)
    assert found.share > 1 / rules.form.sides


def test_the_settings_offer_what_the_game_has():
    offered = [settings._CHOICES[name] for name in ("level", "counting")]
    assert offered == [tuple(LEVELS), COUNTING]
