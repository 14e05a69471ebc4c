"""A club night and a match, as their players meet them."""

import pytest

from muggins.club import standings
from muggins.records.kinds import events, games
from muggins.referee.score_sheet import Entry
from tests.records.test_archive import exported, take
from tests.ui.player import Player


def card(owner="Ann", storage=None, seed=0):
    """Each further card on a device is begun a minute later, by a seed of its own."""
    player = Player("#club", storage, seed)
    player.now += 60 * seed
    return player.type("name1", owner).tap("Start")


def enter(player, opponent, winner, *keys):
    player.tap("Enter game").type("name", opponent).tap("Next", f"{winner} won")
    return player.tap(*keys, within="entering")


def peg(player, *scores):
    """Each side pegs so many on the board, in turn."""
    game = games.current(player.app.store)
    entries = [Entry("score", side, 1) for side in (1, 0) for _ in range(scores[side])]
    player.app.store.put(*games.saved(game.entered(*entries)))
    return player.open("#help").open("#board")


def record_of(player, name):
    return player.open(f"#games?player={name}").read("player")


def test_a_full_card_leads_to_a_new_one_for_the_same_player():
    player = Player("#club").type("name1", "Ann").type("length", "1").tap("Start")
    assert "New card" not in player.read("score-card")
    enter(player, "Bob", "Ann", "Forfeit").tap("New card", "Start")
    assert player.read().startswith("Ann's card")
    assert player.control("Enter game 1")


def test_a_card_keeps_points_wins_and_spread_through_corrections_and_undo():
    player = enter(card(), "Bob", "Ann", 9, 0, "Save")
    enter(player, "Cy", "Cy", "Spread", 1, 2, "Save")
    enter(player, "Di", "Ann", "Forfeit")
    assert "Bob 3 31 2 Correct game 2: Cy 0 12" in player.read("sheet")
    assert player.read().endswith("5 game points, 2 wins and +29, after 3 of 9.")
    player.tap("Correct game 1", "Delete a digit", 0, "Save")  # a spread of 30 is no skunk
    assert "4 game points, 2 wins and +28" in player.read()
    assert "2 game points, 1 win and -2" in player.tap("Correct game 1", "Strike out").read()
    assert "5 game points" in player.tap("Undo", "Undo").reloaded().read()
    assert player.tap("Enter game 4").control("Bob", within="known")


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ((1, 2, 1), "A spread of 0 cannot be."),
        ((8, 5, 1), "There is no hole 851."),
        (("Spread", 0), "A spread of 0 cannot be."),
        (("Spread", 1, 2, 2), "A spread of 122 cannot be."),
        ((), "Tap in the hole"),
    ],
)
def test_a_result_that_cannot_be_is_refused_and_stays_to_be_mended(keys, said):
    player = enter(card(), "Bob", "Bob", *keys)
    before = player.read("entering")
    assert said in player.tap("Save").app.notice
    assert player.read("entering") == player.reloaded().read("entering") == before
    assert events.SHELF.current(player.app.store).results == []


@pytest.mark.parametrize(
    ("keys", "spread"), [((9, 5), 26), (("Spread",), 112), (("Spread", 7), 7), ((), 112)]
)
def test_a_correction_replaces_the_number_and_never_rereads_it(keys, spread):
    player = enter(card(), "Bob", "Ann", 9, "Save").tap("Correct game 1").reloaded()
    assert f"+{spread}, after 1" in player.tap(*keys, "Save", within="entering").read()


def test_a_forfeit_stays_one_until_it_is_given_a_score():
    player = card().tap("Enter game").type("name", "Bob").tap("Next", "Forfeit")
    assert player.app.notice == "Tap who won, then Forfeit."
    assert player.tap("Ann won", "Forfeit", "Correct game 1").read("typed") == "A forfeit."
    assert "Bob (forfeit) 0 10" in player.tap("Bob won", "Save").read("sheet")
    assert "Bob 0 22" in player.tap("Correct game 1", 9, 9, "Save").read("sheet")


@pytest.mark.parametrize(
    ("typed", "second"), [("Zoë,\nSmith, J\n\nbob \n", "Smith, J"), ("Zoë, Al, bob\n", "Al")]
)
def test_names_on_lines_keep_their_commas_through_a_reload(typed, second):
    player = Player("#club?kind=round-robin").type("players", typed).reloaded().tap("Start")
    assert events.SHELF.current(player.app.store).names == ("Zoë", second, "bob")


def test_a_card_with_no_games_is_not_in_the_season():
    player = card(storage=enter(card(), "Bob", "Ann", 9, 9, "Save").storage, seed=1)
    assert player.open("#club").read("seasons").endswith("Spread 1 2 1 of 1 +22")


def test_nobody_meets_themselves():
    player = card().tap("Enter game").type("name", " ANN ").tap("Next")
    assert (player.app.notice, player.find("name").attrs["value"]) == (
        "ANN cannot play against themselves.",
        " ANN ",
    )
    player.open("#club?kind=round-robin").type("players", "Ann, Bob\nCy; ann").tap("Start")
    assert player.app.notice.startswith("ann is there twice.")


def test_a_game_on_the_board_goes_on_by_itself_follows_undo_and_counts_once():
    player = card().tap("Enter game").type("name", "Bob").tap("Next", "Peg it", "Start the game")
    assert "Ann's card: 3 game points, 1 win and +41" in peg(player, 121, 80).read()
    assert "Won 1 of 1, with 1 skunk" in record_of(player, "Ann")
    assert "0 game points" in player.open("#board").tap("Undo", "More", "Ann's card").read()
    peg(player, 121, 100).tap("Ann's card", "Correct game 1", "Delete a digit", 1, "Save")
    player.open("#board").tap("Ann's card")
    assert "2 game points, 1 win and +20, after 1 of 9" in player.read()  # the correction stands
    assert "Won 1 of 1" in record_of(player, "Ann")
    player.open("#board").tap("Ann's card", "Undo", "Undo").open("#board").tap("Ann's card")
    assert "after 0 of 9" in player.read()


