import pytest

from tests.ui.player import Player


def test_taps_undo_and_the_link():
    player = Player("#pegging").tap(6, 7, 8, 9)
    assert "disabled" in player.control("2", "ranks").attrs
    assert "The dealer to play, or Go. 1 is pending." in player.tap("Go").read()
    assert player.tap("ace").read().startswith("Pone 3, the dealer 6.")
    assert player.link == "#pegging?played=6-7-8-9-go-A"
    assert player.tap("Undo").read().startswith("Pone 3, the dealer 4.")


def test_an_illegal_line_keeps_its_valid_part_and_one_tap_mends_it():
    player = Player("#pegging").type("played", "K Q 9 8 7")
    assert "8 would take the count from 29" in player.read()
    assert player.read("running") == "Count 29"
    assert player.tap("Cards", "Insert a go here").link == "#pegging?played=K-Q-9-go-8-7"


def test_undo_on_a_typed_line_takes_one_card():
    player = Player("#pegging").type("played", "K Q 9 8 7 6 2 3").tap("Cards", "Undo")
    assert player.tap("More").find("played").attrs["value"] == "K Q 9 8 7 6 2"


def test_a_missing_go_moves_a_card_to_its_player_and_undo_takes_it_out():
    player = Player("#pegging?played=6-7-8-9-A")
    assert player.read().startswith("Pone 5, the dealer 4.")
    assert (
        player.tap("Points", "Insert a go before card 5").read().startswith("Pone 3, the dealer 6")
    )
    assert player.tap("Cards", "Undo").link == "#pegging?played=6-7-8-9-A"


def test_a_card_in_the_middle_is_changed_by_taps():
    player = Player("#pegging?played=4-6H-5-K").tap("Card 2", "Change card", 3)
    assert player.link == "#pegging?played=4-3H-5-K"
    assert player.tap("Card 1", "Change card", "Delete card").link == "#pegging?played=3H-5-K"


def test_an_audit_stays_marked_and_is_shared():
    player = Player("#pegging?played=4-6-5-K").tap("Card 3", 3, "Done")
    assert player.read().startswith("Worth 5. Missed 2. Muggins: the dealer pegs 2.")
    assert Player(player.link).read() == player.read()
    again = Player(player.tap("Card 2", 2, "Done", 6).link)
    assert again.control("Card 3: five, by pone, 2 short")
    assert again.control("Card 2: six, by the dealer, 2 over")


@pytest.mark.parametrize("link", ["played=4-6-5&card=3&pegged=3", "played=4-6-5-(15-3)"])
def test_both_sides_read_a_shared_dispute_alike(link):
    assert "the dealer pegs 2" in Player(f"#pegging?{link}&dealer=me").read()


@pytest.mark.parametrize(("answer", "says"), [("Yes, a go", "Correct"), ("No", "Over by 1")])
def test_one_point_for_the_last_card_may_be_a_go(answer, says):
    player = Player("#pegging?played=K-Q-9").tap("Card 3", 1)
    assert player.read().startswith("Was that a go?")
    assert says in player.tap(answer).read()
    assert says in Player(player.link).read()


def test_a_tapped_card_claims_nothing_after_a_typed_claim():
    player = Player("#pegging").type("played", "7 8 (15-2)").tap("Cards", 9)
    assert player.read().startswith("Pone 3, the dealer 2.")
    assert player.control("Card 2: eight, by the dealer, right")


def test_a_renege_asks_for_the_offenders_other_cards():
    player = Player("#pegging?played=K-Q-5-go-go-A")
    assert "penalty of 2 to pone" in player.read()
    assert "Renege" in player.tap("Card 4", "Done").read()
    player.tap("Card 1: empty", 5, 6)
    assert "penalty of 6" in Player(player.link).read()


def test_the_keys_write_a_line_that_has_one_reading():
    player = Player("#pegging").tap("jack", 4, 6, 3, "Go", 2, "Go", 2)
    assert player.link == "#pegging?played=J-4-6-3-go-2-/-2"
    assert player.read().startswith("Renege")


def test_a_typed_line_says_how_it_was_read():
    assert "no go" in Player("#pegging?played=8H-3D-8D-8S-4H-7C-3H-9D").read("reading")


def test_the_form_is_set_once_for_every_screen():
    player = Player("#settings").tap("Three players", "Count", "The play", 4, 6, 5)
    assert player.read().startswith("Pone 0, the second 0, the dealer 5.")
    assert "Three players" in player.read("rules")
    assert player.link.endswith("game=three-player")


def test_the_link_names_the_card_in_question():
    player = Player("#pegging?played=4-6-5-K").tap("Card 3", 3, "Card 2", 0, "Card 3", "Done")
    assert player.read().startswith("Worth 5. Missed 2.")
    assert "about=3" in player.link
    assert Player(player.link).read() == player.read()
    assert Player(player.tap(2).link).read().startswith("Pone 5, the dealer 0.")


def test_a_link_that_names_no_card_is_about_its_last_claim():
    assert "Correct" in Player("#pegging?played=4-6-5-K&card=3,2&pegged=3,0").read()
    assert Player("#pegging?played=4-6-5-K&card=3").read().startswith("That 5 is worth 5.")
    assert Player("#pegging?played=K-Q-5-go-go-A&card=1&pegged=0").read().startswith("Renege")


def test_partners_have_a_total_for_each_side():
    player = Player("#pegging?game=partners").tap(5, 5, 5, 5)
    assert player.read().startswith("Pone's side 8, the dealer's side 14.")


def test_a_change_of_card_can_be_given_up():
    player = Player("#pegging?played=4-6").tap("Card 1", "Change card", "Keep it", 5)
    assert player.link == "#pegging?played=4-6-5"
