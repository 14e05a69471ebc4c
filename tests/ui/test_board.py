import pytest

from muggins.records.kinds import games
from muggins.ui.runtime.messages import ChangeSetting
from tests.ui.player import Player


def begin(*settings, names=("Ann", "Bob")):
    player = Player("#board").tap(*settings)
    for at, name in enumerate(names):
        player.type(f"name{at}", name)
    return player.tap("Start the game")


def peg(player, name, *points):
    """Peg out of turn, as a tap on a player's tile allows."""
    for number in points:
        player.tap(name)
        if number > 20:
            player.tap("Numbers from 21")
        player.tap(number, within="peg-pad")
    return player


def game(player):
    return games.current(player.app.store)


def scores(player):
    return game(player).scores


def entries(player):
    return [
        (row.entry.kind, row.entry.points, row.entry.cards) for row in game(player).standing.rows
    ]


def recount(player, what, cards):
    return player.tap("Doubt", what).type("cards", cards).tap("They said")


def test_numbers_alone_take_a_deal_through_its_steps():
    player = begin()
    assert player.read() == "Deal 1: cut, then play."
    said = [
        player.tap(key).read() for key in ("His heels", "+1 for Bob", "Count the hands", 12, 4, 0)
    ]
    assert [text.partition(".")[0] for text in said] == [
        "The play",
        "The play",
        "Bob's hand",
        "Ann's hand",
        "Ann's crib",
        "Deal 2: cut, then play",
    ]
    assert [kind for kind, *_ in entries(player)] == "heels play hand hand crib deal".split()
    assert scores(player.tap("His heels")) == [6, 15]
    assert "disabled" in player.control("His heels").attrs
    assert player.tap("Undo", "Undo").read().startswith("Ann's crib.")
    assert player.tap("Undo", "Score sheet", "Redo").read().startswith("Ann's crib.")


def test_steps_can_be_skipped_and_gone_back_to():
    player = begin().tap("Count the hands", "+2 for Bob", "+2 for Bob")
    assert player.read().startswith("Bob's hand: 4 so far.")
    assert player.tap("Skip a step", "Skip a step", "Skip a step").read().startswith("Deal 2")
    assert player.tap("Back a step").read().startswith("Ann's crib.")
    assert player.tap("Back a step", "Back a step", "Back a step").read().startswith("The play.")
    assert player.tap("Next deal").read().startswith("Deal 2")


def test_the_number_pad_stays_with_its_player_over_a_reload():
    player = begin().tap("Bob")
    assert scores(Player(player.link, player.storage).tap(7)) == [0, 7]


def test_count_and_peg_in_six_taps_and_then_five():
    player = begin("Count hands from").tap("Count the hands")
    assert scores(player.tap(8, 7, 6, "ace", "ace", "Peg 13")) == [0, 13]
    assert scores(player.tap(5, 5, "jack", 9, "Peg 11 with nobs")) == [11, 13]
    assert entries(player) == [("hand", 13, "8 7 6 A | A"), ("hand", 11, "5 5 J 9 | A")]
    assert scores(player.tap(2, 3, "Undo", "Undo")) == [11, 13]
    assert scores(player.tap("Undo")) == [0, 13]


@pytest.mark.parametrize(
    ("rules", "after"), [((), [2, 11]), (("Muggins: missed", "With muggins off"), [0, 13])]
)
def test_a_claim_is_checked_on_the_board(rules, after):
    player = begin("Count hands from", *rules).tap("Count the hands", "Check a claim", 11)
    assert scores(player.tap(8, 7, 6, "ace", "ace", "Worth 13")) == after


def test_pieces_already_pegged_are_the_claim_that_the_cards_check():
    player = begin().tap("Count the hands", "+2 for Bob", "+2 for Bob", "Enter cards")
    assert scores(player.tap(2, 2, 2, 6, "king", "Worth 6")) == [2, 4]


def test_three_players_are_asked_who_called():
    player = begin("Three players", names=("Ann", "Bob", "Cy")).tap("Count the hands", 0, 0, 0, 4)
    assert scores(recount(player, "The crib", "2H 4H 6H 8H KS").tap("Cy called")) == [0, 0, 4]
    player.tap("Count the hands", "Enter cards", "Check a claim", 4, 2, 2, 2, 6, "king", "Worth 6")
    assert scores(player.tap("Bob called")) == [0, 2, 8]


