import pytest

from muggins.ui.routes.places import Link, Place
from muggins.ui.runtime.nodes import walk
from tests.ui.player import Player, name


def current_tab(player):
    return [name(link) for link in walk(player.find("tabs")) if "aria-current" in link.attrs]


@pytest.mark.parametrize(
    ("link", "place", "tab"),
    [
        ("", Place.HAND, "Count"),
        ("#count?hand=5H5D5SJC&cut=5C&declared=28", Place.HAND, "Count"),
        ("#pegging?played=4-6-5&dealer=me", Place.THE_PLAY, "Count"),
        ("#pegging?played=4&advice=off", Place.THE_PLAY, "Count"),
        ("#pegging?advice=on", Place.WHAT_TO_PLAY, "Advice"),
        ("#pegging?hand=4-5-7-J&played=4&dealer=me", Place.WHAT_TO_PLAY, "Advice"),
        ("#discard", Place.WHAT_TO_THROW, "Advice"),
        ("#advice", Place.WHAT_TO_THROW, "Advice"),
        ("#board", Place.BOARD, "Board"),
        ("#games", Place.PAST_GAMES, "Board"),
        ("#game?seed=abc", Place.FRIEND, "Play"),
        ("#review", Place.REVIEW, "Play"),
        ("#train?drill=count", Place.DRILLS, "Learn"),
        ("#progress", Place.PROGRESS, "Learn"),
        ("#record?form=five-card", Place.PROGRESS, "Learn"),
    ],
)
def test_a_link_opens_its_place_under_its_tab(link, place, tab):
    assert (Link.of(link).place, current_tab(Player(link))) == (place, [tab])


def test_the_first_view_says_what_this_is_and_is_one_tap_from_the_play(player):
    assert "cribbage" in player.read()
    assert player.tap("The play").read().startswith("Referee the play")


def test_each_tab_is_as_it_was_left_even_after_a_reload(player):
    player.tap(8, 7, 6, "ace", "ace", "Next hand", "The play", 4, 6, "Board")
    player = player.reloaded().tap("Count")
    assert player.link == "#pegging?played=4-6"
    assert player.tap("A hand").control("Cut: ace")


def test_a_recount_belongs_to_the_board_and_leaves_count_alone(player):
    player.tap(8, 7, "Board", "Start the game", "Count the hands", 6, "Doubt", "A hand", 2)
    assert current_tab(player) == ["Board"]
    assert player.tap("Count").link == "#count?hand=8-7"


@pytest.mark.parametrize("key", ["Delete card", "Undo"])
def test_a_links_rules_end_when_its_cards_are_gone(key):
    player = Player("#count?hand=2H4H6H8H&cut=KS&crib=on&four-card-crib-flush=on")
    assert player.read("rules") == "This link's rules: crib flush without the cut"
    player.tap("Cut", *[key] * 5).type("cards", "2H 4H 9H KH 7S")
    assert (player.find("rules"), player.read()[:8]) == (None, "Worth 2.")


def test_undo_brings_a_links_rules_back_with_its_cards():
    player = Player("#count?hand=2&muggins=off").tap("Delete card")
    assert player.find("rules") is None
    assert "muggins off" in player.tap("Undo").read("rules")


def test_a_declared_score_outlasts_one_correction_but_not_another_hand():
    player = Player("#count?hand=8-7-6-A&cut=A&declared=11").tap("Card 1", 9)
    assert "declared=11" in player.link
    assert "declared" not in player.tap("Card 2", 2).link


def test_a_confirmation_goes_by_itself_and_a_fault_stays(player):
    for is_passing, left in ((True, ""), (False, "Copied. OK")):
        player.app.tell("Copied.", is_passing)
        player.now += 4
        player.app.tick()
        assert player.read("message") == left


def test_an_empty_side_of_a_tab_opens_under_the_players_own_rules():
    player = Player("#settings").tap("Muggins: missed", "Advice", "The play")
    assert player.read("rules") == "Muggins off"


def test_a_half_entered_hand_outlasts_a_doubt():
    player = Player("#board").tap("Start the game", "Count the hands", "Enter cards", 8, 7)
    player.tap("Doubt", "The play", 4, 6, 5, "Rule on it", "Peg the ruling")
    assert player.control("Card 2: seven")
