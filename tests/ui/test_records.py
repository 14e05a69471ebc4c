from muggins.ui.runtime.nodes import walk
from tests.ui.player import Player, text
from tests.ui.test_board import begin, peg


def finished(player, *names):
    """Another game, which its first-named player wins."""
    player.open("#board")
    player.tap(*["More"] * (not player.find("over")), "New match")
    for at, name in enumerate(names):
        player.type(f"name{at}", name)
    return peg(player.tap("61", "Start the game"), names[0].strip(), 29, 29, 29)


def test_means_the_best_hand_and_misses_come_from_the_kinds_of_entry():
    player = begin().tap("+2 for Ann", "+1 for Bob", "Count the hands", 8, 6, 4)
    player.tap("3 for Ann", "Count the hands", "Enter cards", "Check a claim", 11)
    player.tap(8, 7, 6, "ace", "ace", "Worth 13", "Enter points", 2, 0)
    said = player.open("#games").tap("Ann", within="players").read("player")
    assert (
        "The play 2.0 (3.5) 3.0 (2) Hand 6.0 13.0 Crib 4.0 – A whole deal 12.0 (16.2) 16.0" in said
    )
    assert "Best hand: 13 (8 7 6 A | A). Missed 2 points" in said


def test_names_that_differ_in_case_are_one_player_and_others_can_be_merged():
    player = begin("61")
    for names in [("ann", "Bob"), ("Ann ", "Cy"), ("Bob", "Annie")]:
        player.now += 1
        finished(player, *names)
    assert "Ann Won 2 of 2" in player.open("#games").read("players")
    player.tap("Annie", within="players").type("new-name", "Bob").tap("Merge with Bob")
    assert "have played each other" in player.read("message")
    player.type("new-name", "Ann").tap("Merge with Ann")
    assert "Ann Won 2 of 3" in player.read()
    assert "Bob 1 1" in player.reloaded().read("player")
    assert player.tap("All games").back().find("player")
    assert player.back().find("games")


def test_past_games_opens_on_the_games_unless_a_backup_was_asked_for():
    def headings(player):
        return [text(node) for node in walk(player.view()) if node.tag == "h2"]

    player = peg(begin("61"), "Ann", 29, 29, 29)
    assert headings(player.tap("Back up"))[1] == "Backup"
    assert headings(player.open("#games")) == ["1 game", "Games", "Players", "Backup"]


def test_the_warning_about_storage_waits_for_a_game_and_stays_dismissed():
    assert Player("#games").find("keeping") is None
    player = peg(begin("61"), "Ann", 29, 29, 29).tap("Dismiss").reloaded()
    assert peg(player.tap("Next game"), "Ann", 29, 29, 29).find("keeping") is None
    assert player.open("#games").find("keeping") is None
    assert "In no backup: 2 games." in player.read("games-screen")


def test_a_browser_that_may_clear_the_games_says_how_to_keep_them():
    player = peg(begin("61"), "Ann", 29, 29, 29)
    assert "may clear your games" in player.read("keeping")
    for _ in range(9):
        peg(player.tap("Next game"), "Ann", 29, 29, 29)
    assert "10 games are in no backup" in player.read("keeping")
    assert "no backup" not in player.tap("Back up", "Export").read("keeping")
    player.storage.is_persistent = True
    assert player.find("keeping") is None


def test_an_older_link_to_a_name_with_a_full_stop_opens_that_player():
    player = peg(begin("61", names=("Bob J.", "Ann")), "Bob J.", 29, 29, 29)
    assert player.open("#games?player=Bob%20J.").read().startswith("Bob J. Won 1 of 1")
    assert player.type("new-name", "Rob").tap("Rename").read().startswith("Rob Won 1 of 1")