def test_the_play_card_by_card_is_pegged_and_fills_in_the_hands():
    player = begin("Keep the play", "Count hands from").tap("jack", 6, 7, 8, 9, "Go", "ace")
    assert (scores(player), player.read()) == ([8, 3], "Bob to play. Ann pegs 2 in the play.")
    assert scores(player.tap("Undo", "ace", "king", "queen", 5)) == [8, 4]
    assert scores(player.tap("Count it", "Peg 4", "Count it", "Peg 0")) == [8, 8]
    assert entries(player)[-2:] == [("hand", 4, "6 8 K 5 | J"), ("hand", 0, "7 9 A Q | J")]


def test_a_renege_in_a_kept_play_goes_to_its_ruling_and_the_play_goes_on():
    player = begin("Keep the play").tap(2, "king", 5, "queen", "Go", 6, 4)
    assert player.read().startswith("Renege")
    assert scores(player.tap("Peg the ruling")) == [2, 2]
    assert (player.read("running"), player.read()[:12]) == ("25", "Ann to play.")


@pytest.mark.parametrize("form", ["Five-card", "Seven-card", "Three players", "Partners"])
def test_every_form_goes_round(form):
    player = begin(form, "Count hands from", names=())
    rules = game(player).rules
    player.tap("Count the hands", *[2, 4, 6, 8, 10][: rules.form.hand], "king", "Peg")
    for _ in range(rules.form.players - 1):
        player.tap(*[3, 3, 7, 7, 7][: rules.form.hand], "Peg")
    player.tap(*[9, 9, 9, "ace", "ace"][: rules.form.crib], "Peg")
    assert [kind for kind, *_ in entries(player)] == ["hand"] * rules.form.players + [
        "crib",
        "deal",
    ]
    assert game(player).standing.dealer == 1


def test_a_doubted_hand_waits_for_its_suits_and_is_pegged_once():
    player = begin().tap(
        "Count the hands", 11, "Doubt", "A hand", 8, 7, 6, "ace", "ace", "Rule on it"
    )
    assert "Muggins: Ann pegs 2" in player.read()
    assert "before anything is pegged" in player.read("ruling")
    doubt = player.tap("No", within="questions").link
    assert scores(player.tap("Peg the ruling This leaves Ann on 2 and Bob on 11")) == [2, 11]
    assert player.read().startswith("Ann's hand. Bob pegs 11 for the hand. Ann pegs 2 for muggins")
    assert player.find("peg-pad")
    assert player.open(doubt).find("ruling") is None
    assert "the dealer pegs 2" in player.read()
    assert scores(player.open("#board").tap("Undo")) == [0, 11]


def test_a_recount_names_the_pieces_of_its_claim():
    player = begin().tap("Count the hands", *["+2 for Bob"] * 3, "Doubt", "A hand")
    assert player.read().startswith("Recount Bob's 6 (2 + 2 + 2)")


def test_muggins_stops_at_the_game_hole():
    player = recount(peg(begin("61"), "Bob", 29, 26, 4), "A hand", "8C 8D 6H 6S AD")
    assert "only the 2 holes left" in player.read()
    assert scores(player.tap("Peg the ruling")) == [2, 59]
    assert "The short peg stands, so Bob is not out." in player.read()


def test_a_false_claim_of_game_reopens_it():
    player = peg(begin("61"), "Bob", 29, 28).tap("Count the hands", 8)
    assert "Bob wins. A double skunk!" in player.read()
    assert "Bob goes back 15 for the false" in recount(player, "A hand", "2H 2D 6H 8H KS").read()
    assert scores(player.tap("Peg the ruling")) == [2, 44]
    assert player.read().startswith("Ann's hand.")


@pytest.mark.parametrize(
    ("pegs", "line", "after"),
    [
        ([], "4 6 5", [5, 0]),
        ([("Bob", 0)], "4 6 5", [5, 0]),
        ([("Bob", 3)], "4 6 5 Rule 3", [2, 3]),
        ([("Ann", 2), ("Ann", 2)], "king 5 8 8 Rule 2", [4, 2]),
        ([("Bob", 3), ("Bob", 1)], "king jack queen Rule No 4", [1, 3]),
        ([("Bob", 1), ("Ann", 2)], "king queen 5 Go Go ace 9 5 Rule", [0, 4]),  # a renege
    ],
)
def test_a_doubt_in_the_play(pegs, line, after):
    player = begin()
    for name, points in pegs:
        peg(player, name, points)
    cards, _, answers = line.partition("Rule")
    player.tap("Doubt", "The play", *cards.split(), "Rule on it")
    for answer in answers.split():
        assert player.find("ruling") is None
        player = Player(player.link, player.storage).tap(answer, within="question")
    ruling = player.link
    assert scores(player.tap("Peg the ruling")) == after
    assert player.find("play-keys")
    assert "Peg the ruling" not in player.open(ruling).read("app")


