import pytest

from muggins.ui.runtime.nodes import walk
from muggins.ui.widgets.keypad import Delete
from tests.ui.player import Player, name

FOURTEEN = "#count?hand=4C5D6HKS&cut=6S"


def test_audit_by_taps(player):
    assert "Fifteen two" in player.tap(8, 7, 6, "ace", "ace").read()
    player.tap("They said", 11)
    assert player.read().startswith("Worth 13. Missed 2. Muggins: the opponent pegs 2. Provisional")
    assert player.link == "#count?hand=8-7-6-A&cut=A&declared=11"
    assert "Provisional" not in player.tap("No", within="questions").read()
    assert player.tap("Yes, not the cut").read().startswith("Worth 17. Missed 6.")
    assert Player(player.link).read() == player.read()


def test_the_rank_keys_give_way_to_the_proof_and_come_back_for_a_correction(player):
    assert player.tap(8, 7, 6, "ace").find("proof") is None
    assert [name(chip) for chip in player.tap("ace").find("proof").children if chip] == [
        "Fifteen 2 A A 6 7",
        "Fifteen 2 A 6 8",
        "Fifteen 2 A 6 8",
        "Fifteen 2 7 8",
        "Pair 2 A A",
        "Run 3 6 7 8",
    ]
    assert player.find("ranks") is None
    assert player.tap("Card 4", 9).read("proof").endswith("Run 4 6 7 8 9")


def test_the_proof_asks_about_a_flush_and_nobs_only_when_they_could_count(player):
    assert player.tap(2, 4, 6, "jack", 8, "Yes, not the cut").read().startswith("Worth 4.")
    assert player.tap("Yes, the cut too").read().startswith("Worth 6.")
    player.open("#count?hand=2H-4S-6-J&cut=8")
    assert "Flush?" not in player.read("count-screen")
    assert player.tap("Yes", within="proof").read().startswith("Worth 1.")
    assert "?" not in player.open(FOURTEEN).read("proof")


@pytest.mark.parametrize(
    ("link", "guess"),
    [
        ("hand=8C7D6HAS&cut=AD&declared=11", "Perhaps they missed the fifteen 7♦+6♥+A♦+A♠."),
        ("hand=5H5D5SJC&cut=5C&declared=28", "Perhaps they missed nobs (J♣)."),
        ("hand=5HTDJSKC&cut=2C&declared=4", ""),  # any of three fifteens
        ("hand=8C7D6HAS&cut=AD&declared=0", ""),  # everything
    ],
)
def test_there_is_one_guess_and_only_if_it_stands_out(link, guess):
    assert Player(f"#count?{link}").read("guess") == guess


@pytest.mark.parametrize("typed", ["0", "x", "100"])
def test_a_bad_number_for_the_caller_keeps_its_box(player, typed):
    player.open(FOURTEEN + "&declared=12").type("called", typed)
    assert "number called" in player.read()
    assert player.find("called").attrs["value"] == typed
    assert "The caller named 1." in player.type("called", "1").read()


def test_the_mode_is_set_in_an_audit_and_nowhere_else(player):
    for link in (FOURTEEN, "#pegging", "#discard", "#pegging?advice=on"):
        assert "Audit mode" not in player.open(link).tap("More").read("app")
    assert "Audit mode" not in player.open("#settings").read("app")
    assert "half the miss is 1" in player.open(FOURTEEN).tap("They said", 12, "Teaching").read()
    player.open("#pegging?played=7-8").tap("Card 2").tap(0, within="pegged-pad")
    assert "Review: nothing is pegged" in player.tap("Review").read()


@pytest.mark.parametrize("link", ["#discard?hand=5567KQ", "#pegging?hand=4H5D7SJC&dealer=them"])
def test_clear_in_advice_keeps_the_score(link):
    cleared = Player(link + "&score=100-90").tap("Cards", "Clear").link
    assert "hand=" not in cleared
    assert "score=100-90" in cleared


def test_suits_are_a_second_tap_and_used_cards_are_disabled(player):
    player.tap(5, "hearts", 5)
    assert "disabled" in player.control("hearts").attrs
    player.tap(5, 5)
    assert "disabled" in player.control("5").attrs


