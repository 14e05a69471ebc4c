"""Every game of a club night goes where it was sent, on one phone or on two."""

import random
import re

import pytest

from muggins.records.kinds import games
from muggins.referee.score_sheet import Entry
from tests.records.test_archive import exported, take
from tests.ui.player import Player, name, text, walk
from tests.ui.test_club import card, enter, peg

HOUR = 3600


def round_robin(player, names="Ann, Bob, Cy, Di", rounds=""):
    player.open("#club").tap("Round robin").type("players", names)
    return player.type("length", rounds).tap("Start")


def match(player, one="Ann", other="Bob"):
    return player.open("#club").tap("A match").type("name1", one).type("name2", other).tap("Start")


def go_to(player, title):
    return player.open("#club").tap(title, within="events")


def on_the_board(player):
    return games.current(player.app.store)


def dealer(player):
    return on_the_board(player).names[on_the_board(player).first_dealer]


def win(player, winner, hole):
    game = on_the_board(player)
    side = game.names.index(winner)
    entries = [Entry("score", 1 - side, 1)] * hole + [Entry("score", side, 1)] * 121
    player.app.store.put(*games.saved(game.entered(*entries)))
    return player.open("#help").open("#board")


def rows(player):
    body = player.find("sheet").children[1]
    return [[re.sub(r"Correct game \d+: ", "", text(c)) for c in r.children] for r in body.children]


def pairings(player):
    labels = [name(node) for node in walk(player.find("round")) if node.tag == "button"]
    return [one.groups() for label in labels if (one := re.match(r"(\w+) v (\w+)", label))]


def swap_backups(one, other):
    backups = exported(one), exported(other)
    assert "copy" not in take(one, backups[1]) + take(other, backups[0])


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_a_card_a_round_robin_and_a_match_on_two_phones_come_out_as_on_paper(seed):
    """Ann and Bob meet in all three, so no name or hour could tell where a game belongs."""
    rng, phones = random.Random(seed), [card(), Player(seed=9)]
    match(round_robin(phones[0], "Tuesday players:\n1. Ann\n2. Bob\nCy and Di", "3"))
    swap_backups(*phones)
    paper = {"card": [], "robin": [], "match": []}

    def play(phone, sheet, one, other):
        winner, loser = rng.sample([one, other], 2)
        hole = rng.randint(91 if sheet == "match" else 70, 120)
        paper[sheet].append((winner, loser, 121 - hole))
        for each in phones:
            each.now += rng.randrange(3 * HOUR)
        if rng.random() < 0.4:
            phone.tap(f"{winner} won", "Loser's hole", *str(hole), "Save", within="entering")
            return
        phone.tap("Peg it", "Start the game")
        if sheet == "robin":
            assert dealer(phone) == one
        for title in rng.sample(["Ann's card", "Best of 3"], 2):  # a slip on each, in mid-game
            if go_to(phone, title).control("Undo").attrs.get("disabled") is None:
                phone.tap("Undo", "Redo")
        if rng.random() < 0.5:
            win(phone, loser, 100).tap("Undo")
        win(phone, winner, hole)

    for number in (1, 2, 3):
        for phone, pair in zip(phones, pairings(go_to(phones[0], "Round robin")), strict=True):
            play(go_to(phone, "Round robin").tap("{} v {}".format(*pair)), "robin", *pair)
        phone, other = rng.sample(phones, 2)
        go_to(phone, "Ann's card").tap("Enter game").type("name", "Bob").tap("Next")
        play(phone, "card", "Ann", "Bob")
        if number < 3:
            play(go_to(other, "Best of 3").tap("Enter game"), "match", "Ann", "Bob")
        swap_backups(*phones)

    def points(spread):
        return 3 if spread > 30 else 2

    table = {who: [0, 0, 0] for who in ("Ann", "Bob", "Cy", "Di")}
    for winner, loser, spread in paper["robin"]:
        table[winner] = [
            a + b for a, b in zip(table[winner], (points(spread), 1, spread), strict=True)
        ]
        table[loser][2] -= spread
    for phone in phones:
        assert [(row[1], [*map(int, row[2:])]) for row in rows(go_to(phone, "Round robin"))] == [
            (who, [3, *table[who]]) for who in sorted(table, key=table.get, reverse=True)
        ]
        assert [row[1:] for row in rows(go_to(phone, "Ann's card")) if row[1]] == [
            ["Bob", str(points(by)), str(by), ""] if winner == "Ann" else ["Bob", "0", "", str(by)]
            for winner, _, by in paper["card"]
        ]
        assert [row[1:3] for row in rows(go_to(phone, "Best of 3"))] == [
            [winner, str(by)] for winner, _, by in paper["match"]
        ]


def test_a_game_of_its_own_goes_on_no_card_until_it_is_sent():
    player = card().open("#board?name1=Bob&name2=Ann").tap("Start the game")
    assert "card" not in win(player, "Ann", 100).read()
    assert "after 0 of 9" in go_to(player, "Ann's card").read()
    player.open("#board").tap("More", "Count it for Ann's card, game 1")
    assert "Ann's card: 2 game points, 1 win and +21" in player.read()


