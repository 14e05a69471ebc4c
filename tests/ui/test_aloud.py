"""What the Board gives speech.js to say."""

import random

from muggins.ui.runtime.messages import ChangeSetting
from muggins.ui.runtime.nodes import walk
from tests.ui.test_board import begin


def speaking(*settings):
    player = begin(*settings)
    player.app.send(ChangeSetting("speech", "on"))
    return player


def aloud(player, *taps):
    return player.tap(*taps).find("board-screen").attrs["data-say"]


def test_the_play_is_called_card_by_card_and_undo_says_nothing():
    player = speaking("Keep the play").tap("Skip the cut")
    calls = [aloud(player, rank) for rank in (7, 8, 8, 8)]
    assert calls == [
        "seven",
        "fifteen two",
        "twenty-three, a pair is two",
        "thirty-one for two, and three of a kind is eight",
    ]
    assert aloud(player, "Undo") == ""


def test_a_count_is_not_given_away_before_the_claim_and_the_ruling_follows():
    player = speaking("Count hands from").tap("Count the hands", 7, 8, 2, 2, "king")
    assert aloud(player, "Check a claim") == ""
    assert aloud(player, 2) == "fifteen two, and a pair is four"
    assert aloud(player, "Worth 4") == "Blue pegs 2 for the hand. Red pegs 2 for muggins."
    assert aloud(player, 5) == aloud(player, "Undo") == ""


def test_no_tap_makes_the_board_say_a_name():
    rng, heard = random.Random(0), set()
    for settings in (), ("Keep the play",), ("Count hands from",):
        player = speaking(*settings)
        for _ in range(80):
            keys = [n for n in walk(player.find("board-screen")) if n.tag == "button"]
            player.press(rng.choice([key for key in keys if "disabled" not in key.attrs]))
            if not (screen := player.find("board-screen")) or "data-say" not in screen.attrs:
                player = speaking(*settings)
            else:
                heard.update(screen.attrs["data-say"].replace("'s", "").split())
    assert {"Red", "Blue"} <= heard
    assert not {"Ann", "Bob"} & heard
