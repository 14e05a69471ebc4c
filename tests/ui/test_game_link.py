"""Back and a reload, in a game against Muggins."""

import random

import pytest

from muggins.engine.advice import advise
from muggins.game.turn import Turn
from muggins.records.kinds import table_games
from muggins.table.players import HOST
from muggins.ui.runtime.nodes import walk
from muggins.ui.screens.play.table.messages import Key, Say, TapCard
from muggins.work import finish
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
    held = game(player).game.view(HOST).held
    assert player.tap(held[1].name).reloaded().view() == player.view()
    hint = player.tap("Hint").read()
    assert player.reloaded().read() == hint
    assert game(player).helps[HOST].hints == 1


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


def test_looking_at_the_whole_board_adds_no_step_to_back():
    player = Player("#play").tap("Deal")
    for _ in range(2):
        assert player.tap("The whole board").reloaded().find("cover")
        player.tap("Back to the game")
    assert player.back().control("Carry on")


@pytest.mark.parametrize("key", ["Rematch", "Other seat"])
def test_playing_again_twice_from_one_game_deals_one_game(key):
    player, rng = play_until(sit_down(target=5), random.Random(1)), random.Random(1)
    last = player.link
    move(player.tap(key), rng)
    begun = game(player)
    assert game(player.back().tap(key)).game.view(HOST) == begun.game.view(HOST)
    assert game(Player(last, player.storage, seed=9).tap(key)).id == begun.id
    assert len(table_games.identities(player.app.store)) == 2
    assert game(play_until(player, rng).open(last).tap(key)).winner is None


def test_a_hinted_card_that_was_put_back_stays_so_after_a_reload():
    player = sit_down().tap("Hint").idle()
    hinted = finish(advise(game(player).game.view(HOST))).best.cards
    assert player.tap(hinted[0].name).reloaded().view() == player.view()


@pytest.mark.parametrize("seed", range(3))
def test_a_tap_from_a_tab_that_has_not_redrawn_never_raises(seed):
    """The other tab sends any tap that the table has ever offered, and is then drawn."""
    rng, taps = random.Random(seed), []
    first = sit_down("The play too", "Muggins miscounts", seed=seed, target=30)
    stale = Player(first.link, first.storage)
    while game(first).turn is not Turn.OVER:
        offered = [node.sends for node in walk(first.app.view()) if isinstance(node.sends, TapCard)]
        taps = [*dict.fromkeys([*taps, *offered, *Key, Say(2), Say(19)])]
        move(first, rng)
        for tap in rng.sample(taps, 6):
            stale.app.send(tap)
            assert stale.app.notice in ("", "The game has moved on, perhaps in another tab.")
            assert stale.app.view()
    assert stale.read() == first.read()