def test_the_set_up_offers_what_is_under_way_and_the_board_says_what_it_is_for():
    player = match(card()).open("#board").tap("Ann's card, game 1", "Start the game")
    assert player.app.notice == "Give your opponent's name."
    player = player.type("name1", "Cy").reloaded().tap("Start the game")
    assert "Ann's card, game 1." in peg(player, 5, 0).read()
    go_to(player, "Ann's card").tap("Enter game").type("name", "Cy").tap("Next", "Peg it")
    assert "Ann's card, game 1." in player.read()  # it is the game that has begun
    assert win(player, "Cy", 50).tap("Next game").read().startswith("Ann's card, game 2")


def test_peg_it_takes_the_events_form_and_the_loser_deals():
    player = match(Player("#settings").tap("Five-card"))
    player.open("#settings").tap("Six-card")
    go_to(player, "Best of 3").tap("Enter game", "Ann won", 5, 0, "Save")
    game = on_the_board(player.tap("Enter game", "Peg it", "Start the game"))
    assert (game.rules.game, game.rules.game_hole, dealer(player)) == ("five-card", 61, "Bob")


def test_undo_and_redo_say_what_they_did():
    player = enter(card(), "Bob", "Ann", 9, 9, "Save")
    assert player.tap("Undo").app.notice == "Undone: Ann beat Bob by 22 in game 1."
    player = player.reloaded().tap("Redo")
    assert player.app.notice == "Redone: Ann beat Bob by 22 in game 1."
    assert ("+22" in player.read(), "disabled" in player.control("Redo").attrs) == (True, True)


def test_a_result_for_a_pairing_that_was_redrawn_is_refused_and_kept():
    desk = round_robin(Player())
    typing = Player(desk.link, desk.storage, 1).tap("Bob v Cy", "Bob won", 9, 9)
    pegging = Player(desk.link, desk.storage, 2).tap("Bob v Cy", "Peg it", "Start the game")
    desk.tap("Cy leaves", "Not yet")
    typing.app.refresh()
    assert "has been drawn again" in typing.tap("Save").app.notice
    assert typing.read("typed").startswith("99")
    pegging.app.refresh()
    assert "this pairing was drawn again" in win(pegging, "Bob", 99).read()
    assert desk.read() == "Round robin 2026-12-25 No game has been played."
    desk.tap("Undo")
    pegging.app.refresh()
    assert "Round robin: Bob leads" in pegging.read()


def test_two_results_for_one_game_are_both_kept_until_one_is_chosen():
    here, there = card(), Player(seed=1)
    take(there, exported(here))
    enter(go_to(here, "Ann's card"), "Bob", "Ann", 9, 9, "Save")
    there.now += 60
    enter(go_to(there, "Ann's card"), "Cy", "Cy", 9, 8, "Save")
    swap_backups(here, there)
    go_to(here, "Ann's card").tap("Ann beat Bob by 22 in game 1")
    assert (here.find("rivals"), rows(here)[0][1]) == (None, "Bob")
    here.tap("Undo", "Both were played")
    take(there, exported(here))
    assert [row[1] for row in rows(go_to(there, "Ann's card"))[:3]] == ["Cy", "Bob", ""]
    assert not there.find("rivals")


def test_a_backup_from_before_a_rename_adds_nothing():
    player = enter(card(), "Bob", "Ann", 9, 9, "Save")
    backup = exported(player)
    player.open("#games?player=Bob").type("new-name", "Rob").tap("Rename").view()
    assert "Nothing new" in take(player, backup)


@pytest.mark.parametrize(("answer", "first"), [("Yes", 2), ("Not yet", 1)])
def test_a_late_arrival_asks_whether_the_round_has_begun(answer, first):
    player = round_robin(Player(), "Ann, Bob, Cy", "4")
    before = pairings(player)
    player = player.type("name", "Di").tap("Joins").reloaded()
    assert player.read().startswith("Has round 1 begun?")
    assert player.tap(answer).app.notice == f"Di joins for round {first}."
    assert (pairings(player) == before) == (answer == "Yes")


def test_the_names_are_shown_as_read_and_can_be_corrected_before_the_draw():
    player = Player("#club").tap("Round robin").type("players", "Tonight:\n- Ann\nBob, Cy and Di")
    assert player.read("names-read") == "Ann Bob Cy Di"
    player = player.tap("Correct the names").type("players", "Ann\nBob\nCy and Di").reloaded()
    assert [row[1] for row in rows(player.tap("Start"))] == ["Ann", "Bob", "Cy and Di"]


def test_it_says_who_plays_a_game_fewer_and_the_organiser_chooses_what_a_bye_is_worth():
    player = Player("#club").tap("Round robin").type("players", "Ann, Bob, Cy").type("length", "2")
    assert "Not everyone can play 2 games. Ann and Bob will have 1." in player.read("outlook")
    player.tap("A win by 10", "Start")
    assert rows(player)[0][2:] == ["0", "0", "0", "+0"]
    player.tap("Bob v Cy", "Cy won", 1, 1, 6, "Save")
    assert rows(player)[0] == ["1", "Ann", "0", "2", "1", "+10"]
    assert rows(player.tap("1 point"))[1] == ["2", "Ann", "0", "1", "0", "+0"]
    assert rows(Player(player.tap("Share a link").effects[-1].fragment)) == rows(player)