def test_a_game_that_is_typed_as_well_as_pegged_counts_once():
    player = Player("#board?name1=Ann&name2=Bob").tap("Start the game")
    player = card(storage=peg(player, 121, 100).storage, seed=1)
    assert "after 0 of 9" in player.open("#board").tap("More", "Ann's card").read()
    for _ in range(2):
        enter(player, "bob", "Ann", 1, 0, 0, "Save")
    enter(card("Bob", player.storage, seed=2), "Ann", "Ann", 1, 0, 0, "Save")
    assert "Won 2 of 2. Against Won Lost Bob 2 0" in record_of(player, "Ann")


def test_a_season_adds_the_cards_up_and_a_new_name_reaches_them():
    player = enter(card(), "Bob", "Ann", 5, 0, "Save")
    player = enter(card("", player.storage, seed=1), "Cy", "Cy", 1, 1, 0, "Save")
    assert "Ann, 2026 Cards Points Won Spread 2 3 1 of 2 +60" in player.open("#club").read(
        "seasons"
    )
    player.open("#games?player=Ann").type("new-name", "Anna").tap("Rename").view()
    assert player.open("#club").read("seasons").startswith("Anna, 2026")


def test_a_round_robin_from_names_to_standings_with_a_latecomer():
    player = Player("#club").tap("Round robin").type("players", "Ann\nBob\nCy").tap("Start")
    assert "Round 1 of 3" in player.read("round")
    assert "Sitting out: Ann." in player.read("round")
    player.tap("Bob v Cy", "Cy won", 9, 9, "Save").type("name", "Di").tap("Joins", "Not yet")
    while waiting := standings.unplayed(events.SHELF.current(player.app.store)):
        one, other = waiting[0].winner, waiting[0].loser
        player.tap(f"{one} v {other}", f"{one} won", "Forfeit")
    assert [line.children[2].children for line in player.find("sheet").children[1].children] == [
        ("3",)
    ] * 4
    assert "Cy won by 22." in player.open(f"{player.link}&round=1").read("round")


def test_the_board_says_how_a_match_of_partners_stands_and_when_it_is_won():
    player = Player("#club").tap("A match")
    for box, name in {"name1": "Ann", "partner1": "Bob", "name2": "Cy", "partner2": "Di"}.items():
        player.type(box, name)
    player.tap("Start", "Enter game 1", "Peg it", "Start the game")
    assert games.current(player.app.store).rules.game == "partners"
    assert "Best of 3: Ann & Bob lead the match, 1–0." in peg(player, 121, 100).read()
    assert "lead the match, 1–0." in player.tap("Next game").read()
    assert "Ann & Bob win the match, 2–0." in peg(player, 121, 100).read()


def test_a_double_skunk_is_named_where_it_is_worth_more():
    match = Player("#club?kind=best-of&name1=Ann&name2=Bob").tap("Start", "Enter game 1")
    assert match.tap(6, 0, within="entering").read("typed") == "60 Spread 61. A double skunk!"
    assert enter(card(), "Bob", "Ann", 6, 0).read("typed") == "60 Spread 61. A skunk!"


def test_a_link_reads_the_same_to_anyone_and_changes_nothing():
    player = enter(card(), "<b>=Zoë & co", "Ann", 9, 5, "Save")
    link = player.tap("Share a link").effects[-1].fragment
    friend = Player(link)
    assert friend.read() == player.read()
    assert friend.read("sheet") == player.read("sheet").replace("Correct game 1: ", "")
    assert "1. Ann beat <b>=Zoë & co by 26" in friend.tap("Copy as text").effects[-1].text
    assert (friend.storage.texts, "Undo" in friend.read("app")) == ({}, False)
    for cut in range(14, len(link), 17):
        assert "cut short" in Player(link[:cut]).read()


def test_cards_travel_in_the_backup_and_are_combined():
    here, there = enter(card(), "Bob", "Ann", 9, 5, "Save"), Player()
    home = here.link
    assert "1 new score card" in take(there, exported(here))
    enter(there.open(home), "Cy", "Cy", 9, 9, "Save")
    assert "more of 1 score card" in take(here, exported(there))
    enter(here.open(home), "Di", "Di", 9, 9, "Save")
    there.open(home).tap("Undo")
    assert "more of 1 score card" in take(here, exported(there))
    assert "Won 1 of 2" in record_of(here, "Ann")


def test_a_deleted_card_is_gone_from_the_board_and_from_another_tab():
    player = card()
    other = Player(player.link, player.storage)
    player.tap("Delete", "Delete it for good")
    other.app.refresh()
    assert "not on this device" in other.read()
    assert player.open("#board").control("Club nights")


def test_the_standings_mark_a_player_who_has_left():
    player = Player("#club?kind=round-robin&players=Ann,Bob,Cy,Di").tap("Start")
    player.tap("Di v Ann", "Ann won", 1, 0, 0, "Save", "Ann leaves")
    assert ("Ann (left)" in player.read("sheet"), player.read("sheet").count("(left)")) == (True, 1)
    assert "1. Ann (left): 2 pts" in player.tap("Copy as text").effects[-1].text
    assert "(left)" not in player.tap("Undo").read("sheet")
