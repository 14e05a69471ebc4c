"""A game against Muggins, as a player meets it."""

import random

import pytest

from muggins.engine.advice import advise
from muggins.game.turn import Turn
from muggins.records.kinds import practice, table_games
from muggins.table.players import HOST
from muggins.ui.screens.play.table.messages import Key, TapCard
from muggins.work import finish
from tests.records.test_archive import exported, take
from tests.table.playing import RIVAL, words_of
from tests.ui.opponent import game, move, play_until, sit_down, true_count
from tests.ui.player import Player


@pytest.fixture
def rng():
    return random.Random(1)


def at(turn):
    return lambda now: now.turn is turn


def test_one_tap_starts_a_game_and_the_lower_cut_deals(player):
    said = player.open("#game").tap("Deal").read()
    ours, theirs = (said.split(who)[1][:2].strip("♣♦♥♠") for who in ("cut the ", "Muggins the "))
    order = "A 2 3 4 5 6 7 8 9 10 J Q K".split()
    assert ("your crib" in said) == (order.index(ours) < order.index(theirs))


def test_muggins_moves_after_a_pause_which_the_pace_sets(rng):
    player = play_until(sit_down("Slow"), rng, at(Turn.WAIT))
    player.now += 1.9
    player.app.tick()
    assert player.read() == "The crib is made."
    player.now += 0.2
    player.app.tick()
    assert player.read().startswith("The cut is the A♦.")


def test_a_card_that_does_not_fit_says_why(rng):
    player = play_until(sit_down(), rng, at(Turn.GO))
    now = game(player)
    card, count = now.game.view(HOST).held[0], now.game.deal.play.count
    assert f"from {count} to {count + card.value}, past 31." in player.tap(card.name).read()
    assert game(player) == now


def test_a_reload_at_any_moment_shows_the_same_table(rng):
    player = sit_down("Hands", "Muggins miscounts", target=30)
    while game(player).turn is not Turn.OVER:
        move(player, rng)
        assert Player(player.link, player.storage).read("game-screen") == player.read("game-screen")


def test_two_tabs_play_one_game(rng):
    first = sit_down(target=30)
    second = Player(first.link, first.storage)
    while game(first).turn is not Turn.OVER:
        mover, other = rng.sample([first, second], 2)
        move(mover, rng)
        other.app.refresh()
    assert (first.read(), len(table_games.identities(first.app.store))) == (second.read(), 1)


def test_a_tap_in_a_stale_tab_lays_no_second_card(rng):
    first = play_until(sit_down(dealer="them"), rng, at(Turn.LAY))
    second, (one, other, *_) = Player(first.link, first.storage), game(first).game.view(HOST).held
    first.app.send(TapCard(one))
    second.app.send(TapCard(other))
    assert other in game(second).game.view(HOST).held


def test_a_miss_is_called_and_shown_and_feeds_the_drills(rng):
    player = sit_down("Hands")
    play_until(player, rng, lambda now: now.turn is Turn.COUNT and true_count(now) >= 4)
    before, worth = game(player).sheet.scores, true_count(game(player))
    said = player.tap(worth - 2).read()
    assert f"is {worth}, not {worth - 2}." in said
    assert "Muggins pegs 2 for muggins" in said
    assert game(player).sheet.scores == [before[HOST] + worth - 2, before[RIVAL] + 2]
    assert [a.question.drill for a in practice.every(player.idle().app.store)].count("count") == 1


def test_house_rules_decide_what_a_miss_costs(rng):
    player = sit_down("Hands", "Muggins:")
    play_until(player, rng, lambda now: now.turn is Turn.COUNT and true_count(now) >= 4)
    before = game(player).sheet.scores
    assert game(player.tap(2)).sheet.scores == [before[HOST] + 2, before[RIVAL]]


def miscount(now):
    if now.turn is not Turn.CALL:
        return 0
    return now.game.deal.entries[-1].points - now.game.count_at(now.game.deal.counted - 1).total


def test_muggins_miscounts_only_by_choice_and_can_be_called(rng):
    player = sit_down("Muggins miscounts")
    assert "will miscount" in player.read()
    play_until(player, rng, lambda now: miscount(now) < 0)
    before, missed = game(player).sheet.scores, -miscount(game(player))
    assert "It left out" in player.tap("Muggins!", missed).read()
    assert game(player).sheet.scores == [before[HOST] + missed, before[RIVAL]]
    assert game(play_until(sit_down(), rng, at(Turn.CALL))).turn is Turn.OVER


