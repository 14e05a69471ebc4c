"""A shared ruling shows no hidden card, and reads the same on the other phone."""

import random

import pytest

from muggins.ui.routes.places import Link, Place
from tests.ui.player import Player
from tests.ui.test_board import begin, peg, recount

KEPT = "#pegging?hand=5-6-7-8&thrown=2C-3D&cut=9S&dealer=me"


def shared(player):
    return player.tap("Share").effects[-1].fragment


def is_public(link):
    place, params = Link.of(link)
    return place is Place.THE_PLAY and not {"hand", "thrown"} & set(params)


def test_a_typed_claim_is_shared_as_its_ruling():
    link = shared(Player(KEPT).type("played", "4 6H 5 (15-3)"))
    assert is_public(link)
    assert Player(link).read().startswith("Worth 5. Missed 2. Muggins: the dealer pegs 2.")


def test_a_players_own_renege_shows_no_hand():
    assert is_public(shared(Player(KEPT + "&played=K-8-Q-go&hand=A-6-7-8")))


def test_the_position_is_sent_only_by_the_key_that_says_what_it_shows():
    player = Player(KEPT).type("played", "4 6H 5 (15-3)")
    link = player.tap("Send my position It shows your hand and your throw.").effects[-1].fragment
    assert Link.of(link).params["thrown"] == "2C-3D"
    assert Player(link).read() == player.read()


@pytest.mark.slow
def test_any_ruling_at_any_score_reads_alike_and_shows_no_hand():
    rng, said = random.Random(1), ""
    for _ in range(40):
        score = f"{rng.randint(108, 115)}-{rng.randint(108, 115)}"
        player = Player(f"{KEPT}&score={score}").tap(4, 6, 5)
        player.tap(f"Card {rng.randint(2, 3)}: ", within="app").tap(
            rng.randint(0, 9), within="pegged-pad"
        )
        ruling = player.tap("Done").read()
        for tab in (player.reloaded(), player.tap("Back to advice"), player.reloaded()):
            assert is_public(shared(tab))
            assert Player(shared(tab)).reloaded().read() == ruling
        said += ruling
    assert all(kind in said for kind in ("False claim", "Overcount", "Muggins"))


def test_a_false_claim_on_the_board_is_one_on_the_other_phone():
    player = peg(begin("61"), "Ann", 20, 20, 13).tap("Count the hands", 0, 0, 8)
    assert "false claim of game" in recount(player, "The crib", "2H 2D 8S KC | QD").read()
    said = Player(shared(player)).read()
    assert "False claim of game: the dealer goes back 15, and pone pegs 6." in said


def test_a_false_claim_in_the_play_on_the_board_is_one_on_the_other_phone():
    player = peg(begin("61"), "Ann", 20, 20, 18).tap("Count the hands", 0, 0, 0)
    peg(player, "Ann", 3)
    player.tap("Doubt", "The play", 2, 4, 9, "Rule on it")
    while player.find("question"):
        player.tap(3, within="question")
    assert "false claim of game" in player.read()
    assert "False claim of game: pone goes back 15" in Player(shared(player)).read()