def test_a_ruling_in_the_play_names_its_card_and_its_claim():
    player = begin().tap("+2 for Ann", "+2 for Bob", "Doubt", "The play", 7, 8, 9, 2, "Rule on it")
    assert player.read().startswith("What did Bob peg for the 9?")
    said = player.tap(2, within="question").read()
    assert said == "Worth 3. Missed 1. Bob pegged 2 for the 9. Muggins: Ann pegs 1."
    assert "Bob pegged nothing for the 9" in player.tap("Nothing", within="claim").read()
    shared = player.tap(2, within="claim").tap("Share").effects[-1].fragment
    assert Player(shared).read().startswith("Worth 3. Missed 1.")


def test_an_extra_point_is_right_if_it_was_for_a_go():
    player = peg(begin(), "Bob", 4).tap("Doubt", "The play", "king", "jack", "queen", "Rule on it")
    assert player.tap("Yes, a go", 4, within="question").read().startswith("The pegs are right.")


def test_the_last_deals_play_can_be_doubted():
    player = begin().tap("+2 for Ann", "Next deal", "Doubt", "Last deal's play", 7, 8, 9, "Rule on")
    assert scores(player.tap("Peg the ruling")) == [5, 0]
    assert "Ann pegs 3 for muggins" in player.read()


def test_a_ruling_ends_a_hand_that_was_pegged_in_pieces():
    player = begin().tap("Count the hands", *["+2 for Bob"] * 3)
    recount(player, "A hand", "2C 2D 2H 6S KS").tap("Peg the ruling")
    assert scores(player.tap(8)) == [8, 6]


@pytest.mark.parametrize(
    ("taps", "after", "now"),
    [
        (["Done", 8], [8, 4], "Ann's crib."),
        ([8, "Ann's hand"], [8, 4], "Ann's crib."),
        ([8, "Bob's hand making 12"], [0, 12], "Ann's hand."),
        (["Ann", 8, "Ann's hand"], [8, 4], "Ann's crib."),
        (["Ann", "+2 for Ann", "Ann's hand", "+2 for Ann"], [4, 4], "Ann's hand: 4 so far."),
        (["Ann", 2, "Muggins, or other"], [2, 4], "Ann's hand."),
        (["Ann", 8, "Cancel"], [0, 4], "Bob's hand: 4 so far."),
        (["Done", "Bob", 1, "Bob's hand", 8], [8, 5], "Ann's crib."),
    ],
)
def test_a_peg_that_could_be_for_two_things_is_asked_about(taps, after, now):
    player = begin().tap("Count the hands", "+2 for Bob", "+2 for Bob", *taps)
    assert (scores(player), player.read()[: len(now)]) == (after, now)


KEPT_PLAY = (2, 6, 7, 8, 9, "Go", "ace", "king", "queen", 5)


def test_a_kept_hand_is_not_counted_until_it_is_asked_for():
    player = begin("Keep the play", "Count hands from").tap(*KEPT_PLAY)
    assert player.read() == "Bob's hand. Bob pegs 1 in the play."
    assert "ifteen" not in player.tap("Check a claim").read("app")
    player.tap(2, "Worth 4")
    assert player.read() == "Ann's hand. Bob pegs 2 for the hand. Ann pegs 2 for muggins."


def test_delete_takes_back_only_a_card_of_this_deal():
    player = begin("Keep the play").tap("Skip the cut", "Skip a step", 4, 4, 8)
    assert "disabled" in player.control("Delete card").attrs
    assert "disabled" in player.tap(2, 7, "Delete card", "Delete card").control("Delete card").attrs
    assert scores(player) == [12, 4]


def test_any_kept_card_can_be_corrected_and_the_play_is_pegged_again():
    player = begin("Keep the play").tap(2, 6, 7, 8, "Score sheet", "Bob lays 6")
    assert player.find("sheet") is None
    assert scores(player.tap(8, within="editor")) == [2, 0]
    assert scores(player.tap("The cut is 2").tap("jack", within="editor")) == [4, 0]
    assert scores(player.tap("Bob lays 8", "Take it out").tap("Undo", "Undo", "Undo")) == [0, 3]
    player.tap("Score sheet", 9, "Score sheet", "Bob lays 6").tap("king", within="editor")
    assert "past 31" in player.app.notice
    assert scores(player) == [4, 3]


def test_the_next_game_follows_the_house_rules_and_says_so():
    player = peg(begin("61"), "Bob", 29, 29, 29).tap("Settings")
    assert player.app.saved.rules.game_hole == 121
    player.tap("Muggins: missed", "Board", "Next game")
    assert (game(player).rules.muggins, game(player).rules.game_hole) == (False, 61)
    assert "muggins off" in player.app.notice
    assert "stays six-card, to 61" in player.app.notice


