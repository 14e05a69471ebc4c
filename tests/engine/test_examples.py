"""Positions in which a player can prove an answer wrong."""

import gc
from itertools import permutations

import pytest

from muggins import Card, Rules, discard, parse_cards, peg, play
from muggins.engine.advice import dealt_view, is_tie
from muggins.engine.pegging import opponent
from muggins.engine.pegging.lays import rank_lays
from muggins.engine.pegging.pile import PILES
from muggins.referee.play import Play
from muggins.referee.player_view import PlayerView
from muggins.work import finish
from tests.engine.positions import SCORINGS, ask


def test_a_fifteen_that_is_as_good_against_every_card_is_taken():
    terms = dict(played="4H 8H 7S 9C / 8S", thrown="AD JD", cut="QD", score="117-116")
    assert play("4S 7C", dealer=True, **terms).best.card == Card(7, "C")


def test_a_point_more_does_not_lower_the_chance():
    scores = "105-106", "106-106"
    behind, level = (discard("5D 4S 4D AS 7S QD", dealer=False, score=s).best for s in scores)
    assert level.win > behind.win
    scores = "105-107", "106-107"
    behind, on = (play("AC AS 6H", dealer=False, played="6D AD", score=s).best for s in scores)
    assert on.win > behind.win


def test_the_order_of_the_cards_changes_nothing():
    terms = dict(dealer=False, played="8D 2H", thrown="9D AC", cut="8C", score="120-110")
    found = {play(" ".join(held), **terms).options for held in permutations(["3D", "7S", "AS"])}
    assert len(found) == 1


@pytest.mark.parametrize("scoring", SCORINGS)
def test_a_lost_game_keeps_the_hand_that_passes_the_skunk_line(scoring):
    def advice(theirs):
        cards = parse_cards("5C AH 3C 3H KC 2H")
        return ask(dealt_view(cards, False, Rules(), (83, theirs)), scoring)

    sure, short = parse_cards("5C KC"), parse_cards("AH 3C")  # A-2-3-3 is worth at least 8
    assert advice(112).best.throw == sure
    # From 116 the dealer often pegs out first, so a keep that gives fewer pegs may do as well.
    found = advice(116)
    assert found.best.skunked <= found.option(sure).skunked < found.best.skunked + 0.03
    assert found.option(short).skunked > found.best.skunked + 0.05
    assert not found.is_right(short)


def test_there_is_one_rule_for_a_tie():
    found, met = discard("2 3 9 10 J Q", dealer=False, score="100-100"), set()
    for option in found.options:
        assert found.is_right(option.cards) == is_tie(option, found.best)
        met.add(found.is_right(option.cards))
    assert met == {False, True}


def test_the_throw_that_most_players_miss():
    """From Cribbage Pro's discard quiz."""
    assert discard("2 3 9 10 J Q", dealer=False).best.throw == parse_cards("9 Q")


def test_a_choice_that_is_sure_to_lose_is_stated_so():
    """They have shown 5 5 5, which counts first and is enough. We cannot peg 15."""
    found = play("9 K", dealer=True, played="5 A 5 3 5", cut="2", score="106-113")
    assert [option.win for option in found.options] == [0, 0]


@pytest.mark.parametrize(
    ("held", "played", "thrown", "cut", "before", "after"),
    [
        ("8D 7H", "TH QD AC 4S 2C go go", "6C 7C", "3C", "118-120", "119-120"),
        ("8S 4C", "KH AH TS KC 2D", "9H 9D", "3D", "118-119", "119-119"),
    ],
)
def test_a_point_does_not_change_how_their_cards_are_read(held, played, thrown, cut, before, after):
    terms = dict(dealer=True, played=played, thrown=thrown, cut=cut)
    wins = [play(held, **terms, score=score).best.win for score in (before, after)]
    assert wins[1] >= wins[0] - 0.005


def test_an_opponent_always_takes_a_card_that_wins():
    def chance_of_a_pair(score):
        lay = play("2 3 9 K", dealer=False, score=score).option([Card(2)])
        return sum(reply.chance for reply in lay.replies if reply.points)

    assert chance_of_a_pair("90-119") > chance_of_a_pair("60-60")


def test_what_is_remembered_of_the_piles_is_bounded_and_changes_no_answer(monkeypatch):
    view = PlayerView(0, parse_cards("3C 6D 9H QS"), Play(), scores=(70, 60))
    remembered = finish(rank_lays(view))
    monkeypatch.setattr(opponent, "_MOST_REMEMBERED", 0)
    interrupted = rank_lays(view)
    for _ in range(5):
        next(interrupted)
    finish(rank_lays(PlayerView(1, parse_cards("2C 9D"), peg("K Q 8 3 7"))))
    assert len(PILES) < 100
    assert finish(interrupted) == finish(rank_lays(view)) == remembered


def test_a_search_leaves_nothing_for_the_garbage_collector():
    view = PlayerView(0, parse_cards("2C 6D 9H QS"), Play(), scores=(70, 60))
    finish(rank_lays(view))
    gc.collect()
    finish(rank_lays(view))
    assert gc.collect() == 0