def test_a_hint_is_the_advice_and_marks_the_game():
    player = sit_down()
    best = finish(advise(game(player).game.view(HOST))).best.cards
    assert player.tap("Hint", "Hint").read().startswith(f"Throw {best[0].face} and {best[1].face}.")
    assert game(player).helps[HOST].hints == 1
    assert "with hints" in player.open("#games").read("solo-games")


def test_the_coach_offers_a_costly_move_back_before_the_cut_is_seen():
    player = sit_down("Coach")
    options = finish(advise(game(player).game.view(HOST))).options
    player.tap(*(card.name for card in options[-1].cards), "Throw")
    player.now += 60
    player.app.tick()
    assert (player.read().startswith("Better to throw"), game(player).game.deal.cut) == (True, None)
    player.tap("Take it back", *(card.name for card in options[0].cards), "Throw")
    assert (player.read(), game(player).take_backs) == ("The crib is made.", 1)


def test_the_guide_teaches_the_first_deal_and_can_be_left(player, rng):
    heard = [player.open("#game").tap("Never played?").read()]
    while game(player).game.number == 1:
        move(player, rng)
        heard.append(player.read())
    for lesson in ("121 points wins", "it is the cut", "exactly 15", "each pair 2", "Last, the"):
        assert lesson in " ".join(heard)
    assert "crib" in player.read().partition(".")[2]  # it stays for the second deal
    player.tap("Leave", "Learn as you go", "Menu", "Leave the guide", "Back to the game")
    assert "121" not in player.read()


def test_the_other_seat_gets_the_other_cards(rng):
    player = play_until(sit_down(target=20), rng)
    theirs = game(player).game.deals[0].deal.setup.hands[game(player).game.terms.seat_of(RIVAL, 1)]
    assert game(player.tap("Other seat")).game.view(HOST).held == theirs


def test_a_rematch_keeps_the_match_and_the_loser_deals(rng):
    player = play_until(sit_down(target=20), rng)
    first = game(player)
    second = game(player.tap("Rematch"))
    assert (second.terms.first_dealer, second.terms.rules) == (1 - first.winner, first.terms.rules)
    assert (second.match[first.winner], second.terms.seed != first.terms.seed) == (1, True)


def test_the_records_are_by_level_and_travel_in_the_backup(rng):
    player = play_until(sit_down(target=20, level="club"), rng)
    won = int(game(player).winner == HOST)
    play_until(player.tap("Rematch"), rng, at(Turn.LAY)).idle()
    assert f"Club {won} won, {1 - won} lost" in player.open("#record").read("levels")
    assert "You Muggins Mean hand" in player.read("luck")
    assert player.open("#games").find("players") is None
    other, backup = Player(), exported(player)
    assert "2 new games in Play" in take(other, backup)
    assert "Nothing new" in take(other, backup)
    assert game(other) == game(player)


def test_a_game_played_on_in_two_places_is_kept_twice():
    here, there = sit_down(), Player()
    take(there, exported(here))
    for player, seed in ((here, 1), (there, 2)):
        play_until(player.open("#game").tap("Carry on"), random.Random(seed), at(Turn.LAY))
    ours = game(here)
    take(here, exported(there))
    assert (game(here), len(table_games.identities(here.app.store))) == (ours, 2)


@pytest.mark.parametrize("damage", ["AS+AS", "cut cut", "=99 <b>", "3S+4S KH"])
def test_a_damaged_game_is_kept_untouched(damage):
    player = sit_down()
    key = f"muggins:solo:{game(player).id}"
    stored = player.storage.texts[key]
    thrown = " ".join(words_of(game(player))[0])
    player.storage.texts[key] = damaged = stored.replace(f'["{thrown}"]', f'["{damage}"]')
    again = Player("#game", player.storage).tap("Deal")
    assert "damaged" in again.read("storage")
    assert player.storage.texts[key] == damaged != stored


def test_the_menu_holds_the_game_still(rng):
    player = play_until(sit_down(), rng, at(Turn.WAIT)).tap("Menu")
    player.idle()
    before = game(player)
    player.now += 60
    player.app.tick()
    assert game(player) == before
    player.tap("Back to the game").app.send(Key.SKIP)
    assert game(player).game.deal.cut


def test_a_hinted_throw_is_picked_for_the_player():
    player = sit_down().tap("Hint")
    said = player.read()
    thrown = game(player.tap("Throw")).game.view(HOST).thrown
    assert [card.face in said.partition(".")[0] for card in thrown] == [True, True]
