"""Getting to the table and away from it, and what is on it besides the cards."""

import random

import pytest

from muggins.engine.advice import advise
from muggins.game.turn import Turn
from muggins.notation.cards import parse_cards
from muggins.records.kinds import table_games
from muggins.referee.rules import Rules
from muggins.table import turns
from muggins.table.occasions import Occasion, counted_last, of_the_hand
from muggins.table.players import HOST
from muggins.ui.runtime.nodes import walk
from muggins.ui.widgets.board import in_every_shape
from muggins.work import finish
from tests import reference
from tests.table.playing import RIVAL, after, moved, played, solo_game
from tests.ui.opponent import game, move, play_until, seat, sit_down
from tests.ui.player import Player, name, text
from tests.ui.test_game_rulings import TRUE, seated


def new(seed, **terms):
    return solo_game(f"g{seed}", seed, str(seed), HOST, level="beginner", **terms)


def with_a_29(rng):
    """The game when the player, as pone, has just counted it."""
    dealt = solo_game("a", 0, "p288368", RIVAL, level="beginner")
    return played(
        after(dealt, turns.throw, parse_cards("9C TS")), rng, lambda now: now.game.deal.counted
    )


def looking(player, look):
    return [node for node in walk(player.view()) if look in node.attrs.get("class", "").split()]


def test_play_opens_on_one_button_and_the_table_has_one_way_out():
    player = Player("#play")
    assert [name(key) for key in looking(player, "main")] == ["Deal"]
    links = [node for node in walk(player.tap("Deal").view()) if node.tag == "a"]
    assert ([name(link) for link in links], player.find("tabs")) == (["Leave"], None)
    assert [name(key) for key in looking(player.tap("Leave"), "main")] == ["Carry on"]
    assert player.open("#count").tap("Play").control("Carry on")


def test_looking_at_another_game_leaves_the_current_one_and_a_move_takes_it_up():
    rng, player = random.Random(1), Player()
    over, older, latest = played(new(1), rng), new(2), new(3)
    for one in (over, older, latest):
        seat(player, one)
    assert "Match:" in player.open("#game?id=g1").read()
    assert player.tap("Leave").control("Carry on").attrs["href"] == "#game?id=g3"
    held = older.game.view(HOST).held
    assert game(player.tap("Unfinished", held[0].name, held[1].name)).id == "g3"
    assert game(player.tap("Throw")).id == "g2"
    assert player.tap("Leave").control("Carry on").attrs["href"] == "#game?id=g2"


def test_a_game_that_is_not_here_says_so_and_leads_to_play():
    player = Player("#game?id=nosuch")
    assert "not on this device" in player.read()
    assert player.tap("Play Muggins").control("Deal")


def test_the_menu_and_the_board_open_at_every_moment_and_lose_nothing():
    player, rng = sit_down("The play too", "Muggins miscounts", target=25), random.Random(1)
    while game(player).turn is not Turn.OVER:
        for cover in ("Menu", "The whole board"):
            before = player.read("game-screen")
            assert player.tap(cover, "Back to the game").read("game-screen") == before
        move(player, rng)


def test_the_declared_number_stays_in_view_while_it_is_called():
    player = seated(*TRUE)
    assert (player.read("declared"), player.tap("Muggins!").read("declared")) == ("“6”", "“6”")


def test_a_card_that_was_picked_for_the_crib_is_taken_back_by_a_tap():
    player = sit_down()
    first, second, third, *_ = game(player).game.view(HOST).held
    player.tap(first.name, second.name, first.name, third.name, "Throw")
    assert game(player).game.view(HOST).thrown == (second, third)


@pytest.mark.parametrize(("choice", "is_helped"), [(0, False), (-1, True)])
def test_a_game_is_helped_once_the_coach_has_spoken(choice, is_helped):
    player = sit_down("Coach")
    cards = finish(advise(game(player).game.view(HOST))).options[choice].cards
    player.tap(*(card.name for card in cards), "Throw").idle()
    assert game(player).had_help is is_helped


def test_each_phrase_of_a_count_lights_cards_that_make_its_points():
    rng, checked = random.Random(2), 0
    for seed in range(12):
        now = played(new(seed), rng, lambda now: now.game.deal.counted)
        player, cards = seat(Player(), now), [str(card) for card in now.game.count_at(0).cards]
        phrases = [n for n in walk(player.find("result")) if "data-lights" in n.attrs]
        assert " ".join(map(text, phrases)).lower() == f"{now.game.count_at(0).spoken}."
        for phrase in phrases:
            lit = [cards[int(at)] for at in phrase.attrs["data-lights"].split()]
            values = [min(10, "A23456789TJQK".index(card[0]) + 1) for card in lit]
            if text(phrase).lower().startswith("fifteen"):
                assert sum(values) == 15
                checked += 1
            elif "a pair" in text(phrase).lower():
                assert [card[0] for card in lit] == [lit[0][0]] * 2
    assert checked > 10


def test_the_street_shows_the_peg_that_moved_and_points_to_the_other():
    now, rng, arrows = new(5), random.Random(1), 0
    while now.turn is not Turn.OVER:
        before, now = now.sheet.scores, moved(now, rng)
        if now.sheet.scores != before:
            street, *_ = in_every_shape(now.sheet.standing, 121, "")
            looks = [{*node.attrs.get("class", "").split()} for node in walk(street)]
            side = HOST if now.sheet.scores[HOST] != before[HOST] else RIVAL
            assert {"peg", "front", f"side-{side}"} in looks
            streets = [(min(max(score, 1), 120) - 1) // 30 for score in now.sheet.scores]
            assert ({"arrow", f"side-{1 - side}"} in looks) == (len({*streets}) == 2)
            arrows += len({*streets}) - 1
    assert arrows


@pytest.mark.parametrize(
    ("kind", "seed", "score"), [("loss", 0, "21–33"), ("win", 2, "33–31"), ("skunk", 1543, "33–2")]
)
def test_a_win_a_skunk_and_a_loss_each_have_their_banner(kind, seed, score):
    over = played(new(seed, rules=Rules(target=33)), random.Random(seed))
    banner = seat(Player(), over).find("occasion")
    assert (banner.attrs["class"], text(banner).split()[0]) == (kind, score)


def test_a_29_is_an_occasion():
    player = seat(Player(), with_a_29(random.Random(1)))
    cards = [str(card) for card in game(player).game.count_at(0).cards]
    assert reference.total(cards[:4], cards[4], False) == 29
    assert player.read("occasion").startswith("29 Twenty-nine!")


def test_a_best_hand_is_an_occasion_once_and_only_beside_other_games():
    def is_big(now):
        side, points = counted_last(now.game) or (HOST, 0)
        return side == HOST and points >= 14

    games = (played(new(seed), random.Random(seed), is_big) for seed in range(50))
    big = next(one for one in games if is_big(one) and one.winner is None)
    points = counted_last(big.game)[1]
    assert [of_the_hand(big.game, HOST, best) for best in (None, points, points - 1)] == [
        None,
        None,
        Occasion.BEST_HAND,
    ]
    player = seat(Player(), big)
    assert player.find("occasion") is None
    for seed in range(100, 103):
        short = played(new(seed, rules=Rules(target=1)), random.Random(1))
        player.app.store.put(*table_games.saved(short))
    assert player.read("occasion").startswith(f"{points} Your best hand ever!")


def test_table_talk_can_be_switched_off():
    player = play_until(sit_down(target=10), random.Random(1))
    assert player.read("talk").startswith("Muggins says:")
    assert player.tap("Menu", "Table talk", "Back to the game").find("talk") is None