@pytest.mark.parametrize(
    ("rule", "taps", "dealer"), [("loser", [], 0), ("turns", [], 1), ("cut", ["Bob deals"], 1)]
)
def test_who_deals_the_next_game(rule, taps, dealer):
    player = Player("#board")
    player.app.send(ChangeSetting("next_dealer", rule))
    player.type("name0", "Ann").type("name1", "Bob").tap("61", "Start the game")
    assert game(peg(player, "Bob", 29, 29, 29).tap("Next game", *taps)).first_dealer == dealer


def test_no_heels_from_a_hole():
    player = Player("#board")
    player.app.send(ChangeSetting("no_heels_from", "20"))
    peg(player.tap("Start the game"), "Red", 20).tap("Next deal", "Next deal")
    assert "disabled" in player.control("His heels").attrs
    assert scores(player.tap("Enter cards", "jack")) == [20, 0]


def test_an_earlier_entry_is_corrected_in_place_and_says_what_changed():
    player = (
        peg(peg(begin(), "Ann", 6), "Bob", 4)
        .tap("Score sheet", "Ann pegs 6")
        .tap(8, within="editor")
    )
    assert player.app.notice == "Ann's 6 is now Ann's 8. That leaves Ann on 8 and Bob on 4."
    assert scores(player.tap("Ann pegs 8").tap("Bob", within="editor")) == [0, 12]
    assert scores(player.tap("Bob pegs 4", "Strike it out")) == [0, 8]
    assert scores(player.tap("Undo")) == [0, 12]


def test_choosing_the_same_name_again_keeps_a_ruling():
    player = recount(peg(begin(), "Bob", 12), "A hand", "4C 5D 6H KS 6S").tap("Peg the ruling")
    assert scores(player.tap("Score sheet", "Bob pegs 12").tap("Bob", within="editor")) == [2, 12]


def test_a_match_runs_on_and_past_games_are_kept():
    player = peg(begin("61"), "Bob", 29, 29, 29).tap("Next game")
    assert player.read() == "Deal 1: cut, then play. Match: Ann 0 and Bob 3."
    assert "Bob Won 1 of 1, with 1 skunk" in player.tap("More", "Past games").read("players")
    assert player.tap("Delete Ann 0, Bob 61", "Delete it for good").read().startswith("1 game ")


def test_advice_and_par_take_the_score_and_the_dealer():
    player = peg(begin(), "Bob", 9).tap("More")
    assert "Ann's chance was 5" in player.tap("Chance of winning").read("app")
    assert "Ann should play off (+8), and Bob play on (−8)." in player.tap("Par holes").read()
    assert (
        player.tap("What to throw", within="advice-1").link
        == "#discard?role=pone&score=9-0&scoring=1/2/3"
    )
    assert player.tap("Board", "What to play").read().startswith("Your cards")


def test_the_same_name_twice_is_refused_and_nothing_typed_is_lost():
    player = begin(names=("Ann", "ann "))
    assert "same name" in player.read("message")
    assert player.find("name1").attrs["value"] == "ann "


def test_names_are_picked_from_earlier_games():
    player = begin().tap("More", "New match").type("name0", "").type("name1", "")
    player.press(player.control("Bob"))
    assert game(player.tap("Ann", "Start the game")).names == ("Bob", "Ann")


def test_a_game_keeps_its_own_rules():
    player = begin().tap("Settings", "Five-card", "Board", "4 for Bob", "Doubt", "A hand")
    assert "Tap the 4 cards" in player.read()


def test_an_earlier_entry_can_be_recounted():
    player = peg(peg(begin(), "Bob", 12), "Ann", 6).tap("Score sheet", "Bob pegs 12")
    assert player.tap("A hand", within="editor").read().startswith("Recount Bob's 12")
    assert scores(player.type("cards", "4C 5D 6H KS 6S").tap("They said", "Peg the ruling")) == [
        8,
        12,
    ]


@pytest.mark.parametrize(
    ("tap", "says"),
    [(["Cards", "Crib"], "did not deal"), (["More", "Muggins: missed"], "not the rules")],
)
def test_a_recount_that_does_not_fit_the_game_is_not_pegged(tap, says):
    player = recount(peg(begin(), "Bob", 4), "A hand", "2H 4H 6H 8H KS").tap(*tap, "They said")
    assert says in player.read("ruling")


def test_the_games_rules_do_not_linger_after_a_ruling():
    player = begin("Five-card").tap("Settings", "Six-card", "Board", "4 for Bob")
    assert recount(player, "A hand", "7H 8D 8S 2C").tap("Peg the ruling", "Count").link == "#count"
