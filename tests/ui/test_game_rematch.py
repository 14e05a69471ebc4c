"""The house rules of a game against Muggins, and those of the game after it."""

import random
from itertools import count

import pytest

from muggins.game.shuffle import cut_for_deal, pack_for
from muggins.game.turn import Turn
from muggins.referee.cards import JACK
from muggins.table.players import HOST
from muggins.table.summary import summary_of
from muggins.ui.runtime.messages import ChangeSetting
from tests.table.playing import RIVAL
from tests.ui.opponent import game, move, play_until, sit_down
from tests.ui.player import Player

CUT = 12  # its place in the pack


def finished(**terms):
    return play_until(sit_down(**{"target": 20, "level": "club"} | terms), random.Random(1))


def change(player, **settings):
    for name, value in settings.items():
        player.app.send(ChangeSetting(name, value))
    return player


def test_a_rematch_is_played_under_the_rules_that_settings_shows_and_says_so():
    player = finished().open("#settings").tap("Muggins: missed", "Four-card crib flush")
    said = player.open("#game").tap("The last game", "Rematch").read()
    rules = game(player).terms.rules
    assert (rules.muggins, rules.four_card_crib_flush, rules.target) == (False, True, 20)
    assert "The house rules have changed: muggins off, crib flush without the cut." in said
    assert "changed" not in play_until(player, random.Random(1)).tap("Rematch").read()


def test_a_rematch_takes_the_menus_terms_but_keeps_its_opponent():
    player = finished(target=61).tap("Leave", "Hands", "Muggins miscounts", "Expert", "1/1/1")
    said, new = player.tap("The last game", "Rematch").read(), game(player).terms
    assert (new.rules.game_hole, new.scoring, new.counting) == (121, "1/1/1", "hands")
    assert (new.miscounts, new.level) == (True, "club")
    assert "game to 121, game points 1/1/1, you count your hands, Muggins miscounts." in said
    assert "Still the club level." in said


@pytest.mark.parametrize("key", ["Rematch", "Other seat"])
def test_a_name_that_is_refused_for_the_next_table_does_not_stop_playing_again(key):
    player = finished(target=5).tap("Leave", "Person")
    player.type("seat-name-1", "Ann").type("seat-name-2", "Ann").tap("The last game", key)
    assert (player.app.notice, game(player).winner) == ("", None)


def test_a_game_in_progress_says_that_it_keeps_its_rules():
    player = sit_down().open("#settings").tap("Muggins: missed").open("#game").tap("Carry on")
    kept = "This game keeps the rules that it began with: standard."
    assert (kept in player.read(), game(player).terms.rules.muggins) == (True, True)
    assert kept in player.tap("Menu").read("cover")


@pytest.mark.parametrize("rule", ["loser", "turns", "cut"])
def test_the_house_rule_says_who_deals_a_rematch(rule):
    player = change(finished(target=5), next_dealer=rule)
    for number in range(6):
        last, new = game(player), game(player.tap("Rematch"))
        ours, theirs = cut_for_deal(new.terms.seed)
        by_cut = HOST if ours.rank < theirs.rank else RIVAL
        wanted = {"loser": 1 - last.winner, "turns": 1 - last.terms.first_dealer, "cut": by_cut}
        assert (new.terms.first_dealer, sum(new.match)) == (wanted[rule], number + 1)
        assert ("The lower card deals." in player.read()) == (rule == "cut")
        play_until(player, random.Random(number))


def test_a_skunk_is_one_game_point_in_a_league():
    player = sit_down("1/1/1", "Hands", target=40)
    while game(player).turn is not Turn.OVER:
        move(player, random.Random(1), declare=lambda now: 0)
    said = player.read()
    assert ("A skunk!" in said, "1 game point. Match: you 0, Muggins 1." in said) == (True, True)


def test_his_heels_is_not_pegged_told_or_tallied_past_the_house_rules_hole():
    seed = next(n for n in count() if pack_for(str(n), 2)[CUT].rank == JACK)
    said, from_the_cut = {}, {}
    for hole in ("0", "1"):
        storage = change(Player("#settings"), no_heels_from=hole).storage
        player, rng = sit_down(seed=seed, storage=storage), random.Random(1)
        play_until(player, rng, lambda now: now.game.number == 2 and now.game.deal.is_cut)
        said[hole] = player.read()
        play_until(player, rng, lambda now: now.game.number == 3 and now.turn is Turn.THROW)
        from_the_cut[hole] = summary_of(game(player)).luck[RIVAL].cut_points
    assert "Muggins pegs 2 for his heels." in said["0"]
    assert "his heels is not pegged from hole 1." in said["1"]
    assert from_the_cut["0"] - from_the_cut["1"] == 2
