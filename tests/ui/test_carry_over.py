"""What goes on from one hand to the next, and what must not."""

import random

import pytest

from tests.ui.player import Player

SEEN = "#count?hand=4-5-6-J&without=5C-5D"


def test_cards_seen_are_in_sight_and_outlast_one_correction():
    assert "2 cards seen." in Player(SEEN).tap("Card 4", "king").read()


def test_cards_seen_end_with_their_hand_however_it_goes():
    rng = random.Random(3)
    for _ in range(12):
        player, hand = Player(SEEN), rng.choices([2, 3, 7, 8, 9], k=4)
        way = rng.choice(["Delete card", "Undo", "typed", "changed"])
        if way == "typed":
            player.type("cards", " ".join(map(str, hand)))
        elif way == "changed":
            for at, rank in enumerate(hand, 1):
                player.tap(f"Card {at}", rank)
        else:
            player.tap(*[way] * 4, *hand)
        assert player.read() == Player().tap(*hand).read(), way


@pytest.mark.parametrize("reloads", [0, 1, 2])
def test_a_players_own_crib_follows_their_settings_through_a_reload(reloads):
    player = Player().type("cards", "crib 2H 4H 6H 8H KS").tap("Settings", "Four-card crib")
    for _ in range(reloads):
        player = player.reloaded()
    for tab in (player.tap("Count"), player.reloaded()):
        assert (tab.read()[:8], tab.read("rules")) == ("Worth 4.", "Crib flush without the cut")


def test_a_links_crib_keeps_its_rules_through_a_reload():
    player = Player("#count?hand=2H4H6H8H&cut=KS&crib=on&four-card-crib-flush=on")
    assert "This link's rules" in player.tap("Settings").reloaded().tap("Count").read("rules")


def played_out():
    player = Player("#discard?hand=5567KQ&role=pone&score=10-20")
    return player.tap("Peg this hand", 7, 8, 6, 10, 5, 2, 5, "king")


@pytest.mark.parametrize(("box", "score"), [("my-show", "21–25"), ("their-show", "13–33")])
def test_an_empty_box_of_the_show_is_no_points(box, score):
    assert played_out().type(box, "8").reloaded().tap("Next deal").control(score)


def test_a_show_that_is_no_number_is_refused_until_it_is_put_right():
    player = played_out().type("my-show", "x")
    assert "Your show must be a whole number" in player.read()
    assert player.type("my-show", "8").tap("Next deal").control("21–25")


def test_a_seven_card_crib_of_four_cards_is_counted_with_a_note():
    said = Player("#count?hand=5-5-J-Q&cut=K&crib=on&game=seven-card").read()
    assert said.startswith("Worth 17.")
    assert "This crib has four cards" in said
