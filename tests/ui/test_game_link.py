"""Back and a reload, in a game against Muggins."""

import random

from muggins.solo.game import YOU, Turn
from tests.ui.opponent import game, move, play_until, sit_down
from tests.ui.player import Player


def test_back_retraces_the_menu_the_table_and_the_lobby():
    player = Player("#play").tap("Deal")
    table = player.read()
    assert player.tap("Menu").reloaded().find("cover")
    assert player.tap("Back to the game").back().find("cover")
    assert player.back().read() == table
    assert player.back().control("Carry on")


def test_a_hint_and_picked_cards_outlast_a_reload():
    player = sit_down()
    held = game(player).view(YOU).held
    assert player.tap(held[1].name).reloaded().view() == player.view()
    hint = player.tap("Hint").read()
    assert player.reloaded().read() == hint
    assert game(player).hints == 1


def test_the_link_of_an_earlier_moment_gives_no_free_hint():
    player = sit_down().tap("Hint")
    player.idle()
    hinted = player.link
    play_until(player.tap("Throw"), random.Random(1), lambda now: now.turn is Turn.LAY)
    assert player.link == f"#game?id={game(player).id}"
    table = player.read()
    assert player.open(hinted).read() == table


def test_a_call_that_is_half_made_outlasts_a_reload():
    player, rng = sit_down("Muggins miscounts"), random.Random(1)
    while game(player).turn is not Turn.CALL:
        move(player, rng)
    assert "How many were missed?" in player.tap("Muggins!").reloaded().read()


def test_the_news_of_a_rematch_outlasts_a_reload():
    player = play_until(sit_down(target=5), random.Random(1)).tap("Rematch")
    assert "Still the beginner level." in player.reloaded().read()
