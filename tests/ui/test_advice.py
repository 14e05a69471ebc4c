import pytest

import muggins
from muggins.ui.routes.seal import unsealed
from muggins.ui.runtime.nodes import walk
from tests.ui.player import Player

HAND = "#discard?hand=5C5D6H7SKDQC&role=dealer"


def test_a_discard_by_taps_groups_equal_throws():
    player = Player("#discard").tap(5, 5, 6, 7, "king", "queen", "Their crib")
    assert player.read().startswith("Throw Q and K.")
    assert player.link == "#discard?hand=5-5-6-7-K-Q&role=pone"
    assert len(player.find("runners-up").children) == 2
    assert "Gives their crib more." in player.read("runners-up")
    assert len(player.tap("Throws").find("throws").children[1].children) == 11


def test_a_throw_opens_to_its_reasons_and_leads_on_to_the_play():
    player = Player(HAND + "&score=64-61")
    assert "Wins" in player.read()
    player.press(next(node for node in walk(player.find("runners-up")) if node.tag == "button"))
    assert "throwing" in player.read("throws")
    assert Player(HAND).tap("Peg this hand").read().startswith("Not your turn.")
    assert (
        player.open(HAND + "&score=60-61").tap("Peg this hand").read().startswith("Not your turn.")
    )
    assert player.tap("king").read().startswith("Play the 5")
    assert "Wins" in player.read()


def test_one_keypad_enters_the_hand_and_then_the_play():
    player = Player("#pegging").tap("Advise me", 4, "hearts", 5, "jack", "king")
    assert player.read().startswith("Play the")
    player.tap("Lay the four of hearts", 9)
    assert "four" not in player.read("own")
    assert player.link == "#pegging?hand=4H-5-J-K&played=4H-9&dealer=them"
    assert len(player.tap("Why").find("choices").children) == 3
    assert "disabled" in player.tap("Cards").control("2", "ranks").attrs
    assert "not among your cards" in Player(player.link.replace("4H-9", "4H-9-2")).read()


def test_advice_asked_for_midway_takes_the_rest_of_the_hand():
    player = Player("#pegging?played=6").tap("Advise me", 5, 9, 10, "king")
    assert player.link == "#pegging?hand=5-9-T-K&played=6&dealer=me"
    player = Player("#pegging?played=6-7").tap("Advise me", 2, 3, 4)
    assert player.link == "#pegging?hand=6-2-3-4&played=6-7&dealer=them"
    assert player.read().startswith("Play the")


def test_the_score_follows_the_play():
    player = Player("#pegging?hand=5-5-6-7&dealer=me&score=112-115").tap(10, 5, 5, 5, 6)
    wanted = muggins.play("6 7", dealer=True, played="10 5 5 5 6", score="120-119").options[0]
    assert f"Wins {wanted.win:.0%}" in player.read()
    assert player.control("120–119")
    again = Player(player.link)  # a link has the pegs as they stand
    assert ("score=120-119" in player.link, again.read()) == (True, player.read())
    assert again.tap("Undo").control("120–117")


def test_the_advice_stops_when_the_game_is_over():
    player = Player("#pegging?hand=4-5-8-9&dealer=them&score=113-119").tap(8, 7)
    assert player.read() == "The game is over. Your opponent has gone out, at 113–121."
    assert Player(player.link).read() == player.read()
    assert "eight" not in player.read("own")
    assert player.tap("Undo", "Undo", "Cut: empty", "jack").read().startswith("The game is over.")


def test_only_the_cards_still_held_are_needed():
    assert Player("#pegging?hand=5-J&played=4-9-2-3&dealer=them").read().startswith("Play the")


def test_a_star_in_a_links_score_marks_the_dealer():
    starred = "#discard?hand=5567KQ&score=94-86*"
    assert Player(starred).read() == Player("#discard?hand=5567KQ&score=94-86&role=pone").read()
    assert "makes your opponent the dealer" in Player(starred + "&role=dealer").read()
    assert Player("#pegging?hand=4-5-7-J&played=4&score=94*-86").read().startswith("Play the")


def test_a_score_past_the_target():
    assert "game is over" in Player(HAND + "&score=121-3").read()


def test_a_lost_game_still_shows_each_throws_points():
    best = muggins.discard("5C 5D 6H 7S KD QC", dealer=True, score="10-120").options[0]
    assert f"{best.net:+.2f} " in Player(HAND + "&score=10-120").tap("Throws").read("throws")


def shared(player):
    return unsealed(player.tap("Share").effects[-1].fragment)


def test_a_look_at_a_laid_card_leaves_the_hand_and_the_advice():
    player = Player("#pegging?hand=4-5-J-K&played=4-9&dealer=them")
    advice = player.read()
    assert "four" not in player.tap("Card 1: four").read("own")
    assert player.tap("Done").read() == advice
    assert player.tap("Card 2: nine", 2, "Done").read().startswith("Worth 0. Over by 2.")
    assert player.tap("Back to advice").read() == advice


def test_a_card_left_out_of_a_links_hand_returns_to_it_on_undo():
    player = Player("#pegging?hand=5-J&played=4-9-2-3&dealer=them").tap("Undo", "Undo")
    assert player.control("Lay the two")