def test_a_card_is_corrected_in_place_and_keeps_its_suit(player):
    assert player.open(FOURTEEN).tap("Card 4", 5).link == "#count?hand=4C5D6H5S&cut=6S"
    assert player.tap("Card 4", 6).link == "#count?hand=4C-5D-6H-6&cut=6S"  # that six is the cut
    assert player.tap("Card 1", "Delete card").link == "#count?hand=5D-6H-6&cut=6S"


@pytest.mark.parametrize("hand", ["2H4H9HKH&cut=7S", "2-4-9-K&cut=7&one-suit=held"])
def test_a_correction_keeps_the_flush(hand):
    player = Player(f"#count?hand={hand}&declared=6").tap("Card 4", "queen")
    assert player.read().startswith("Worth 6. Correct.")


def test_a_named_call_is_shown_and_ends_with_its_hand(player):
    assert "The caller named 1." in player.open(FOURTEEN + "&declared=12&called=1").read()
    assert "called" not in player.type("cards", "8C 7D 6H AS AD").link


def test_cards_that_spell_a_word_survive_a_link(player):
    player.tap("jack", "ace", "clubs", "king", 2, 3)
    assert Player(player.link).tap("More").find("cards").attrs["value"] == "J AC K 2 | 3"


def test_a_label_marks_a_crib_when_typed_or_linked(player):
    assert player.type("cards", "Crib: 2D 4D 8D QD Starter: 6C").read().startswith("Worth 0")
    assert player.link == "#count?hand=2D4D8DQD&cut=6C&crib=on"
    assert player.tap("Cards", "Crib").read().startswith("Worth 4")
    assert Player("#count?hand=Crib:2D4D8DQD&cut=6C").read().startswith("Worth 0")


def test_missed_points_can_be_given_back():
    link = FOURTEEN + "&declared=12&seat=pone&muggins=off&give-back=on"
    assert "Given back: pone pegs 2" in Player(link).read()


def test_a_line_lights_its_cards(player):
    def lit():
        return [name(n) for n in walk(player.view()) if name(n).endswith(", lit") and n.sends]

    player.open(FOURTEEN).tap("Fifteen 2 5♦ K♠")
    assert lit() == ["Card 2: five of diamonds, lit", "Card 4: king of spades, lit"]
    player.tap("Pair")
    assert lit() == ["Card 3: six of hearts, lit", "Cut: six of spades, lit"]


@pytest.mark.parametrize(
    ("who", "says"),
    [
        ("seat=pone", "the dealer pegs 2"),
        ("seat=dealer", "pone pegs 2"),
        ("crib=on", "pone pegs 2"),
        ("seat=pone&dealer=me", "the dealer pegs 2"),  # both sides must read a link alike
        ("crib=on&dealer=me", "pone pegs 2"),
        ("game=three-player", "whoever called first pegs 2"),
        ("game=partners&seat=second", "pone's side pegs 2"),
    ],
)
def test_the_verdict_names_who_pegs(who, says):
    assert says in Player(f"{FOURTEEN}&declared=12&{who}").read()


def test_next_hand_keeps_the_cut(player):
    player.open(FOURTEEN + "&declared=14").tap("Next hand")
    assert player.link == "#count?cut=6S&seat=dealer"
    player.tap(2, 2, 3, 3, "Next hand")
    assert player.link == "#count?cut=6S&crib=on&seat=dealer"
    assert player.history[-2] == "#count?hand=2-2-3-3&cut=6S&seat=dealer"


def test_the_shared_cut_survives_a_reload_typing_and_a_clear(player):
    dealers = player.open(FOURTEEN).tap("Next hand", 2, 3, 4, 9).link
    assert Player(dealers).tap("Undo").link == "#count?hand=2-3-4&cut=6S&seat=dealer"
    assert player.tap("Clear").link == "#count?cut=6S&seat=dealer"
    assert player.tap("More").find("cards").attrs["value"] == ""
    assert player.type("cards", "2 3 4 9").link == dealers
    assert player.tap("Cards", "Clear", "Clear").link == "#count"


