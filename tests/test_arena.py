import random

import pytest

from muggins.bots.table import deal_from, play_deal, play_game, terms_for
from muggins.engine.advice import advise
from muggins.game.game import Game
from muggins.work import finish
from tools import batches
from tools.arena import duels, hole
from tools.arena.players import PLAYERS, advised
from tools.arena.rival import rival
from tools.arena.table import Player, result_of
from tools.dev import ROOT


@pytest.fixture(autouse=True)
def _in_this_process(monkeypatch):
    monkeypatch.setattr(batches, "in_batches", lambda _, work, some: [*map(work, some)])


@pytest.mark.parametrize("score", [(108, 82), (84, 112), (112, 110)])
def test_a_shared_answer_is_the_move_that_the_scoring_advises(score):
    def best(view):
        cards = finish(advise(view, "2/3/3")).best.cards
        assert advised(view, "2/3/3").cards == cards
        return cards

    play_deal(deal_from(random.Random(1), score), [Player.of(best)] * 2)


def test_a_result_is_that_of_the_first_pone_however_many_deals_follow():
    lengths = set()
    for seed in range(6):
        game = play_game(Game.begin(terms_for(str(seed)), (108, 30)), [PLAYERS["greedy"]] * 2)
        lengths.add(game.number % 2)
        assert result_of(game).skunk == 1
    assert lengths == {0, 1}


def test_game_points_gain_nothing_once_nobody_can_be_skunked(capsys):
    duels.game_points("test", 2, "2/3/3", [(116, 115)])
    assert "+0.000 ± 0.000 net game points a game, and 50.0%" in capsys.readouterr().out


def test_a_sure_skunk_is_stated_and_comes_true_for_either_seat(capsys):
    hole.calibration("test", 3, [(120, 20), (20, 120)], None)
    rows = [line.strip("| ").split(" | ") for line in capsys.readouterr().out.splitlines()[1:]]
    assert [row[1:3] for row in rows] == [
        ["pone wins", "100%"],
        ["pone skunks", "100%"],
        ["pone wins", "0%"],
        ["dealer skunks", "100%"],
    ]
    assert all(abs(float(gap.split()[0])) < 1 for row in rows for gap in row[3:])


def test_this_checkout_as_a_rival_plays_as_the_advice_does():
    deal = deal_from(random.Random(2), (105, 103))
    ours, theirs = (play_deal(deal, [one] * 2) for one in (PLAYERS["score"], rival(ROOT)))
    assert ours.entries == theirs.entries