@pytest.mark.parametrize(
    ("terms", "pegged", "pegs"),
    [
        ("", 0, "102–100"),
        ("", 2, "100–102"),
        ("", 5, "103–102"),
        ("&muggins=off", 0, "100–100"),
        ("&mode=teaching", 0, "100–100"),
    ],
)
def test_the_score_follows_a_ruling(terms, pegged, pegs):
    player = Player(f"#pegging?hand=4-5-8-9&dealer=them&score=100-100{terms}").tap(8, 7)
    player.tap("Card 2: seven").tap(pegged, within="pegged-pad")
    assert player.control(pegs)
    assert player.reloaded().control(pegs)
    assert player.reloaded().tap("Undo").control("100–100")


@pytest.mark.parametrize(
    ("score", "pegged", "ruling", "pegs"),
    [
        (
            "100-117",
            5,
            "of game: the dealer goes back 15, and pone pegs 2.",
            "102–104",
        ),
        ("100-120", 0, "Muggins: pone pegs 1, as the game hole", "101–120"),
    ],
)
def test_a_ruling_at_the_game_hole_is_the_boards(score, pegged, ruling, pegs):
    """The 7 is worth 2. A short peg stands, so the game goes on."""
    player = Player(f"#pegging?hand=4-5-8-9&dealer=them&score={score}").tap(8, 7)
    player.tap("Card 2: seven").tap(pegged, within="pegged-pad")
    for tab in (player, player.reloaded()):
        assert ruling in tab.read()
        assert tab.control(pegs)
    assert player.reloaded().tap("Undo").control(score.replace("-", "–"))


def test_a_ruling_can_win_the_game():
    player = Player("#pegging?hand=4-5-8-9&dealer=them&score=119-100").tap(8, 7)
    player.tap("Card 2: seven", 0, "Done", "Back to advice")
    assert player.read() == "The game is over. You have gone out, at 121–100."
    assert "disabled" in player.control("4", "ranks").attrs


def test_undo_after_a_reload_at_the_end_of_a_game():
    player = Player("#pegging?hand=4-5-8-9&dealer=them&score=113-120").tap(8, 7)
    assert player.control("113–121")
    assert player.reloaded().tap("Undo").control("113–120")


def test_a_renege_is_ruled_on_and_its_penalty_stays_in_the_score():
    player = Player("#pegging?hand=K-5-9-8&dealer=them&score=50-50").tap("king", "queen", 5)
    assert player.tap("Go", "Go", "ace").read().startswith("Renege: a penalty of 2 to pone.")
    assert shared(player) == "#pegging?played=K-Q-5-go-/-A"
    assert player.tap("Replay from the go").control("52–50")
    assert "played=K-Q-5&" in player.link


def test_a_players_own_false_go():
    player = Player("#pegging?hand=K-5-9-A&dealer=them&played=K-Q-5-2")
    assert "disabled" in player.control("Go").attrs
    assert "You said go at 27, holding A." in player.type("played", "K Q 5 2 go").read()
    assert player.tap("Cards", "Replay from the go").read().startswith("Play the A")


def test_a_ruling_and_a_hand_are_never_shared_together():
    player = Player("#pegging?hand=6-9-J-K&thrown=2-3&dealer=me&played=4-6-5&card=3&pegged=3")
    assert player.read().startswith("Worth 5. Missed 2. Muggins: the dealer pegs 2.")
    assert shared(player) == "#pegging?played=4-6-5&card=3&pegged=3"
    assert shared(player.tap("Back to advice")) == "#pegging?played=4-6-5&card=3&pegged=3"
    asked = unsealed(player.tap("More", "Send my position").effects[-1].fragment)
    assert asked == "#pegging?hand=6-9-J-K&played=4-6-5&dealer=me&thrown=2-3"


def test_a_reload_while_entering_a_hand_goes_on_asking():
    player = Player("#pegging?played=6-7").tap("Advise me", 2, 3).reloaded()
    assert player.read().startswith("1 more card")
    assert player.tap(4).link == "#pegging?hand=6-2-3-4&played=6-7&dealer=them"


def test_the_words_the_cards_and_the_button_mean_one_throw():
    player = Player("#discard?hand=5567KQ&role=pone").tap("Throws")
    player.press([n for n in walk(player.find("throws")) if n.tag == "button"][1])
    for seen in (player.tap("Cards"), player.reloaded()):
        assert seen.read().startswith("Not the best: 6 and 7.")
        assert seen.control("Card 3: six, lit")
        assert seen.control("Card 4: seven, lit")
        onward = seen.control("Peg this hand").attrs["href"]
        assert onward == "#pegging?hand=5-5-Q-K&dealer=them&thrown=6-7"
        assert "The best throw." in seen.read("runners-up")


def test_a_deal_flows_from_the_throw_to_the_next_deal():
    player = Player("#discard?hand=5567KQ&role=pone&score=10-20")
    player.tap("Peg this hand", 7, 8, 6, 10, 5, 2, 5, "king")
    assert player.read().startswith("The play is over.")
    assert player.control("Next deal").attrs["href"] == "#discard?role=dealer"
    player.type("my-show", "8").type("their-show", "12")
    assert player.reloaded().tap("Next deal").link == "#discard?role=dealer&score=21-37"