def test_undo_takes_back_one_step(player):
    links = [
        player.tap(key).link for key in (2, 3, "hearts", 4, 9, "king", "Next hand", 5, "Clear")
    ]
    for link in reversed(links[:-1]):
        assert player.tap("Undo").link == link


def test_nineteen_on_a_scoring_hand_is_a_question(player):
    assert "Which nineteen?" in player.open(FOURTEEN).tap("They said", 19).read()
    assert "Over by 5" in player.tap("19 points").read()
    assert "Missed 14" in player.tap("Change the 19", 19, "It meant 0").read()


def test_worksheet(player):
    player.tap("More", "Worksheet").tap(3, within="fifteen_count-pad").tap(4, within="flush-pad")
    assert player.tap("They said", 8).read().startswith("Worth 10. Missed 2.")
    assert "counts 0" in player.tap("Subtotals", "Crib").read()
    assert Player(player.link).read() == player.read()


def test_bad_typing_is_kept_and_a_bad_link_says_the_same(player):
    player.type("cards", "5H 5D 11")
    assert "Write J" in player.read()
    assert Player(player.link).read() == player.read()
    assert player.tap("Cards", "Delete card", "More").find("cards").attrs["value"] == "5H 5D"


@pytest.mark.parametrize("link", ["#nowhere", "#count?game=x", "#count?crib=x", "#count?target=x"])
def test_a_bad_link(link):
    assert "won't work" in Player(link).read()


def test_settings_are_remembered_and_travel_in_links(player):
    player.open(FOURTEEN + "&declared=12").tap("More", "Muggins: missed")
    assert player.link.endswith("&muggins=off")
    assert "Muggins off" in Player("", player.storage).read("rules")


def test_choosing_the_same_form_again_keeps_the_target():
    assert Player("#settings").tap("61", "Six-card").app.saved.rules.target == 61
    assert Player("#settings").tap("61", "121").app.saved.rules.target is None


def test_a_link_brings_its_own_rules_and_saves_nothing(player):
    player.tap("They said", "Review")
    before = dict(player.storage.texts)
    assert "pegs 2" in player.open(FOURTEEN + "&declared=12&overcount=two").read()
    assert "This link's rules" in player.read("rules")
    assert "Muggins is off" in player.tap("More", "Muggins: missed").read()
    assert "Review" in player.tap("Use mine").read()
    assert player.storage.texts == before


@pytest.mark.parametrize(
    ("link", "key"),
    [
        (FOURTEEN, "Clear"),
        (FOURTEEN, "Next hand"),
        ("#pegging?played=4-6", "Clear"),
        ("#discard?hand=5567KQ", "Clear"),
    ],
)
def test_a_links_rules_end_with_its_calculation(link, key):
    player = Player(link + "&muggins=off").tap(key)
    assert (player.find("rules"), "muggins" in player.link) == (None, False)
    assert player.tap("Undo").link.endswith("muggins=off")


def test_odds_follow_unknown_and_seen_cards(player):
    assert "From 14 to 29" in player.open("#count?hand=5H5D5SJC").read()
    assert "From 14 to 22" in player.tap("More", "Seen: five of clubs").read()
    assert player.link == "#count?hand=5H5D5SJC&without=5C"
    player.tap("Cards", "Clear", "Crib", 5, 5, "Unknown card", "Unknown card")
    assert "no flush is assumed" in player.read()


def test_the_next_input_cancels_long_work_and_undo_starts_it_again(player, monkeypatch):
    monkeypatch.setattr("muggins.ui.runtime.jobs.FIRST_SLICE", 0)
    assert player.open("#count?hand=????").app.scheduler.busy
    player.app.send(Delete())
    assert not player.app.scheduler.busy
    assert player.read().startswith("1 more card")
    assert player.tap("Undo").read().startswith("Averages 4.77")


def test_a_bad_link_leaves_the_last_calculation_alone(player):
    player.open(FOURTEEN).open("#count?game=five-card&crib=maybe")
    assert player.tap("Count", within="app").read().startswith("Worth 14")
